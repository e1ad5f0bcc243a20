// Fills and reads a buffer through a mapping, and times the kernel with a profiling queue.
#include <chrono>
#include <iostream>
#include <numeric>

#include "multiply.cl.hpp"

int main() try {
  const openclkit::Context context{cl::QueueProperties::Profiling};
  std::cout << "Device: " << context.device_name() << '\n';
  kernels::multiply::Program program{context};

  openclkit::Buffer<float> values{context, 65536, openclkit::MemoryFlags{CL_MEM_ALLOC_HOST_PTR}};
  {
    const auto mapped = values.map();
    std::iota(mapped.begin(), mapped.end(), 0.0f);
  }  // the device has the buffer again from here

  const float factor = 2.5f;
  cl::Event event;
  program.multiply(openclkit::Range{values.size()}.record(event), values, factor);
  const std::chrono::duration<double, std::micro> time = openclkit::elapsed(event);
  std::cout << "The kernel took " << time.count() << " us\n";

  const auto products = values.map(0, values.size(), CL_MAP_READ);
  for (std::size_t i = 0; i < products.size(); ++i) {
    if (const float expected = static_cast<float>(i) * factor; products[i] != expected) {
      std::cerr << "Product " << i << " is " << products[i] << ", and the CPU gives " << expected << '\n';
      return 1;
    }
  }
  std::cout << "All " << products.size() << " products match the CPU's\n";
  return 0;
} catch (const openclkit::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
