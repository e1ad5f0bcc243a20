#include "generator/includes/conditions.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <vector>

#include "generator/lexer.hpp"

namespace openclkit::generator {
namespace {

using State = Macro::State;
using Value = std::optional<std::uint64_t>;  // nothing if it is not known until run time

std::optional<std::uint64_t> plain_decimal(std::string_view text) {
  std::uint64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [rest, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || rest != end || (text.size() > 1 && text.front() == '0')) {
    return std::nullopt;
  }
  return number;
}

int precedence(std::string_view op) {
  if (op == "||" || op == "&&") {
    return op == "||" ? 1 : 2;
  }
  if (op == "==" || op == "!=") {
    return 3;
  }
  return op == "<" || op == ">" || op == "<=" || op == ">=" ? 4 : 0;
}

Value apply(std::string_view op, const Value& left, const Value& right) {
  if (op == "||" || op == "&&") {
    const bool decisive = op == "||";
    if ((left && (*left != 0) == decisive) || (right && (*right != 0) == decisive)) {
      return decisive;
    }
    return left && right ? Value{!decisive} : Value{};
  }
  if (!left || !right) {
    return {};
  }
  if (*left == *right) {
    return op == "==" || op == "<=" || op == ">=";
  }
  return op == "!=" || op.front() == (*left < *right ? '<' : '>');
}

class Evaluator {
 public:
  Evaluator(std::string_view condition, const Macros& macros)
      : tokens_{tokenize(condition)}, macros_{macros} {}

  std::optional<Truth> evaluate() {
    const Value value = binary(1, 0);
    if (too_hard_ || position_ != tokens_.size()) {
      return std::nullopt;
    }
    if (!value) {
      return Truth::unknown;
    }
    return *value != 0 ? Truth::yes : Truth::no;
  }

 private:
  static constexpr int max_nesting = 64;

  std::string_view peek() const { return position_ < tokens_.size() ? tokens_[position_].text : ""; }

  std::string_view take() {
    const std::string_view text = peek();
    ++position_;
    return text;
  }

  Value give_up() {
    too_hard_ = true;
    return {};
  }

  Value binary(int lowest, int nesting) {
    Value left = unary(nesting);
    while (!too_hard_ && precedence(peek()) >= lowest) {
      const std::string_view op = take();
      left = apply(op, left, binary(precedence(op) + 1, nesting));
    }
    return left;
  }

  Value unary(int nesting) {
    const std::string_view token = take();
    if (nesting > max_nesting) {
      return give_up();
    }
    if (token == "!") {
      const Value operand = unary(nesting + 1);
      return operand ? Value{*operand == 0} : Value{};
    }
    if (token == "(") {
      const Value inside = binary(1, nesting + 1);
      return take() == ")" ? inside : give_up();
    }
    if (token == "defined") {
      return defined();
    }
    return is_identifier(token) ? macro_value(token) : number(token);
  }

  Value defined() {
    std::string_view name = take();
    if (name == "(") {
      name = take();
      too_hard_ = too_hard_ || take() != ")";
    }
    const State state = macros_.get(name).state;
    return state == State::defined || state == State::undefined ? Value{state == State::defined} : Value{};
  }

  Value macro_value(std::string_view name) {
    const Macro macro = macros_.get(name);
    if (macro.state == State::undefined && name != "true") {
      return 0;
    }
    if (macro.definition.empty()) {
      return {};
    }
    return number(macro.definition.substr(std::min(name.size() + 1, macro.definition.size())));
  }

  Value number(std::string_view text) {
    const Value value = plain_decimal(text);
    return value ? value : give_up();
  }

  std::vector<Token> tokens_;
  const Macros& macros_;
  std::size_t position_ = 0;
  bool too_hard_ = false;
};

}  // namespace

std::optional<DefinedTest> as_defined_test(std::string_view condition) {
  std::string shape;
  std::string_view macro;
  for (const Token& token : tokenize(condition)) {
    const bool is_name = token.kind == TokenKind::identifier && token.text != "defined";
    shape += is_name ? "X" : token.text;
    macro = is_name ? token.text : macro;
  }
  if (shape == "definedX" || shape == "defined(X)") {
    return DefinedTest{macro, true};
  }
  if (shape == "!definedX" || shape == "!defined(X)" || shape == "!(definedX)" || shape == "!(defined(X))") {
    return DefinedTest{macro, false};
  }
  return std::nullopt;
}

std::optional<Truth> evaluate_simple(std::string_view condition, const Macros& macros) {
  return Evaluator{condition, macros}.evaluate();
}

bool is_settled(std::string_view condition, const Macros& macros) {
  const MacroReach reach = macros.reach(condition, Macros::OnPaste::stop);
  return reach.untouched.empty() && reach.unknown.empty() && !reach.pastes;
}

Truth evaluate_by_compiler(std::string_view condition, const Macros& macros, const Preprocess& preprocess) {
  std::string question = macros.reach(condition, Macros::OnPaste::stop).definition_lines();
  question.append("#if ").append(condition).append("\n1\n#else\n0\n#endif\n");
  const std::optional<std::string> answer = preprocess(question);
  if (!answer) {
    return Truth::unknown;
  }
  return answer->find('1') != std::string::npos ? Truth::yes : Truth::no;
}

}  // namespace openclkit::generator
