/* The part of library.h for systems that have dlopen. */
#ifndef OPENCLKIT_LOADER_LIBRARY_POSIX_H
#define OPENCLKIT_LOADER_LIBRARY_POSIX_H

#include <dlfcn.h>
#include <unistd.h>

#if defined(__APPLE__)
static const char* const openclkit_detail_library_names[] = {
    "/System/Library/Frameworks/OpenCL.framework/OpenCL", "libOpenCL.1.dylib", NULL};
#define OPENCLKIT_DETAIL_LIBRARY_FIX "Install an ICD loader, and name it in OPENCLKIT_LIBRARY."
#elif defined(__ANDROID__)
static const char* const openclkit_detail_library_names[] = {"libOpenCL.so", "libGLES_mali.so",
                                                             "libPVROCL.so", NULL};
#define OPENCLKIT_DETAIL_LIBRARY_FIX "Name libOpenCL.so in the manifest's <uses-native-library>."
#else
static const char* const openclkit_detail_library_names[] = {"libOpenCL.so.1", "libOpenCL.so", NULL};
#define OPENCLKIT_DETAIL_LIBRARY_FIX \
  "Install an ICD loader (Debian and Ubuntu: ocl-icd-libopencl1; Fedora and Arch: ocl-icd) and a driver."
#endif

/* Whether the variable has a value. A set-user-ID program must not load what its caller names. */
static __inline int openclkit_detail_read_variable(const char* variable, char* value, size_t size) {
  const char* text = getuid() == geteuid() && getgid() == getegid() ? getenv(variable) : NULL;
  return text != NULL && snprintf(value, size, "%s", text) > 0;
}

static __inline void* openclkit_detail_open(const char* name, char* reason, size_t size) {
  void* library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
  if (library == NULL) {
    snprintf(reason, size, "%s", dlerror());
  }
  return library;
}

static __inline openclkit_detail_function openclkit_detail_find(void* library, const char* name) {
  /* ISO C has no cast from an object pointer to a function pointer. */
  void* address = dlsym(library, name);
  openclkit_detail_function function;
  memcpy(&function, &address, sizeof function);
  return function;
}

#endif
