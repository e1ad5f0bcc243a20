#pragma once

#include <string>
#include <string_view>

#include "cli/run/data/array.hpp"

// NumPy's .npy format, versions 1 to 3.
namespace openclkit::cli {

// Complex numbers get a last axis of 2, and records become bytes with a last axis of the record's size,
// and with fields.
// Throws std::runtime_error with the reason for a file that it cannot read.
Array decode_npy(std::string_view file);

std::string encode_npy(const Array& array);
// For records. `descr` is their type as Python text, and `shape` counts them.
std::string encode_npy(const std::string& descr, const Shape& shape, const std::string& bytes);

// As Python text: "'<f4'", and "(3,)".
std::string npy_descr(const Scalar& type);
std::string npy_shape(const Shape& shape);

}  // namespace openclkit::cli
