#include "cli/run/data/compare.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iterator>
#include <sstream>
#include <vector>

#include "cli/shared/terminal.hpp"

namespace openclkit::cli {
namespace {

constexpr std::size_t differences_shown = 10;

Shape without_ones(const Shape& shape) {
  Shape squeezed;
  std::copy_if(shape.begin(), shape.end(), std::back_inserter(squeezed),
               [](std::size_t n) { return n != 1; });
  return squeezed;
}

// One number of an array.
struct Number {
  const Scalar& type;
  const char* bytes;
};

// Infinite where only one of the two is a number.
double distance(Number actual, Number expected) {
  const double left = load_number(actual.type, actual.bytes);
  const double right = load_number(expected.type, expected.bytes);
  if (std::isnan(left) || std::isnan(right)) {
    return std::isnan(left) && std::isnan(right) ? 0 : HUGE_VAL;
  }
  // Neighbouring 64-bit integers can be the same double.
  const auto whole_left = load_whole_number(actual.type, actual.bytes);
  const auto whole_right = load_whole_number(expected.type, expected.bytes);
  if (const auto apart = whole_left && whole_right ? sum(*whole_left, -*whole_right) : std::nullopt) {
    return std::abs(apart->rounded());
  }
  if (left == right) {
    return whole_left.has_value() == whole_right.has_value() ? 0 : 1;
  }
  return std::abs(left - right);
}

// How far from an expected zero a floating-point result may be by default, for cancellation.
class ZeroAllowance {
 public:
  void consider(double expected) {
    largest_ = std::isfinite(expected) ? std::max(largest_, std::abs(expected)) : largest_;
  }
  double value() const { return 1e-8 * std::min(largest_, 1.0); }

 private:
  double largest_ = 0;
};

class Tally {
 public:
  explicit Tally(Tolerance tolerance) : tolerance_{tolerance} {}

  template <typename Place>
  void add(Number actual, Number expected, const ZeroAllowance& at_zero, const Place& place) {
    const double apart = distance(actual, expected);
    const double magnitude = std::abs(load_number(expected.type, expected.bytes));
    const double allowed =
        tolerance_.given_absolute.value_or(actual.type.is_float() && magnitude == 0 ? at_zero.value() : 0) +
        tolerance_.relative(actual.type) * magnitude;
    ++count_;
    largest_ = std::max(largest_, apart);
    has_floats_ = has_floats_ || actual.type.is_float();
    if ((std::isinf(apart) || apart > allowed) && ++differences_ <= differences_shown) {
      rows_.push_back({place(), "is " + format_number(actual.type, actual.bytes),
                       "expected " + format_number(expected.type, expected.bytes)});
    }
  }

  Comparison result(const std::string& name) const {
    std::ostringstream report;
    report << name << ": ";
    if (differences_ == 0) {
      report << paint(Colour::green, "ok") << ", all " << count_ << " values agree";
    } else {
      report << paint(Colour::red, "wrong") << ", " << differences_ << " of " << count_ << " values differ";
    }
    const Scalar& loosest = has_floats_ ? float_scalar : uint_scalar;
    report << " (largest difference " << std::setprecision(has_floats_ ? 6 : 15) << largest_
           << std::setprecision(6) << "; rtol " << tolerance_.relative(loosest) << ", atol "
           << tolerance_.given_absolute.value_or(0) << ")\n"
           << format_table(rows_, "  ") << (differences_ > differences_shown ? "  ...\n" : "");
    return {differences_ == 0, report.str()};
  }

 private:
  Tolerance tolerance_;
  std::vector<std::vector<std::string>> rows_;
  std::size_t count_ = 0;
  std::size_t differences_ = 0;
  double largest_ = 0;
  bool has_floats_ = false;
};

// Field by field, so that padding decides nothing.
void add_records(Tally& tally, const std::string& name, const Array& actual, const Array& expected) {
  const std::size_t size = expected.shape.back();
  const std::size_t records = expected.bytes.size() / size;
  std::vector<ZeroAllowance> at_zero;  // for each field, since each has units of its own
  for (const Field& field : expected.fields) {
    ZeroAllowance& allowance = at_zero.emplace_back();
    for (std::size_t index = 0; field.type && index < records * field.count; ++index) {
      const std::size_t at =
          index / field.count * size + field.offset + index % field.count * field.type->size;
      allowance.consider(load_number(*field.type, &expected.bytes[at]));
    }
  }
  for (std::size_t record = 0; record < records; ++record) {
    for (std::size_t number = 0; number < expected.fields.size(); ++number) {
      const Field& field = expected.fields[number];
      const Scalar type = field.type.value_or(uchar_scalar);
      for (std::size_t item = 0; item < field.count; ++item) {
        const std::size_t at = record * size + field.offset + item * type.size;
        tally.add({type, &actual.bytes[at]}, {type, &expected.bytes[at]}, at_zero[number], [&] {
          return name + '[' + std::to_string(record) + (field.name.empty() ? "]" : "].") + field.name +
                 (field.count > 1 ? '[' + std::to_string(item) + ']' : "");
        });
      }
    }
  }
}

}  // namespace

bool is_comparable(const Array& actual, const Array& expected) {
  const Shape left = without_ones(actual.shape);
  const Shape right = without_ones(expected.shape);
  if (!expected.fields.empty() && actual.bytes.size() != expected.bytes.size()) {
    return false;
  }
  return expected.shape.empty() ||
         (actual.count() == expected.count() && (left == right || left.size() == 1 || right.size() == 1));
}

Comparison compare(const std::string& name, const Array& actual, const Array& expected, Tolerance tolerance) {
  Tally tally{tolerance};
  if (!expected.fields.empty()) {
    add_records(tally, name, actual, expected);
    return tally.result(name);
  }
  ZeroAllowance at_zero;
  for (std::size_t index = 0; index < expected.count(); ++index) {
    at_zero.consider(expected.number(index));
  }
  for (std::size_t index = 0; index < actual.count(); ++index) {
    tally.add({actual.type, actual.at(index)},
              {expected.type, expected.at(expected.shape.empty() ? 0 : index)}, at_zero,
              [&] { return name + format_position(actual.shape, index); });
  }
  return tally.result(name);
}

}  // namespace openclkit::cli
