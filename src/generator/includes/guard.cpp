#include "generator/includes/guard.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "generator/includes/conditions.hpp"
#include "generator/lexer.hpp"

namespace openclkit::generator {
namespace {

using Kind = Directive::Kind;

enum class Content { nothing, pragmas, code };

// #pragma once counts for nothing.
Content content_of(std::string_view text) {
  Content content = Content::nothing;
  Lexer lexer{text};
  for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
    const DirectiveParts parts =
        token.kind == TokenKind::directive ? split_directive(token.text) : DirectiveParts{};
    if (parts.name != "pragma") {
      return Content::code;
    }
    content = parts.operand == "once" ? content : Content::pragmas;
  }
  return content;
}

// A macro that is given a value other than 1 is a default that -D may replace.
bool defines_as_guard(const Directive& directive, const std::string& macro) {
  return directive.kind == Kind::define && (directive.operand == macro || directive.operand == macro + " 1");
}

}  // namespace

Guard find_guard(std::string_view text, const std::vector<Directive>& directives) {
  const auto is_if = [](const Directive& directive) { return directive.kind == Kind::if_; };
  const auto first = std::find_if(directives.begin(), directives.end(), is_if);
  const std::optional<DefinedTest> test =
      first != directives.end() ? as_defined_test(first->operand) : std::nullopt;
  if (!test || test->is_defined) {
    return {};
  }
  const std::string macro{test->macro};
  bool defines_it = false;
  int depth = 1;
  for (auto directive = first + 1; directive != directives.end(); ++directive) {
    const Kind kind = directive->kind;
    if (depth == 1 && (kind == Kind::elif || kind == Kind::else_ || kind == Kind::endif)) {
      const Content outside =
          std::max(content_of(text.substr(0, first->begin)), content_of(text.substr(directive->end)));
      const bool is_guard = kind == Kind::endif && defines_it && outside != Content::code;
      return is_guard ? Guard{macro, outside == Content::nothing} : Guard{};
    }
    defines_it = defines_it || (depth == 1 && defines_as_guard(*directive, macro));
    depth += static_cast<int>(kind == Kind::if_) - static_cast<int>(kind == Kind::endif);
  }
  return {};
}

}  // namespace openclkit::generator
