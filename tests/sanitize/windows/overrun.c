/* Writes one element past its buffer, with nothing of the kit's. */

#include <CL/cl.h>

int overrun(void) {
  const char* text = "kernel void poke(global int* x) {\n  x[get_global_id(0)] = 1;\n}\n";
  const size_t count = 5;
  cl_platform_id platform = NULL;
  cl_device_id device = NULL;
  clGetPlatformIDs(1, &platform, NULL);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &text, NULL, NULL);
  clBuildProgram(program, 1, &device, "", NULL, NULL);
  cl_kernel kernel = clCreateKernel(program, "poke", NULL);
  cl_mem x = clCreateBuffer(context, CL_MEM_READ_WRITE, (count - 1) * sizeof(cl_int), NULL, NULL);
  clSetKernelArg(kernel, 0, sizeof x, &x);
  clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL);
  return clFinish(queue);
}
