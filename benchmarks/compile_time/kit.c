#include <openclkit/device.h>

#include "saxpy.cl.launchers.h"

cl_int run_saxpy(cl_mem x, cl_mem y, size_t count) {
  char problem[2048];
  openclkit_opened_device device;
  kernels_saxpy_program program;
  cl_int status = openclkit_open_device(NULL, 0, &device, problem, sizeof problem);
  if (status == CL_SUCCESS) {
    status = kernels_saxpy_build(&program, device.context, device.id, NULL);
  }
  if (status == CL_SUCCESS) {
    status = kernels_saxpy_launch_saxpy(&program, device.queue, openclkit_range_1d(count), 2.0F, x, y);
    kernels_saxpy_release(&program);
  }
  openclkit_close_device(&device);
  return status;
}
