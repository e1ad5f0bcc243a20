#include "generator/model/uses.hpp"

#include <algorithm>

#include "generator/model/built_ins.hpp"

namespace openclkit::generator {
namespace {

// What holds inside one pair of brackets.
struct Enclosure {
  std::size_t callee = Use::none;
  std::size_t argument = 0;
  bool is_argument_list = false;
  bool may_be_macro_argument = false;
  bool is_attribute = false;
};

// Beside a directive or the end of a macro, anything may stand.
bool is_edge(const Token& token) {
  return token.kind == TokenKind::end || token.kind == TokenKind::directive;
}

Enclosure enter_parenthesis(Enclosure inner, const Token& before, std::size_t index,
                            const MacroTable& macros) {
  const bool follows_name = before.kind == TokenKind::identifier;
  inner.is_argument_list = follows_name && !find_built_in(before.text).is_reserved();
  if (inner.is_argument_list || before.text == ")") {
    inner.callee = index - 1;
    inner.argument = 0;
  }
  inner.may_be_macro_argument = inner.may_be_macro_argument || before.text == ")" || is_edge(before) ||
                                (follows_name && macros.find(before.text) != nullptr);
  inner.is_attribute = inner.is_attribute || is_attribute_keyword(before.text);
  return inner;
}

void classify(Use& use, const Token& before, const Token& after, const Enclosure& enclosure) {
  use.is_call = after.text == "(";
  if (after.text == ")" || after.text == ",") {
    use.may_be_call = (before.text == "(" && !enclosure.is_argument_list) || before.text == ":" ||
                      is_edge(before) || enclosure.may_be_macro_argument;
    use.is_value = before.text != "(" && before.text != "," && !is_edge(before);
  } else {
    use.may_be_call =
        use.is_call || after.kind == TokenKind::identifier || after.text == "##" || is_edge(after);
    use.is_value = !use.may_be_call;
  }
  use.callee = enclosure.callee;
  use.argument = enclosure.argument;
  use.is_attribute = enclosure.is_attribute;
}

}  // namespace

std::vector<Use> uses_in(const std::vector<Token>& tokens, const MacroTable& macros) {
  std::vector<Use> uses;
  std::vector<Enclosure> open(1);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token before = i > 0 ? tokens[i - 1] : Token{};
    const char c = tokens[i].text.front();
    if (tokens[i].kind == TokenKind::identifier) {
      Use& use = uses.emplace_back(Use{tokens[i].text, i});
      classify(use, before, i + 1 < tokens.size() ? tokens[i + 1] : Token{}, open.back());
    } else if (c == '(') {
      open.push_back(enter_parenthesis(open.back(), before, i, macros));
    } else if (c == ')' && open.size() > 1) {
      open.pop_back();
    } else if (c == ',') {
      ++open.back().argument;
    }
  }
  return uses;
}

std::size_t closing_bracket(const std::vector<Token>& tokens, std::size_t open) {
  std::ptrdiff_t depth = 0;
  for (; open < tokens.size(); ++open) {
    const char c = tokens[open].text.front();
    depth += static_cast<int>(c == '(' || c == '[' || c == '{') -
             static_cast<int>(c == ')' || c == ']' || c == '}');
    if (depth <= 0) {
      break;
    }
  }
  return open;
}

std::vector<std::vector<Token>> split_list(const std::vector<Token>& tokens, std::size_t open) {
  const std::size_t close = closing_bracket(tokens, open);
  std::vector<std::vector<Token>> items(close > open + 1 ? 1 : 0);
  for (std::size_t i = open + 1; i < close;) {
    const std::size_t next = std::min(closing_bracket(tokens, i) + 1, close);
    if (tokens[i].text == ",") {
      items.emplace_back();
    } else {
      items.back().insert(items.back().end(), tokens.data() + i, tokens.data() + next);
    }
    i = next;
  }
  return items;
}

}  // namespace openclkit::generator
