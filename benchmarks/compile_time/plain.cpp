// The README's program on opencl.hpp alone.
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>
#include <iostream>

#include "saxpy.cl.h"

int main() try {
  const cl::Context context{CL_DEVICE_TYPE_DEFAULT};
  cl::CommandQueue queue{context};
  const cl::Program program{context, kernels_saxpy_source, true};
  std::vector<float> ones(1024, 1.0f);
  std::vector<float> values(1024, 2.0f);
  const cl::Buffer x{context, CL_MEM_COPY_HOST_PTR, ones.size() * sizeof(float), ones.data()};
  const cl::Buffer y{context, CL_MEM_COPY_HOST_PTR, values.size() * sizeof(float), values.data()};
  cl::KernelFunctor<float, cl::Buffer, cl::Buffer> saxpy{program, "saxpy"};
  saxpy({queue, cl::NDRange{ones.size()}}, 2.0f, x, y);
  queue.enqueueReadBuffer(y, CL_TRUE, 0, values.size() * sizeof(float), values.data());
  return values.front() == 4.0f ? 0 : 1;
} catch (const cl::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
