#include "generator/model/conditions.hpp"

#include <algorithm>
#include <string>

#include "generator/model/constant_expression.hpp"

namespace openclkit::generator {
namespace {

// Replaces `defined X` and the macros that have no parameters. What is unknown stays an identifier.
class ConditionExpander {
 public:
  explicit ConditionExpander(const MacroStates& macros) : macros_{macros} {}

  void expand(const std::vector<Token>& tokens) {
    steps_ += tokens.size();
    if (active_.size() > max_nesting || steps_ > max_steps) {
      throw Unreadable{"a condition expands without end"};
    }
    for (TokenCursor rest{tokens}; !rest.at_end();) {
      const Token token = rest.current();
      rest.take();
      if (token.text == "defined") {
        read_test(rest);
      } else if (token.kind == TokenKind::identifier) {
        expand_name(token);
      } else {
        result_.push_back(token);
      }
    }
  }

  const std::vector<Token>& result() const { return result_; }

 private:
  using State = MacroState::State;
  static constexpr std::size_t max_nesting = 64;
  static constexpr std::size_t max_steps = 10000;

  void read_test(TokenCursor& rest) {
    const std::string_view name = rest.peek() == "(" ? rest.take_group().take() : rest.take();
    const State state = macros_.get(name).state;
    if (state == State::defined || state == State::undefined) {
      result_.push_back({TokenKind::number, state == State::defined ? "1" : "0"});
    } else {
      result_.push_back({TokenKind::identifier, name});
    }
  }

  void expand_name(const Token& name) {
    const MacroState macro = macros_.get(name.text);
    const MacroDefinition definition{macro.definition};
    const bool is_active = std::find(active_.begin(), active_.end(), name.text) != active_.end();
    if (is_active || (macro.state == State::undefined && name.text != "true")) {
      result_.push_back({TokenKind::number, "0"});
    } else if (macro.definition.empty() || definition.has_parameters) {
      result_.push_back(name);
    } else {
      active_.push_back(name.text);
      expand(definition.body);
      active_.pop_back();
    }
  }

  const MacroStates& macros_;
  std::vector<Token> result_;
  std::vector<std::string_view> active_;
  std::size_t steps_ = 0;
};

}  // namespace

std::optional<Truth> evaluate_condition(std::string_view condition, const MacroStates& macros) try {
  ConditionExpander expander{macros};
  expander.expand(tokenize(condition));
  ConstantScope scope;
  scope.is_condition = true;
  const Constant value = evaluate_constant(TokenCursor{expander.result()}, scope);
  if (!value.is_known) {
    return Truth::unknown;
  }
  return value.is_true() ? Truth::yes : Truth::no;
} catch (const Unreadable&) {
  return std::nullopt;
}

std::vector<bool> find_disabled_branches(const std::vector<Directive>& directives) {
  std::vector<bool> is_disabled(directives.size());
  std::vector<bool> is_decided(directives.size());  // this branch or an earlier one is always taken
  for (std::size_t i = 0; i < directives.size(); ++i) {
    const Directive& directive = directives[i];
    if (!directive.starts_branch() || directive.branch_end == Directive::none) {
      continue;
    }
    const bool is_constant = directive.has_condition() && macro_uses(directive.operand).empty();
    const std::optional<Truth> truth =
        is_constant ? evaluate_condition(directive.operand, {}) : Truth::unknown;
    const bool is_late =
        directive.ends_branch() && directive.branch != Directive::none && is_decided[directive.branch];
    is_disabled[i] = is_late || truth == Truth::no;
    is_decided[i] = is_late || truth == Truth::yes;
  }
  return is_disabled;
}

std::vector<MacroUse> macro_uses(std::string_view condition) {
  std::vector<MacroUse> uses;
  MacroUse next;
  for (const Token& token : tokenize(condition)) {
    if (token.text == "!") {
      next.is_negated = !next.is_negated;
    } else if (token.text == "defined") {
      next.is_test = true;
    } else if (token.text != "(") {
      if (token.kind == TokenKind::identifier) {
        uses.push_back({token.text, next.is_test, next.is_negated});
      }
      next = {};
    }
  }
  return uses;
}

std::optional<DefinedTest> as_defined_test(std::string_view condition) {
  std::string shape;
  std::string_view macro;
  for (const Token& token : tokenize(condition)) {
    const bool is_name = token.kind == TokenKind::identifier && token.text != "defined";
    shape += is_name ? "X" : token.text;
    macro = is_name ? token.text : macro;
  }
  if (is_one_of(shape, {"definedX", "defined(X)"})) {
    return DefinedTest{macro, true};
  }
  if (is_one_of(shape, {"!definedX", "!defined(X)", "!(definedX)", "!(defined(X))"})) {
    return DefinedTest{macro, false};
  }
  return std::nullopt;
}

}  // namespace openclkit::generator
