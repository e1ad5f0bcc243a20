// Launches of awkward sizes with no local size, against the same rounded up to whole groups by hand.
// Usage: benchmark_any_size [SEEDED_SIZES [KERNEL]], where KERNEL may be a part of some names.

#include <cmath>
#include <cstdio>
#include <cstring>
#include <random>
#include <string>

#include "../turns.hpp"
#include "light.cl.hpp"

namespace {

using openclkit::Range;
using Picture = openclkit::Image2D<openclkit::Unorm<cl_uchar4>>;

constexpr int least_items = 10'000'000;
constexpr int most_items = 50'000'000;
constexpr int image_width = 6022;
constexpr int image_height = 4096;
constexpr int launches_per_turn = 8;

struct Shape {
  int width;
  int height;  // 1: one dimension
};

class Bench {
 public:
  explicit Bench(const char* wanted) : wanted_{wanted} {
    std::printf("%s\n", context_.device_name().c_str());
  }

  // Against the best of the usual work-groups, or against the driver's choice.
  double ratio(const char* kernel, Shape shape, bool is_against_driver = false) const {
    const Range range = shape.height == 1 ? Range{shape.width} : Range{shape.width, shape.height};
    std::vector<std::function<void()>> ways{[&] { run(program_, kernel, range, shape); }};
    if (is_against_driver) {
      ways.emplace_back([&] { run(peer_, kernel, range, shape); });
    } else if (shape.height == 1) {
      ways.emplace_back([&] { run(peer_, kernel, range.local(256).rounded_up(), shape); });
    } else {
      for (const int width : {8, 16, 32, 256}) {
        ways.emplace_back(
            [&, width] { run(peer_, kernel, range.local(width, 256 / width).rounded_up(), shape); });
      }
    }
    const std::vector<double> seconds = time_in_turns(ways, 7);
    return seconds[0] / *std::min_element(seconds.begin() + 1, seconds.end());
  }

  void print_ratios(const char* kernel, Shape shape) const {
    if (std::strstr(kernel, wanted_) == nullptr) {
      return;
    }
    std::printf("%-13s %8d x %-7d  %.3f times a rounded launch, %.3f times the driver's choice\n", kernel,
                shape.width, shape.height, ratio(kernel, shape), ratio(kernel, shape, true));
  }

 private:
  void run(const openclkit::Program& program, const char* kernel, const Range& range, Shape shape) const {
    const bool takes_images = std::strstr(kernel, "image") != nullptr;
    for (int round = 0; round < launches_per_turn; ++round) {
      if (takes_images) {
        launch(program, kernel, range, in_, out_, shape.width, shape.height);
      } else {
        launch(program, kernel, range, x_, y_, shape.width, shape.height);
      }
    }
    context_.finish();
  }

  static constexpr const char* options = "-D ACTIVATION=relu";
  const char* wanted_;
  openclkit::Context context_;
  kernels::light::Program program_{context_, options};
  // Text that is given at run time reaches the driver as it stands.
  openclkit::Program peer_{context_, {"light.cl", kernels_light_source}, options};
  openclkit::Buffer<float> x_{context_, most_items};
  openclkit::Buffer<float> y_{context_, most_items};
  Picture in_{context_, image_width, image_height};
  Picture out_{context_, image_width, image_height};
};

Shape random_shape(std::mt19937& random, int dimensions) {
  const int items = least_items + static_cast<int>(random() % (most_items - least_items));
  if (dimensions == 1) {
    return {items, 1};
  }
  // From 64 times as high as wide to 64 times as wide as high.
  const double aspect = std::exp2(static_cast<double>(random() % 1201) / 100 - 6);
  const int width = static_cast<int>(std::sqrt(items * aspect));
  return {width, items / width};
}

}  // namespace

int main(int argc, char** argv) try {
  const int sizes = argc > 1 ? std::stoi(argv[1]) : 100;
  const Bench bench{argc > 2 ? argv[2] : ""};
  for (const char* kernel : {"add", "asks_size"}) {
    for (const Shape shape :
         {Shape{10'000'019, 1}, Shape{6022, 4024}, Shape{10'000'000, 1}, Shape{1920, 10'800},
          Shape{257, 100'003}, Shape{37, 500'009}, Shape{3, 5'000'011}, Shape{5'000'011, 3}}) {
      bench.print_ratios(kernel, shape);
    }
  }
  for (const Shape shape :
       {Shape{10'000'019, 1}, Shape{10'000'000, 1}, Shape{6022, 4024}, Shape{4096, 4096}}) {
    bench.print_ratios("add_untested", shape);
    bench.print_ratios("long_untested", shape);
  }
  for (const char* kernel : {"filter", "transpose", "walk_columns", "copy_image", "blur_image"}) {
    for (const Shape shape : {Shape{4096, image_height}, Shape{image_width, 4024}, Shape{4001, 3001}}) {
      bench.print_ratios(kernel, shape);
    }
  }
  std::mt19937 random{2024};
  for (int dimensions = 1; dimensions <= 2 && sizes > 0; ++dimensions) {
    std::vector<double> ratios;
    Shape worst{};
    for (int size = 0; size < sizes; ++size) {
      const Shape shape = random_shape(random, dimensions);
      ratios.push_back(bench.ratio("add", shape));
      worst = ratios.back() >= *std::max_element(ratios.begin(), ratios.end()) ? shape : worst;
    }
    std::sort(ratios.begin(), ratios.end());
    std::printf("%d random sizes in %dD: median %.3f, worst %.3f at %d x %d\n", sizes, dimensions,
                ratios[ratios.size() / 2], ratios.back(), worst.width, worst.height);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
