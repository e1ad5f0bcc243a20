// Prints the device, and then the median seconds from each kernel's launch to its end, on the host's clock.
// Usage: benchmark_sanitize SIDE ROUNDS. The products' side is a quarter of that.

#include <cstdio>
#include <string>

#include "../turns.hpp"
#include "loads.cl.hpp"

int main(int argc, char** argv) {
  const int side = argc > 1 ? std::stoi(argv[1]) : 1024;
  const int rounds = argc > 2 ? std::stoi(argv[2]) : 9;
  const int count = side * side;
  const int order = side / 4;

  const openclkit::Context context;
  const kernels::loads::Program program{context};
  openclkit::Buffer<float> x{context, std::vector<float>(count, 1)};
  openclkit::Buffer<float> y{context, std::vector<float>(count, 0)};
  const openclkit::Range image = openclkit::Range{side, side}.local(32, 8);
  const openclkit::Range matrix = openclkit::Range{order, order}.local(16, 16);
  const openclkit::Local<float> tile{256};

  std::printf("%s\n", context.device_name().c_str());
  const auto measure = [&](const char* name, const auto& launch) {
    const auto run = [&] {
      launch();
      context.finish();
    };
    std::printf("%s: %.9f\n", name, time_in_turns({run}, rounds).front());
  };
  measure("saxpy", [&] { program.saxpy(openclkit::Range{count}.local(256), 2, x, y, count); });
  measure("stencil of 5 points", [&] { program.five_points(image, x, y, side); });
  measure("stencil of 5 x 5", [&] { program.box_blur(image, x, y, side); });
  measure("tiled product", [&] { program.product(matrix, x, x, y, order); });
  measure("tiled product, by pointers",
          [&] { program.product_by_pointers(matrix, x, x, y, order, tile, tile); });
}
