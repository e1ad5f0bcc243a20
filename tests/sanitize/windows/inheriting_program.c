/* On Windows a child inherits its parent's SetDllDirectory, and under Wine it does not. So this makes that
   call itself, and only then loads the code that imports OpenCL.dll. */

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(void) {
  char folder[MAX_PATH];
  snprintf(folder, sizeof folder, "%s/loader", getenv("OPENCLKIT_TRACE_FOLDER"));
  SetDllDirectoryA(folder);
  const FARPROC overrun = GetProcAddress(LoadLibraryA("overrun.dll"), "overrun");
  return overrun != NULL ? ((int (*)(void))(void (*)(void))overrun)() : 1;
}
