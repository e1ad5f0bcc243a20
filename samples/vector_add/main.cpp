// Adds two vectors in double precision, which not every device has.
#include <iostream>
#include <vector>

#include "vector_add.cl.hpp"

int main() try {
  const openclkit::Context context;
  std::cout << "Device: " << context.device_name() << '\n';
  if (context.device().getInfo<CL_DEVICE_DOUBLE_FP_CONFIG>() == 0) {
    std::cout << "Skipped: this device has no double precision (cl_khr_fp64)\n";
    return 77;  // openclkit_add_test reports a skip
  }

  // Single precision would lose b altogether.
  std::vector<double> a(65536);
  std::vector<double> b(a.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    a[i] = 1e9 + static_cast<double>(i);
    b[i] = 1.0 / static_cast<double>(i + 1);
  }

  kernels::vector_add::Program program{context};
  const openclkit::Buffer<double> device_a{context, a};
  const openclkit::Buffer<double> device_b{context, b};
  openclkit::Buffer<double> device_sum{context, a.size()};
  program.add({a.size()}, device_a, device_b, device_sum);

  const std::vector<double> sums = device_sum.read();
  for (std::size_t i = 0; i < sums.size(); ++i) {
    if (const double expected = a[i] + b[i]; sums[i] != expected) {
      std::cerr << "Sum " << i << " differs from the CPU's by " << sums[i] - expected << '\n';
      return 1;
    }
  }
  std::cout << "All " << sums.size() << " sums match the CPU's\n";
  return 0;
} catch (const openclkit::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
