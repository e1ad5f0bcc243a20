#include "cli/run/data/scalar.hpp"

#include <CL/cl_half.h>

#include <cerrno>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>

#include "cli/shared/exit_status.hpp"

// Integers are widened and narrowed by their low bytes: every host that OpenCLKit supports is little-endian.
namespace openclkit::cli {
namespace {

template <typename T>
T load(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <typename T>
void store(T value, char* bytes) {
  std::memcpy(bytes, &value, sizeof value);
}

Integer load_integer(const Scalar& type, const char* bytes) {
  const bool negative = type.kind == 'i' && (bytes[type.size - 1] & 0x80) != 0;
  std::uint64_t bits = negative ? ~std::uint64_t{0} : 0;
  std::memcpy(&bits, bytes, type.size);
  return {negative, negative ? ~bits + 1 : bits};
}

bool store_integer(const Scalar& type, Integer value, char* bytes) {
  const bool is_signed = type.kind == 'i';
  const std::uint64_t highest = ~std::uint64_t{0} >> (64 - 8 * type.size + (is_signed ? 1 : 0));
  const std::uint64_t most_negative = is_signed ? highest + 1 : 0;
  const std::uint64_t bits = value.negative ? ~value.magnitude + 1 : value.magnitude;
  std::memcpy(bytes, &bits, type.size);
  return value.magnitude <= (value.negative ? most_negative : highest);
}

bool store_float(const Scalar& type, double value, char* bytes) {
  if (type.size == sizeof(double)) {
    store(value, bytes);
  } else if (type.size == sizeof(float)) {
    store(static_cast<float>(value), bytes);
  } else {
    store(cl_half_from_double(value, CL_HALF_RTE), bytes);
  }
  return std::isinf(value) || !std::isinf(load_number(type, bytes));
}

bool try_store(const Scalar& type, double value, char* bytes) {
  if (type.is_float()) {
    return store_float(type, value, bytes);
  }
  const auto whole = to_integer(value);
  return whole && store_integer(type, *whole, bytes);
}

std::string with_digits(double value, int digits) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*g", digits, value);
  return text.data();
}

[[noreturn]] void refuse(const Scalar& type, const std::string& text) {
  throw UsageError{"the type " + std::string{type.name} + " cannot hold " + text};
}

}  // namespace

std::string numpy_name(const Scalar& type) {
  const char* const integer = type.kind == 'u' ? "uint" : "int";
  return (type.is_float() ? "float" : integer) + std::to_string(8 * type.size);
}

double load_number(const Scalar& type, const char* bytes) {
  if (!type.is_float()) {
    return load_integer(type, bytes).rounded();
  }
  if (type.size == sizeof(double)) {
    return load<double>(bytes);
  }
  return type.size == sizeof(float) ? load<float>(bytes) : cl_half_to_float(load<cl_half>(bytes));
}

std::optional<Integer> load_whole_number(const Scalar& type, const char* bytes) {
  return type.is_float() ? to_integer(load_number(type, bytes)) : load_integer(type, bytes);
}

std::string format_number(const Scalar& type, const char* bytes) {
  if (!type.is_float()) {
    return load_integer(type, bytes).text();
  }
  const double value = load_number(type, bytes);
  if (std::isnan(value)) {
    return "nan";
  }
  // Fewer than six digits would write 100000 as 1e+05.
  for (int digits = 6; digits < std::numeric_limits<double>::max_digits10; ++digits) {
    std::string text = with_digits(value, digits);
    std::array<char, sizeof(double)> read_back{};
    store_float(type, std::strtod(text.c_str(), nullptr), read_back.data());
    if (load_number(type, read_back.data()) == value) {
      return text;
    }
  }
  return with_digits(value, std::numeric_limits<double>::max_digits10);
}

void store_whole_number(const Scalar& integer_type, Integer value, char* bytes) {
  if (!store_integer(integer_type, value, bytes)) {
    refuse(integer_type, value.text());
  }
}

void store_number(const Scalar& type, double value, char* bytes) {
  if (!try_store(type, value, bytes)) {
    refuse(type, with_digits(value, std::numeric_limits<double>::digits10));
  }
}

void parse_number(const Scalar& type, const std::string& text, char* bytes) {
  const double real = parse_real(text);
  const auto whole = parse_integer(text);
  if (!(type.is_float() ? store_float(type, real, bytes) : whole && store_integer(type, *whole, bytes))) {
    refuse(type, text);
  }
}

double parse_real(const std::string& text) {
  char* end = nullptr;
  errno = 0;
  const double value = std::strtod(text.c_str(), &end);
  const std::string_view rest{end};
  if (end == text.c_str() || !(rest.empty() || rest == "f")) {
    throw UsageError{"'" + text + "' is not a number"};
  }
  if (errno == ERANGE && std::isinf(value)) {
    throw UsageError{text + " is too large for any number type"};
  }
  return value;
}

}  // namespace openclkit::cli
