#include <CL/cl.h>

cl_int run_plain_saxpy(cl_command_queue queue, cl_kernel kernel, size_t count) {
  return clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL);
}
