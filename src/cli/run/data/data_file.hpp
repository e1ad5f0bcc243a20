#pragma once

#include <string>

#include "cli/run/data/array.hpp"

// Arrays in files. The extension gives the format, and errors name the file.
namespace openclkit::cli {

bool is_png_file(const std::string& path);
bool is_data_file(const std::string& path);

// `png_channels` is as for decode_png.
Array read_data_file(const std::string& path, std::size_t png_channels);
void write_data_file(const std::string& path, const Array& array);

}  // namespace openclkit::cli
