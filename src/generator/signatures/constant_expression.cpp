#include "generator/signatures/constant_expression.hpp"

#include <charconv>
#include <utility>

#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// An int, uint, long or ulong. `bits` is extended to 64 as its type requires.
struct Integer {
  std::uint64_t bits = 0;
  bool is_unsigned = false;
  bool is_long = false;

  std::int64_t value() const { return static_cast<std::int64_t>(bits); }
};

std::uint64_t wrap(std::uint64_t bits, std::size_t bytes, bool is_unsigned) {
  if (bytes >= 8) {
    return bits;
  }
  const std::uint64_t sign = std::uint64_t{1} << (8 * bytes - 1);
  bits &= 2 * sign - 1;
  return is_unsigned ? bits : (bits ^ sign) - sign;
}

Integer with_type_of(const Integer& model, std::uint64_t bits) {
  return {wrap(bits, model.is_long ? 8 : 4, model.is_unsigned), model.is_unsigned, model.is_long};
}

Integer truth(bool holds) {
  return {holds ? 1U : 0U};
}

Integer common_type(const Integer& left, const Integer& right) {
  if (left.is_long != right.is_long) {
    return left.is_long ? left : right;
  }
  return left.is_unsigned ? left : right;
}

Integer from_number(std::string_view text) {
  const std::string_view prefix = text.substr(0, 2);
  const bool hexadecimal = prefix == "0x" || prefix == "0X";
  const bool binary = prefix == "0b" || prefix == "0B";
  int base = text.front() == '0' ? 8 : 10;
  if (hexadecimal || binary) {
    base = hexadecimal ? 16 : 2;
  }
  const std::string_view digits = text.substr(hexadecimal || binary ? 2 : 0);
  Integer number;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number.bits, base);
  const std::string_view suffix = digits.substr(static_cast<std::size_t>(end - digits.data()));
  if (error != std::errc{} || suffix.find_first_not_of("uUlL") != std::string_view::npos) {
    throw Unreadable{std::string{text.substr(0, 80)} + " is not an integer"};
  }
  const bool marked_unsigned = suffix.find_first_of("uU") != std::string_view::npos;
  const std::uint64_t most_short = marked_unsigned || base != 10 ? 0xFFFFFFFF : 0x7FFFFFFF;
  number.is_long = suffix.find_first_of("lL") != std::string_view::npos || number.bits > most_short;
  number.is_unsigned = marked_unsigned || number.bits >> (number.is_long ? 63 : 31) != 0;
  return number;
}

Integer divide(const Integer& left, const Integer& right, bool remainder) {
  if (right.bits == 0) {
    throw Unreadable{"a constant is divided by zero"};
  }
  if (left.is_unsigned) {
    return with_type_of(left, remainder ? left.bits % right.bits : left.bits / right.bits);
  }
  if (right.value() == -1) {  // the least long divided by it would trap
    return with_type_of(left, remainder ? 0 : 0 - left.bits);
  }
  const std::int64_t result = remainder ? left.value() % right.value() : left.value() / right.value();
  return with_type_of(left, static_cast<std::uint64_t>(result));
}

Integer shift(const Integer& number, const Integer& distance, bool leftwards) {
  const std::uint64_t places = distance.bits % (number.is_long ? 64 : 32);
  if (leftwards) {
    return with_type_of(number, number.bits << places);
  }
  const bool negative = !number.is_unsigned && number.value() < 0;
  return with_type_of(number, negative ? ~(~number.bits >> places) : number.bits >> places);
}

Integer compare(std::string_view operation, const Integer& left, const Integer& right) {
  if (operation == "!=") {
    return truth(left.bits != right.bits);
  }
  if (left.bits == right.bits) {
    return truth(operation.back() == '=');
  }
  const bool less = left.is_unsigned ? left.bits < right.bits : left.value() < right.value();
  return truth(operation.front() == (less ? '<' : '>'));
}

Integer apply_binary(std::string_view operation, Integer left, Integer right) {
  if (operation == "<<" || operation == ">>") {
    return shift(left, right, operation == "<<");
  }
  if (operation == "&&" || operation == "||") {
    return truth(operation == "&&" ? left.bits != 0 && right.bits != 0 : (left.bits | right.bits) != 0);
  }
  const Integer type = common_type(left, right);
  left = with_type_of(type, left.bits);
  right = with_type_of(type, right.bits);
  switch (operation.front()) {
    case '+':
      return with_type_of(type, left.bits + right.bits);
    case '-':
      return with_type_of(type, left.bits - right.bits);
    case '*':
      return with_type_of(type, left.bits * right.bits);
    case '&':
      return with_type_of(type, left.bits & right.bits);
    case '|':
      return with_type_of(type, left.bits | right.bits);
    case '^':
      return with_type_of(type, left.bits ^ right.bits);
    case '/':
    case '%':
      return divide(left, right, operation == "%");
    default:
      return compare(operation, left, right);
  }
}

Integer apply_unary(std::string_view operation, const Integer& operand) {
  if (operation == "!") {
    return truth(operand.bits == 0);
  }
  if (operation == "+") {
    return operand;
  }
  return with_type_of(operand, operation == "-" ? 0 - operand.bits : ~operand.bits);
}

Integer cast(const Type& type, const Integer& operand) {
  const Type& real = resolved(type);
  if (!is_one_of(real.name, {"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"})) {
    throw Unreadable{"a constant is cast to a type that is not an integer"};
  }
  const bool is_unsigned = starts_with(real.name, "u");
  return {wrap(operand.bits, real.size, is_unsigned), is_unsigned && real.size >= 4, real.size == 8};
}

// Higher binds tighter; 0 for what is not a binary operator.
int precedence(std::string_view operation) {
  constexpr std::pair<std::string_view, int> levels[] = {
      {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5}, {"==", 6}, {"!=", 6}, {"<", 7},  {">", 7},
      {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8}, {"+", 9}, {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10},
  };
  for (const auto& [text, level] : levels) {
    if (text == operation) {
      return level;
    }
  }
  return 0;
}

class Evaluator {
 public:
  explicit Evaluator(const ConstantScope& scope) : scope_{scope} {}

  Integer whole(TokenCursor tokens) const {
    const Integer first = binary(tokens, 1);
    if (!tokens.accept("?")) {
      tokens.expect_end();
      return first;
    }
    const Integer if_true = whole(tokens.take_until(":").deeper());
    const Integer if_false = whole(tokens.deeper());
    return with_type_of(common_type(if_true, if_false), first.bits != 0 ? if_true.bits : if_false.bits);
  }

 private:
  Integer binary(TokenCursor& tokens, int least_precedence) const {
    Integer left = unary(tokens);
    while (precedence(tokens.peek()) >= least_precedence) {
      const std::string_view operation = tokens.take();
      left = apply_binary(operation, left, binary(tokens, precedence(operation) + 1));
    }
    return left;
  }

  Integer operand(TokenCursor& tokens) const {
    TokenCursor inner = tokens.deeper();
    const Integer result = unary(inner);
    tokens.resume_after(inner);
    return result;
  }

  Integer unary(TokenCursor& tokens) const {
    if (is_one_of(tokens.peek(), {"+", "-", "~", "!"})) {
      const std::string_view operation = tokens.take();
      return apply_unary(operation, operand(tokens));
    }
    if (tokens.accept("sizeof")) {
      return size_of(tokens.take_group());
    }
    if (tokens.peek() == "(") {
      const TokenCursor inside = tokens.take_group();
      const Type* type = scope_.read_type_name(inside);
      return type != nullptr ? cast(*type, operand(tokens)) : whole(inside);
    }
    return primary(tokens);
  }

  Integer size_of(const TokenCursor& inside) const {
    const Type* type = scope_.read_type_name(inside);
    if (type == nullptr) {
      inside.reject();
    }
    if (const std::string problem = value_problem(*type); !problem.empty()) {
      throw Unreadable{problem};
    }
    return {resolved(*type).size, true, true};
  }

  Integer primary(TokenCursor& tokens) const {
    if (tokens.at(TokenKind::number)) {
      return from_number(tokens.take());
    }
    const std::string_view text = tokens.peek();
    if (text.size() == 3 && text.front() == '\'') {
      return {wrap(static_cast<unsigned char>(tokens.take()[1]), 1, false)};
    }
    if (!tokens.at(TokenKind::identifier)) {
      tokens.reject();
    }
    const auto found = scope_.enumerators.find(tokens.take());
    if (found == scope_.enumerators.end()) {
      throw Unreadable{"the value of " + std::string{text} + " is not known at build time"};
    }
    const auto bits = static_cast<std::uint64_t>(found->second);
    return {bits, false, bits != wrap(bits, 4, false)};
  }

  const ConstantScope& scope_;
};

}  // namespace

std::int64_t evaluate(TokenCursor tokens, const ConstantScope& scope) {
  const Integer result = Evaluator{scope}.whole(tokens);
  if (result.is_unsigned && result.value() < 0) {
    throw Unreadable{"a constant does not fit a long"};
  }
  return result.value();
}

}  // namespace openclkit::generator
