// Estimates pi with a random-number library that the kernel includes, and -D values chosen at run time.
#include <cstdint>
#include <iostream>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

#include "pi.cl.hpp"

namespace {

std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

cl_uint hits_on_cpu(int seed, std::uint64_t stream, int throws) {
  const std::uint64_t side = std::uint64_t{1} << 31;
  std::uint64_t counter = mix(seed) + (stream << 32);
  cl_uint inside = 0;
  for (int i = 0; i < throws; ++i) {
    const std::uint64_t bits = mix(++counter * 0x9e3779b97f4a7c15);
    const std::uint64_t x = bits % side;
    const std::uint64_t y = (bits >> 32) % side;
    inside += x * x + y * y < side * side ? 1 : 0;
  }
  return inside;
}

bool read_positive(const char* text, int& number) {
  std::istringstream stream{text};
  return stream >> number && stream.eof() && number > 0;
}

}  // namespace

int main(int argc, char** argv) try {
  int throws = 128;
  int seed = 1;
  if (argc > 3 || (argc > 1 && !read_positive(argv[1], throws)) ||
      (argc > 2 && !read_positive(argv[2], seed))) {
    std::cerr << "Usage: monte_carlo [THROWS [SEED]], both whole numbers above 0\n";
    return 2;
  }

  const openclkit::Context context;
  std::cout << "Device: " << context.device_name() << '\n';
  kernels::pi::Program program{context,
                               "-D THROWS=" + std::to_string(throws) + " -D SEED=" + std::to_string(seed)};
  openclkit::Buffer<cl_uint> device_hits{context, 1024};
  program.count_hits({device_hits.size()}, device_hits);

  const std::vector<cl_uint> hits = device_hits.read();
  for (std::size_t stream = 0; stream < hits.size(); ++stream) {
    if (const cl_uint expected = hits_on_cpu(seed, stream, throws); hits[stream] != expected) {
      std::cerr << "Stream " << stream << " has " << hits[stream] << " hits, and the CPU gives " << expected
                << '\n';
      return 1;
    }
  }
  const double points = static_cast<double>(hits.size()) * throws;
  std::cout << "Pi is about " << 4 * std::accumulate(hits.begin(), hits.end(), 0.0) / points << '\n';
  std::cout << "All " << hits.size() << " streams match the CPU's\n";
  return 0;
} catch (const openclkit::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
