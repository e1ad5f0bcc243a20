#include "cli/run/data/png.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <memory>
#include <stdexcept>

#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace openclkit::cli {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(0, 4)) {
    value = value << 8 | static_cast<unsigned char>(byte);
  }
  return value;
}

// stb_image reads no checksum, and would turn a damaged file into wrong pixels.
void verify_chunks(std::string_view file) {
  if (file.substr(0, signature.size()) != signature) {
    throw std::runtime_error{"it is not a PNG file, whatever its name says. Save it as one"};
  }
  file.remove_prefix(signature.size());
  constexpr std::size_t framing = 12;  // length, type and checksum
  while (file.size() >= framing && big_endian(file) <= file.size() - framing) {
    std::string chunk{file.substr(4, std::size_t{4} + big_endian(file))};
    const auto checksum =
        stbiw__crc32(reinterpret_cast<unsigned char*>(chunk.data()), static_cast<int>(chunk.size()));
    if (checksum != big_endian(file.substr(4 + chunk.size()))) {
      throw std::runtime_error{"it is damaged: a checksum is wrong"};
    }
    if (chunk == "IEND") {
      return;
    }
    file.remove_prefix(8 + chunk.size());
  }
  throw std::runtime_error{"it is cut off"};
}

// Zero for a type that has no fixed range for pixels.
double white_of(const Scalar& type) {
  if (type.is_float()) {
    return 1;
  }
  return type == uchar_scalar ? UCHAR_MAX : (type == ushort_scalar ? USHRT_MAX : 0);
}

}  // namespace

Array decode_png(std::string_view file, std::size_t channels) {
  if (file.size() > INT_MAX) {
    throw std::runtime_error{"a PNG file may have 2 GiB at most"};
  }
  verify_chunks(file);
  const auto* data = reinterpret_cast<const stbi_uc*>(file.data());
  const int size = static_cast<int>(file.size());
  const bool deep = stbi_is_16_bit_from_memory(data, size) != 0;
  const int wanted = static_cast<int>(channels);
  int width = 0;
  int height = 0;
  int own_channels = 0;
  const std::unique_ptr<void, decltype(&stbi_image_free)> pixels{
      deep ? static_cast<void*>(stbi_load_16_from_memory(data, size, &width, &height, &own_channels, wanted))
           : stbi_load_from_memory(data, size, &width, &height, &own_channels, wanted),
      stbi_image_free};
  if (!pixels) {
    const char* reason = stbi_failure_reason();
    throw std::runtime_error{std::string{"it cannot be decoded: "} +
                             (reason != nullptr ? reason : "bad data")};
  }

  Shape shape{static_cast<std::size_t>(height), static_cast<std::size_t>(width)};
  channels = channels != 0 ? channels : static_cast<std::size_t>(own_channels);
  if (channels > 1) {
    shape.push_back(channels);
  }
  Array array = zeros(deep ? ushort_scalar : uchar_scalar, shape);
  std::copy_n(static_cast<const char*>(pixels.get()), array.bytes.size(), array.bytes.begin());
  return array;
}

void require_png_layout(const Array& array) {
  const bool is_picture = array.shape.size() == 2 || (array.shape.size() == 3 && array.shape[2] <= 4);
  if (!is_picture || !(array.type.is_float() || array.type == uchar_scalar) || array.count() > INT_MAX / 4) {
    throw std::runtime_error{
        "a PNG file holds ROWSxCOLUMNS, with up to 4 channels, of uchar or floating-point "
        "numbers, and this is " +
        describe(array) + ". Use a .npy file"};
  }
}

std::string encode_png(const Array& array) {
  require_png_layout(array);
  const Array pixels = convert_pixels(array, uchar_scalar);
  const auto append = [](void* file, void* data, int size) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
  };
  const int channels = pixels.shape.size() == 3 ? static_cast<int>(pixels.shape[2]) : 1;
  std::string file;
  if (stbi_write_png_to_func(append, &file, static_cast<int>(pixels.shape[1]),
                             static_cast<int>(pixels.shape[0]), channels, pixels.bytes.data(), 0) == 0) {
    throw std::runtime_error{"there is not enough memory to encode it"};
  }
  return file;
}

Array convert_pixels(const Array& pixels, const Scalar& type) {
  if (pixels.type == type) {
    return pixels;
  }
  const double old_white = white_of(pixels.type);
  const double new_white = white_of(type);
  Array converted = zeros(type, pixels.shape);
  for (std::size_t index = 0; index < pixels.count(); ++index) {
    double value = pixels.number(index);
    if (old_white != 0 && new_white != 0) {
      value = std::isnan(value) ? 0 : std::clamp(value / old_white, 0.0, 1.0) * new_white;
    }
    store_number(type, type.is_float() ? value : std::round(value), converted.at(index));
  }
  return converted;
}

}  // namespace openclkit::cli
