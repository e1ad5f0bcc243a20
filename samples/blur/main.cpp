// Blurs a PNG file with an image and a sampler. With no arguments it blurs a pattern of its own.
#include <algorithm>
#include <cmath>
#include <iostream>

#include "blur.cl.hpp"
#include "picture.hpp"

namespace {

constexpr int radius = 2;

Picture chequered_pattern() {
  Picture picture{96, 64, {}};
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      for (const int value : {(x / 8 + y / 8) % 2 * 255, x * 2, y * 4, 255}) {
        picture.rgba.push_back(static_cast<std::uint8_t>(value));
      }
    }
  }
  return picture;
}

Picture blur(const openclkit::Context& context, Picture picture) {
  // Four bytes a pixel, which the kernel sees as floats from 0 to 1.
  using Image = openclkit::Image2D<openclkit::Unorm<cl_uchar4>>;
  const Image input{context, picture.width, picture.height, picture.rgba};
  const Image output{context, picture.width, picture.height};
  cl_int status = CL_SUCCESS;
  const cl::Sampler repeat_edges{context.context(), CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST,
                                 &status};
  openclkit::check(status, "clCreateSampler");

  kernels::blur::Program program{context};
  program.box_blur({picture.width, picture.height}, input, repeat_edges, radius, output);
  picture.rgba = output.read<std::uint8_t>();
  return picture;
}

double value_at(const Picture& picture, int x, int y, int channel) {
  const std::size_t column = std::clamp(x, 0, picture.width - 1);
  const std::size_t row = std::clamp(y, 0, picture.height - 1);
  return picture.rgba[(row * picture.width + column) * Picture::channels + channel];
}

double mean_on_cpu(const Picture& picture, int x, int y, int channel) {
  double sum = 0;
  for (int dy = -radius; dy <= radius; ++dy) {
    for (int dx = -radius; dx <= radius; ++dx) {
      sum += value_at(picture, x + dx, y + dy, channel);
    }
  }
  return sum / std::pow(2 * radius + 1, 2);
}

bool matches_cpu(const Picture& original, const Picture& blurred) {
  for (int y = 0; y < original.height; ++y) {
    for (int x = 0; x < original.width; ++x) {
      for (int channel = 0; channel < Picture::channels; ++channel) {
        // Devices may round to either neighbour.
        if (std::abs(value_at(blurred, x, y, channel) - mean_on_cpu(original, x, y, channel)) > 1) {
          std::cerr << "Pixel " << x << ", " << y << " differs from the CPU's\n";
          return false;
        }
      }
    }
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 1 && argc != 3) {
    std::cerr << "Usage: blur [INPUT.png OUTPUT.png]\n";
    return 2;
  }
  const openclkit::Context context;
  std::cout << "Device: " << context.device_name() << '\n';
  if (context.device().getInfo<CL_DEVICE_IMAGE_SUPPORT>() == CL_FALSE) {
    std::cout << "Skipped: this device has no image support\n";
    return 77;  // openclkit_add_test reports a skip
  }

  const Picture original = argc == 3 ? read_png(argv[1]) : chequered_pattern();
  const std::string output = argc == 3 ? argv[2] : "blurred.png";
  write_png(output, blur(context, original));
  if (!matches_cpu(original, read_png(output))) {
    return 1;
  }
  std::cout << "All " << original.width << " x " << original.height << " pixels of " << output
            << " match the CPU's\n";
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
