#include <openclkit/device.h>
#include <stdio.h>
#include <stdlib.h>

#include "saxpy.cl.launchers.h"

static void check(cl_int status, const char* problem) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "%s: %s\n", openclkit_status_name(status), problem);
    exit(EXIT_FAILURE);
  }
}

int main(void) {
  char text[2048];
  openclkit_opened_device device;  // the best one, or the one that OPENCLKIT_DEVICE names
  check(openclkit_open_device(NULL, 0, &device, text, sizeof text), text);
  kernels_saxpy_program program;
  check(kernels_saxpy_build(&program, device.context, device.id, NULL), program.problem);

  float x[] = {1, 2, 3, 4};
  float y[] = {10, 20, 30, 40};
  cl_int status = CL_SUCCESS;
  cl_mem x_buffer = clCreateBuffer(device.context, CL_MEM_COPY_HOST_PTR, sizeof x, x, &status);
  check(status, "clCreateBuffer");
  cl_mem y_buffer = clCreateBuffer(device.context, CL_MEM_COPY_HOST_PTR, sizeof y, y, &status);
  check(status, "clCreateBuffer");

  const openclkit_range range = openclkit_range_1d(sizeof y / sizeof y[0]);
  check(kernels_saxpy_launch_saxpy(&program, device.queue, range, 2.0f, x_buffer, y_buffer), program.problem);
  status = clEnqueueReadBuffer(device.queue, y_buffer, CL_TRUE, 0, sizeof y, y, 0, NULL, NULL);
  check(status, "clEnqueueReadBuffer");

  const int correct = y[0] == 12 && y[1] == 24 && y[2] == 36 && y[3] == 48;
  check(clGetDeviceInfo(device.id, CL_DEVICE_NAME, sizeof text, text, NULL), "clGetDeviceInfo");
  printf("saxpy on %s: %s\n", text, correct ? "ok" : "wrong");

  check(clReleaseMemObject(y_buffer), "clReleaseMemObject");
  check(clReleaseMemObject(x_buffer), "clReleaseMemObject");
  kernels_saxpy_release(&program);
  openclkit_close_device(&device);
  return correct ? EXIT_SUCCESS : EXIT_FAILURE;
}
