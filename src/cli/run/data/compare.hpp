#pragma once

#include <string>

#include "cli/run/data/array.hpp"

namespace openclkit::cli {

// Two numbers agree if |actual - expected| <= absolute + relative * |expected|. NaN agrees with NaN.
struct Tolerance {
  double relative = 0;
  double absolute = 0;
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
