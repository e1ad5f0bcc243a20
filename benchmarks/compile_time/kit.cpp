// The README's program.
#include <iostream>

#include "saxpy.cl.hpp"

int main() try {
  openclkit::Context context;
  kernels::saxpy::Program program{context};
  openclkit::Buffer<float> x{context, std::vector<float>(1024, 1.0f)};
  openclkit::Buffer<float> y{context, std::vector<float>(1024, 2.0f)};
  program.saxpy({x.size()}, 2.0f, x, y);
  return y.read().front() == 4.0f ? 0 : 1;
} catch (const openclkit::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
