#include <stdio.h>

#include "pixels.cl.launchers.h"

/* Returns the status of a C launcher's call, and its problem. */
cl_int copy_floats_in_c(cl_context context, cl_device_id device, cl_command_queue queue,
                        const cl_mem* arguments, char* problem, size_t size) {
  kernels_pixels_program program;
  cl_int status = kernels_pixels_build(&program, context, device, NULL);
  if (status == CL_SUCCESS) {
    status = kernels_pixels_launch_floats(&program, queue, openclkit_range_1d(1), arguments[0], arguments[1],
                                          arguments[2]);
  }
  snprintf(problem, size, "%s", program.problem);
  clFinish(queue);
  kernels_pixels_release(&program);
  return status;
}
