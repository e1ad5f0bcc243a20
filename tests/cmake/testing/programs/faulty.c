/* Runs the kernel that its argument names, then exits 0 whatever has happened. */

#include <openclkit/device.h>
#include <stdio.h>
#include <string.h>

#include "faults.cl.h"

int main(int argc, char** argv) {
  char message[1024];
  cl_device_id device = NULL;
  if (argc < 2 || openclkit_choose_device(&device, message, sizeof message) != CL_SUCCESS) {
    return 1;
  }
  const char* host_fault = argc > 2 ? argv[2] : "";
  const char* source = kernels_faults_source;
  const size_t count = 4;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  clBuildProgram(program, 1, &device, "", NULL, NULL);
  cl_kernel kernel = clCreateKernel(program, argv[1], NULL);
  cl_mem values = clCreateBuffer(context, CL_MEM_READ_WRITE, count * sizeof(cl_int), NULL, NULL);
  clSetKernelArg(kernel, 0, sizeof values, &values);
  if (strcmp(host_fault, "misuse") == 0) {
    clSetKernelArg(kernel, 7, sizeof values, &values);
  }
  clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL);
  clFinish(queue);

  if (strcmp(host_fault, "leak") != 0) {
    clReleaseMemObject(values);
  }
  clReleaseKernel(kernel);
  clReleaseProgram(program);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  /* A new context would empty Oclgrind's log file, and these lines look like the start of a report. */
  clReleaseContext(clCreateContext(NULL, 1, &device, NULL, NULL, NULL));
  fprintf(stderr, "Invalid input is ignored\n\tKernel: %s\n", argv[1]);
  return 0;
}
