#pragma once

#include <string>
#include <string_view>

#include "cli/run/data/array.hpp"

// Pixels are arrays of rows x columns, with a last axis of channels unless they are grey.
namespace openclkit::cli {

// Gives uchar, or ushort for a 16-bit file. `channels` is 1 to 4, or 0 for the file's own.
// Throws std::runtime_error with the reason for a file that it cannot read.
Array decode_png(std::string_view file, std::size_t channels);

// Throws std::runtime_error unless encode_png can write the array.
void require_png_layout(const Array& array);
std::string encode_png(const Array& array);

// Floating-point pixels run from 0 to 1, and uchar and ushort ones over their type's range. Other integer
// types keep their values.
Array convert_pixels(const Array& pixels, const Scalar& type);

}  // namespace openclkit::cli
