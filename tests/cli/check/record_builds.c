/* Preloaded or as OPENCLKIT_LIBRARY, it saves the text and the options of each build that succeeds into the
 * folder RECORD_BUILDS. */
#define _GNU_SOURCE
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void record(cl_program program, const char* options) {
  static int count;
  char path[4096];
  size_t size = 0;
  clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size);
  char* const text = calloc(size + 1, 1);
  snprintf(path, sizeof path, "%s/%d-%d", getenv("RECORD_BUILDS"), (int)getpid(), count++);
  FILE* const file = fopen(path, "w");
  if (text == NULL || file == NULL) {
    abort();
  }
  clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, text, NULL);
  fprintf(file, "%s\n%s", options != NULL ? options : "", text);
  fclose(file);
  free(text);
}

cl_int clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id* device_list,
                      const char* options, void (*pfn_notify)(cl_program, void*), void* user_data) {
  __typeof__(&clBuildProgram) real = __extension__(__typeof__(real)) dlsym(RTLD_NEXT, "clBuildProgram");
  const cl_int status = real(program, num_devices, device_list, options, pfn_notify, user_data);
  if (status == CL_SUCCESS) {
    record(program, options);
  }
  return status;
}
