#pragma once

#include <optional>
#include <string>

#include "cli/run/data/array.hpp"

namespace openclkit::cli {

// Two numbers agree if |actual - expected| <= absolute + relative * |expected|. NaN agrees with NaN.
struct Tolerance {
  std::optional<double> given_relative;
  // Without it only an expected zero gets some, in proportion to the array's largest value. A fixed amount
  // would pass anything in an array of small values.
  std::optional<double> given_absolute;

  double relative(const Scalar& type) const { return given_relative.value_or(type.is_float() ? 1e-5 : 0); }
};

struct Comparison {
  bool agrees = true;
  std::string report;  // whole lines: the verdict, then the first differences
};

// Whether compare() can pair them: the same shape, or the same count with one of them flat, or one expected
// number that stands for every element. The types may differ.
bool is_comparable(const Array& actual, const Array& expected);

Comparison compare(const std::string& name, const Array& actual, const Array& expected, Tolerance tolerance);

}  // namespace openclkit::cli
