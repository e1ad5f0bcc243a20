/* Stands in for MSBuild.exe. CMake runs it once, to ask where Visual C++ keeps its targets. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char** argv) {
  if (argc < 2 || strstr(argv[1], "VCTargetsPath") == NULL) {
    puts("This stand-in for MSBuild builds nothing.");
    return 1;
  }
  printf("\nVCTargetsPath=%s\\VCTargets\n", getenv("VSINSTALLDIR"));
  return 0;
}
