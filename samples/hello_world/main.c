/* The plain C API with an embedded kernel, which adds one to each character of a string. */
#include <CL/cl.h>
#include <openclkit/build_log.h>
#include <openclkit/device.h>
#include <stdio.h>
#include <stdlib.h>

#include "hello.cl.h"

static void check(cl_int status, const char* call) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "%s failed with %s: %s\n", call, openclkit_status_name(status),
            openclkit_status_cause(status));
    exit(EXIT_FAILURE);
  }
}

static cl_program build(cl_context context, cl_device_id device) {
  cl_int status = CL_SUCCESS;
  const char* source = kernels_hello_source;
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &status);
  check(status, "clCreateProgramWithSource");

  status = clBuildProgram(program, 1, &device, kernels_hello_options, NULL, NULL);
  if (status != CL_SUCCESS) {
    static char log[65536];
    static char mapped[65536];
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof log - 1, log, NULL);
    openclkit_map_build_log(source, log, mapped, sizeof mapped);
    fprintf(stderr, "%s\n", mapped);
  }
  check(status, "clBuildProgram");
  return program;
}

static void add_one(cl_device_id device, const char* input, char* output, size_t length) {
  cl_int status = CL_SUCCESS;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "clCreateContext");
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
  check(status, "clCreateCommandQueue");
  cl_program program = build(context, device);
  cl_kernel kernel = clCreateKernel(program, "add_one", &status);
  check(status, "clCreateKernel");
  cl_mem text =
      clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, length, (void*)input, &status);
  check(status, "clCreateBuffer");

  check(clSetKernelArg(kernel, 0, sizeof(cl_mem), &text), "clSetKernelArg");
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &length, NULL, 0, NULL, NULL),
        "clEnqueueNDRangeKernel");
  check(clEnqueueReadBuffer(queue, text, CL_TRUE, 0, length, output, 0, NULL, NULL), "clEnqueueReadBuffer");

  clReleaseMemObject(text);
  clReleaseKernel(kernel);
  clReleaseProgram(program);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
}

int main(void) {
  cl_device_id device = NULL;
  char message[4096];
  if (openclkit_choose_device(&device, message, sizeof message) != CL_SUCCESS) {
    fprintf(stderr, "%s\n", message);
    return EXIT_FAILURE;
  }
  char name[256] = "";
  check(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name, name, NULL), "clGetDeviceInfo");
  printf("Device: %s\n", name);

  const char input[] = "Gdkkn+Vnqkc";
  char output[sizeof input] = "";
  const size_t length = sizeof input - 1;
  add_one(device, input, output, length);
  printf("%s -> %s\n", input, output);

  for (size_t index = 0; index < length; ++index) {
    if (output[index] != input[index] + 1) {
      fprintf(stderr, "Character %u is %d, and the CPU gives %d\n", (unsigned)index, output[index],
              input[index] + 1);
      return EXIT_FAILURE;
    }
  }
  printf("All %u characters match the CPU's\n", (unsigned)length);
  return EXIT_SUCCESS;
}
