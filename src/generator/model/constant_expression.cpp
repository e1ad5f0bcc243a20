#include "generator/model/constant_expression.hpp"

#include <optional>
#include <utility>

namespace openclkit::generator {
namespace {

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

// Of a literal such as 'a' or '\n'.
std::optional<char> character_of(std::string_view literal) {
  constexpr std::string_view escapes = "0abtnvfr\"'?\\";
  constexpr char meanings[] = "\0\a\b\t\n\v\f\r\"'?\\";
  if (literal.size() == 3 && literal.front() == '\'') {
    return literal[1];
  }
  const bool is_escape = literal.size() == 4 && literal.substr(0, 2) == "'\\";
  const std::size_t place = is_escape ? escapes.find(literal[2]) : std::string_view::npos;
  return place != std::string_view::npos ? std::optional{meanings[place]} : std::nullopt;
}

class Evaluator {
 public:
  explicit Evaluator(const ConstantScope& scope) : scope_{scope} {}

  Constant whole(TokenCursor tokens) const {
    const Constant first = binary(tokens, 1);
    if (!tokens.accept("?")) {
      tokens.expect_end();
      return first;
    }
    const Constant if_true = whole(tokens.take_until(":").deeper());
    const Constant if_false = whole(tokens.deeper());
    Constant result = cast(common_type(if_true, if_false), first.is_true() ? if_true : if_false);
    result.is_known = first.is_known && if_true.is_known && if_false.is_known;
    return result;
  }

 private:
  static Constant unknown() { return {builtin_type("long"), 0, 0, false}; }

  Constant widened(const Constant& value) const {
    return scope_.is_condition && value.type->size < 8 ? cast(*builtin_type("long"), value) : value;
  }

  Constant combine(std::string_view operation, const Constant& left, const Constant& right) const {
    if (left.is_known && right.is_known) {
      return widened(apply_binary(operation, left, right));
    }
    const Constant& other = left.is_known ? left : right;
    const bool decides = other.is_known && operation == (other.is_true() ? "||" : "&&");
    return decides ? combine(operation, other, other) : unknown();
  }

  const Type* type_name(const TokenCursor& tokens) const {
    return scope_.read_type_name ? scope_.read_type_name(tokens) : nullptr;
  }

  Constant binary(TokenCursor& tokens, int least_precedence) const {
    Constant left = unary(tokens);
    while (precedence(tokens.peek()) >= least_precedence) {
      const std::string_view operation = tokens.take();
      left = combine(operation, left, binary(tokens, precedence(operation) + 1));
    }
    return left;
  }

  Constant operand(TokenCursor& tokens) const {
    TokenCursor inner = tokens.deeper();
    const Constant result = unary(inner);
    tokens.resume_after(inner);
    return result;
  }

  Constant unary(TokenCursor& tokens) const {
    if (is_one_of(tokens.peek(), {"+", "-", "~", "!"})) {
      const std::string_view operation = tokens.take();
      const Constant value = operand(tokens);
      return value.is_known ? widened(apply_unary(operation, value)) : value;
    }
    if (tokens.accept("sizeof")) {
      return size_of(tokens.take_group());
    }
    if (tokens.peek() == "(") {
      const TokenCursor inside = tokens.take_group();
      const Type* type = type_name(inside);
      return type != nullptr ? cast(*type, operand(tokens)) : whole(inside);
    }
    return scope_.is_condition ? condition_primary(tokens) : primary(tokens);
  }

  Constant size_of(const TokenCursor& inside) const {
    const Type* type = type_name(inside);
    if (type == nullptr) {
      inside.reject();
    }
    if (const std::string problem = value_problem(*type); !problem.empty()) {
      throw Unreadable{problem};
    }
    return {builtin_type("ulong"), resolved(*type).size};
  }

  Constant condition_primary(TokenCursor& tokens) const {
    if (tokens.at(TokenKind::identifier)) {
      tokens.take();
      return unknown();
    }
    return tokens.at(TokenKind::number) ? from_literal(std::string{tokens.take()} + 'L')
                                        : widened(primary(tokens));
  }

  Constant primary(TokenCursor& tokens) const {
    if (tokens.at(TokenKind::number)) {
      const Constant number = from_literal(tokens.take());
      return number.is_floating() && scope_.literals_are_single ? cast(*builtin_type("float"), number)
                                                                : number;
    }
    const std::string_view text = tokens.peek();
    if (const std::optional<char> character = character_of(text)) {
      tokens.take();
      const Constant code{builtin_type("int"), static_cast<unsigned char>(*character)};
      return apply_unary("+", cast(*builtin_type("char"), code));
    }
    if (!tokens.at(TokenKind::identifier)) {
      tokens.reject();
    }
    const auto found = scope_.enumerators.find(tokens.take());
    if (found == scope_.enumerators.end()) {
      throw Unreadable{"the value of " + std::string{text} + " is not known at build time"};
    }
    const bool fits_int = found->second >= INT32_MIN && found->second <= INT32_MAX;
    const char* const wider = found->second > 0 && found->second <= UINT32_MAX ? "uint" : "long";
    return {builtin_type(fits_int ? "int" : wider), static_cast<std::uint64_t>(found->second)};
  }

  const ConstantScope& scope_;
};

}  // namespace

Constant evaluate_constant(TokenCursor tokens, const ConstantScope& scope) {
  return Evaluator{scope}.whole(tokens);
}

std::int64_t evaluate(TokenCursor tokens, const ConstantScope& scope) {
  const Constant result = evaluate_constant(tokens, scope);
  if (result.is_floating()) {
    throw Unreadable{"a constant is not an integer"};
  }
  if (result.is_unsigned() && result.value() < 0) {
    throw Unreadable{"a constant does not fit a long"};
  }
  return result.value();
}

}  // namespace openclkit::generator
