/* Prints the microseconds that one launch of a tiny kernel takes in plain C, arguments included. */
#include <openclkit/device.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { launches_per_round = 5000, rounds = 9 };

static const char* source =
    "kernel void saxpy(float a, global const float* x, global float* y) {\n"
    "  y[get_global_id(0)] += a * x[get_global_id(0)];\n"
    "}\n";

static void check(cl_int status) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "%s\n", openclkit_status_name(status));
    exit(1);
  }
}

static double microseconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static double time_a_launch(cl_command_queue queue, cl_kernel kernel, cl_mem x, cl_mem y, size_t size) {
  const float a = 2;
  const double start = microseconds();
  for (int launch = 0; launch < launches_per_round; ++launch) {
    check(clSetKernelArg(kernel, 0, sizeof a, &a));
    check(clSetKernelArg(kernel, 1, sizeof x, &x));
    check(clSetKernelArg(kernel, 2, sizeof y, &y));
    check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &size, NULL, 0, NULL, NULL));
  }
  check(clFinish(queue));
  return (microseconds() - start) / launches_per_round;
}

int main(void) {
  static float zeros[256];
  char text[1024];
  cl_device_id device = NULL;
  if (openclkit_choose_device(&device, text, sizeof text) != CL_SUCCESS) {
    fprintf(stderr, "%s\n", text);
    return 1;
  }
  check(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof text, text, NULL));
  puts(text);

  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  check(clBuildProgram(program, 0, NULL, "", NULL, NULL));
  cl_kernel kernel = clCreateKernel(program, "saxpy", NULL);
  cl_mem x = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof zeros, zeros, NULL);
  cl_mem y = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof zeros, zeros, NULL);
  for (int round = 0; round < rounds; ++round) {
    printf("%.3f\n", time_a_launch(queue, kernel, x, y, sizeof zeros / sizeof zeros[0]));
  }
  clReleaseMemObject(y);
  clReleaseMemObject(x);
  clReleaseKernel(kernel);
  clReleaseProgram(program);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return 0;
}
