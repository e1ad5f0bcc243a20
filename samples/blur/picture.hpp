#pragma once

#include <cstdint>
#include <string>
#include <vector>

struct Picture {
  static constexpr int channels = 4;

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

// Both throw std::runtime_error with the path and libpng's reason.
Picture read_png(const std::string& path);
void write_png(const std::string& path, const Picture& picture);
