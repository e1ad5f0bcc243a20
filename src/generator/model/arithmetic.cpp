#include "generator/model/arithmetic.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "generator/model/scalars.hpp"
#include "generator/model/token_cursor.hpp"

// The generator never sets a locale, so strtod and snprintf use a point.
namespace openclkit::generator {
namespace {

Constant integer_of(const Type& type, std::uint64_t bits) {
  Constant result{&type, bits};
  if (type.size < 8) {
    const std::uint64_t sign = std::uint64_t{1} << (8 * type.size - 1);
    bits &= 2 * sign - 1;
    result.bits = result.is_unsigned() ? bits : (bits ^ sign) - sign;
  }
  return result;
}

template <typename Number>
Constant real_of(const Type& type, Number value) {
  return {&type, 0,
          type.size == 4 ? static_cast<double>(static_cast<float>(value)) : static_cast<double>(value)};
}

Constant truth(bool holds) {
  return {builtin_type("int"), holds ? 1U : 0U};
}

Constant promoted(const Constant& operand) {
  return operand.type->size < 4 ? Constant{builtin_type("int"), operand.bits} : operand;
}

[[noreturn]] void refuse_literal(std::string_view text) {
  throw Unreadable{std::string{text.substr(0, 80)} + " is not an integer, a float or a double"};
}

Constant from_real_literal(std::string_view text) {
  const bool is_single = text.back() == 'f' || text.back() == 'F';
  const std::string digits{text.substr(0, text.size() - (is_single ? 1 : 0))};
  char* end = nullptr;
  const double value =
      is_single ? static_cast<double>(std::strtof(digits.c_str(), &end)) : std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) {
    refuse_literal(text);
  }
  return {builtin_type(is_single ? "float" : "double"), 0, value};
}

Constant from_integer_literal(std::string_view text, std::string_view digits, int base) {
  std::uint64_t bits = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), bits, base);
  const std::string_view suffix = digits.substr(static_cast<std::size_t>(end - digits.data()));
  if (error != std::errc{} || suffix.find_first_not_of("uUlL") != std::string_view::npos) {
    refuse_literal(text);
  }
  const bool marked_unsigned = suffix.find_first_of("uU") != std::string_view::npos;
  const std::uint64_t most_short = marked_unsigned || base != 10 ? 0xFFFFFFFF : 0x7FFFFFFF;
  const bool is_long = suffix.find_first_of("lL") != std::string_view::npos || bits > most_short;
  const bool is_unsigned = marked_unsigned || bits >> (is_long ? 63 : 31) != 0;
  return {builtin_type(std::string{is_unsigned ? "u" : ""} + (is_long ? "long" : "int")), bits};
}

Constant truncated(const Type& type, double real) {
  const bool is_unsigned = Constant{&type}.is_unsigned();
  const double past_most = std::ldexp(1.0, static_cast<int>(8 * type.size) - (is_unsigned ? 0 : 1));
  const double whole = std::trunc(real);
  if (std::isnan(whole) || whole >= past_most || whole < (is_unsigned ? 0 : -past_most)) {
    throw Unreadable{"a constant is cast to " + type.name + ", which cannot hold it"};
  }
  return {&type, is_unsigned ? static_cast<std::uint64_t>(whole)
                             : static_cast<std::uint64_t>(static_cast<std::int64_t>(whole))};
}

Constant divide(const Constant& left, const Constant& right, bool remainder) {
  if (right.bits == 0) {
    throw Unreadable{"a constant is divided by zero"};
  }
  if (left.is_unsigned()) {
    return integer_of(*left.type, remainder ? left.bits % right.bits : left.bits / right.bits);
  }
  if (right.value() == -1) {  // the least long divided by it would trap
    return integer_of(*left.type, remainder ? 0 : 0 - left.bits);
  }
  const std::int64_t result = remainder ? left.value() % right.value() : left.value() / right.value();
  return integer_of(*left.type, static_cast<std::uint64_t>(result));
}

Constant shift(const Constant& number, const Constant& distance, bool leftwards) {
  const std::uint64_t places = distance.bits % (8 * number.type->size);
  if (leftwards) {
    return integer_of(*number.type, number.bits << places);
  }
  const bool negative = !number.is_unsigned() && number.value() < 0;
  return integer_of(*number.type, negative ? ~(~number.bits >> places) : number.bits >> places);
}

template <typename Number>
Constant compare(std::string_view operation, Number left, Number right) {
  if (operation == "!=" || left == right) {
    return truth(operation == "!=" ? left != right : operation.back() == '=');
  }
  return truth((operation.front() == '<' && left < right) || (operation.front() == '>' && left > right));
}

// A double has enough digits that rounding its result to a float gives what float arithmetic does.
Constant apply_to_reals(std::string_view operation, const Constant& left, const Constant& right) {
  switch (operation.front()) {
    case '+':
      return real_of(*left.type, left.real + right.real);
    case '-':
      return real_of(*left.type, left.real - right.real);
    case '*':
      return real_of(*left.type, left.real * right.real);
    case '/':
      return real_of(*left.type, left.real / right.real);
    default:
      return compare(operation, left.real, right.real);
  }
}

Constant apply_to_integers(std::string_view operation, const Constant& left, const Constant& right) {
  switch (operation.front()) {
    case '+':
      return integer_of(*left.type, left.bits + right.bits);
    case '-':
      return integer_of(*left.type, left.bits - right.bits);
    case '*':
      return integer_of(*left.type, left.bits * right.bits);
    case '&':
      return integer_of(*left.type, left.bits & right.bits);
    case '|':
      return integer_of(*left.type, left.bits | right.bits);
    case '^':
      return integer_of(*left.type, left.bits ^ right.bits);
    case '/':
    case '%':
      return divide(left, right, operation == "%");
    default:
      return left.is_unsigned() ? compare(operation, left.bits, right.bits)
                                : compare(operation, left.value(), right.value());
  }
}

void require_integer(std::string_view operation, const Constant& operand) {
  if (operand.is_floating()) {
    throw Unreadable{"the operator " + std::string{operation} + " is applied to a " + operand.type->name};
  }
}

}  // namespace

Constant from_literal(std::string_view text) {
  const std::string_view prefix = text.substr(0, 2);
  const bool hexadecimal = prefix == "0x" || prefix == "0X";
  if (text.find_first_of(hexadecimal ? ".pP" : ".eE") != std::string_view::npos) {
    return from_real_literal(text);
  }
  if (hexadecimal || prefix == "0b" || prefix == "0B") {
    return from_integer_literal(text, text.substr(2), hexadecimal ? 16 : 2);
  }
  return from_integer_literal(text, text, text.front() == '0' ? 8 : 10);
}

std::string to_literal(const Constant& constant, const char* long_suffix) {
  if (constant.is_floating()) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%a", constant.real);
    return digits.data() + std::string{constant.type->size == 4 ? "f" : ""};
  }
  const Constant number = promoted(constant);
  const std::string suffix = number.type->size == 8 ? long_suffix : "";
  if (number.is_unsigned()) {
    return std::to_string(number.bits) + 'U' + suffix;
  }
  // The least value's digits alone are too large for its type.
  const bool is_least = number.value() == (number.type->size == 8 ? INT64_MIN : INT32_MIN);
  return is_least ? '(' + std::to_string(number.value() + 1) + suffix + " - 1)"
                  : std::to_string(number.value()) + suffix;
}

Constant cast(const Type& type, const Constant& operand) {
  // As for sizeof, a device of 64 bits is assumed. Another one's compiler checks the result.
  const std::string& name = resolved(type).name;
  const Type* other = name == "signed char" ? builtin_type("char") : nullptr;
  other = name == "size_t" ? builtin_type("ulong") : other;
  const Type& real = other != nullptr ? *other : resolved(type);
  if (real.name == "bool") {
    return {&real, operand.is_true() ? 1U : 0U};
  }
  if (Constant{&real}.is_floating()) {
    if (operand.is_floating()) {
      return real_of(real, operand.real);
    }
    return operand.is_unsigned() ? real_of(real, operand.bits) : real_of(real, operand.value());
  }
  if (const ScalarType* scalar = find_scalar(real.name); scalar == nullptr || scalar->is_float()) {
    throw Unreadable{"a constant is cast to a type that is not an integer, a float or a double"};
  }
  return operand.is_floating() ? truncated(real, operand.real) : integer_of(real, operand.bits);
}

const Type& common_type(const Constant& left, const Constant& right) {
  for (const char* name : {"double", "float", "ulong", "long", "uint"}) {
    if (left.type->name == name || right.type->name == name) {
      return *builtin_type(name);
    }
  }
  return *builtin_type("int");
}

Constant apply_unary(std::string_view operation, const Constant& operand) {
  if (operation == "!") {
    return truth(!operand.is_true());
  }
  const Constant number = promoted(operand);
  if (operation == "~") {
    require_integer(operation, number);
    return integer_of(*number.type, ~number.bits);
  }
  if (operation == "+") {
    return number;
  }
  return number.is_floating() ? real_of(*number.type, -number.real)
                              : integer_of(*number.type, 0 - number.bits);
}

Constant apply_binary(std::string_view operation, const Constant& left, const Constant& right) {
  if (operation == "&&" || operation == "||") {
    return truth(operation == "&&" ? left.is_true() && right.is_true() : left.is_true() || right.is_true());
  }
  if (is_one_of(operation, {"<<", ">>", "&", "|", "^", "%"})) {
    require_integer(operation, left);
    require_integer(operation, right);
  }
  if (operation == "<<" || operation == ">>") {
    return shift(promoted(left), right, operation == "<<");
  }
  const Type& type = common_type(left, right);
  const auto apply = Constant{&type}.is_floating() ? apply_to_reals : apply_to_integers;
  return apply(operation, cast(type, left), cast(type, right));
}

}  // namespace openclkit::generator
