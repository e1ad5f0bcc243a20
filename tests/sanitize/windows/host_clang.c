/* A clang.exe for Wine that hands its work to the host's clang. Wine can start a program of the host's, but
   can neither wait for it nor read its output, so files carry both. */

#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static void pass_on(const char* name, FILE* stream) {
  FILE* file = fopen(name, "rb");
  char block[4096];
  for (size_t count; (count = fread(block, 1, sizeof block, file)) != 0;) {
    fwrite(block, 1, count, stream);
  }
  fclose(file);
}

int main(int argc, char** argv) {
  FILE* script = fopen("clang.sh", "wb");
  fputs("clang", script);
  for (int index = 1; index < argc; ++index) {
    const int is_path = strncmp(argv[index], "C:", 2) == 0;
    fprintf(script, " %s'%s'", is_path ? "\"$WINEPREFIX\"/drive_c" : "", argv[index] + (is_path ? 2 : 0));
  }
  fputs(" >clang.out 2>clang.err; echo $? >clang.draft; mv clang.draft clang.status\n", script);
  fclose(script);
  remove("clang.status");
  _spawnl(_P_NOWAIT, "Z:\\bin\\sh", "sh", "clang.sh", NULL);

  FILE* status = NULL;
  for (int tries = 0; tries < 6000 && (status = fopen("clang.status", "rb")) == NULL; ++tries) {
    Sleep(10);
  }
  if (status == NULL) {
    return 1;
  }
  pass_on("clang.out", stdout);
  pass_on("clang.err", stderr);
  return fgetc(status) != '0';
}
