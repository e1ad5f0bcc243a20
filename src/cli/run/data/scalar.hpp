#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cli/run/data/integer.hpp"
#include "generator/model/scalars.hpp"

namespace openclkit::cli {

using Scalar = generator::ScalarType;  // its kinds are NumPy's too

inline constexpr const auto& all_scalars = generator::scalar_types;
inline constexpr Scalar uchar_scalar = *generator::find_scalar("uchar");
inline constexpr Scalar ushort_scalar = *generator::find_scalar("ushort");
inline constexpr Scalar uint_scalar = *generator::find_scalar("uint");
inline constexpr Scalar float_scalar = *generator::find_scalar("float");
inline constexpr Scalar double_scalar = *generator::find_scalar("double");

// "uint8"
std::string numpy_name(const Scalar& type);

// `bytes` is one value of the type, at any alignment.
double load_number(const Scalar& type, const char* bytes);
// Exact, but nothing for a floating-point value that is no such number.
std::optional<Integer> load_whole_number(const Scalar& type, const char* bytes);
// The shortest text that reads back as the same value.
std::string format_number(const Scalar& type, const char* bytes);

// These throw UsageError for a value that the type cannot hold. An integer never passes through a double.
void store_whole_number(const Scalar& integer_type, Integer value, char* bytes);
void store_number(const Scalar& type, double value, char* bytes);
void parse_number(const Scalar& type, const std::string& text, char* bytes);

double parse_real(const std::string& text);

}  // namespace openclkit::cli
