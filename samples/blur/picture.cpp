#include "picture.hpp"

#include <png.h>

#include <stdexcept>

Picture read_png(const std::string& path) {
  png_image file{};
  file.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_file(&file, path.c_str()) != 0) {
    file.format = PNG_FORMAT_RGBA;
    Picture picture{static_cast<int>(file.width), static_cast<int>(file.height), {}};
    picture.rgba.resize(std::size_t{file.width} * file.height * Picture::channels);
    if (png_image_finish_read(&file, nullptr, picture.rgba.data(), 0, nullptr) != 0) {
      return picture;
    }
  }
  throw std::runtime_error{"Cannot read " + path + ": " + file.message};
}

void write_png(const std::string& path, const Picture& picture) {
  png_image file{};
  file.version = PNG_IMAGE_VERSION;
  file.width = picture.width;
  file.height = picture.height;
  file.format = PNG_FORMAT_RGBA;
  if (png_image_write_to_file(&file, path.c_str(), 0, picture.rgba.data(), 0, nullptr) == 0) {
    throw std::runtime_error{"Cannot write " + path + ": " + file.message};
  }
}
