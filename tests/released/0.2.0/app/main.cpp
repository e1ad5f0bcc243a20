#include <iostream>
#include <vector>

#include "saxpy.cl.hpp"

int main() try {
  openclkit::Context context;  // The best device, or the one that OPENCLKIT_DEVICE names.
  kernels::saxpy::Program program{context};
  openclkit::Buffer<float> x{context, std::vector<float>(1024, 1.0f)};
  openclkit::Buffer<float> y{context, std::vector<float>(1024, 2.0f)};
  program.saxpy({x.size()}, 2.0f, x, y);  // A missing argument or a wrong buffer does not compile.
  const bool correct = y.read() == std::vector<float>(1024, 4.0f);
  std::cout << "saxpy on " << context.device_name() << (correct ? ": ok\n" : ": wrong\n");
  return correct ? 0 : 1;
} catch (const openclkit::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
