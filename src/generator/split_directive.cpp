#include "generator/lexer.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// A header's name is one token: nothing inside it starts a comment or escapes a quote.
std::size_t end_of_header_name(std::string_view text, std::size_t start) {
  const std::size_t close = text.find(text[start] == '<' ? '>' : '"', start + 1);
  return close == std::string_view::npos ? start + 1 : close + 1;
}

}  // namespace

DirectiveParts split_directive(std::string_view directive) {
  const std::string line = unspliced(directive.substr(directive.front() == '#' ? 1 : 2));
  Lexer lexer{line, Lexer::Text::fragment};
  DirectiveParts parts;
  parts.name = lexer.next().text;

  Token token = lexer.next();
  const char first = token.text.empty() ? '\0' : token.text.front();
  if (starts_with(parts.name, "include") && (first == '<' || first == '"')) {
    parts.operand = line.substr(token.offset, end_of_header_name(line, token.offset) - token.offset);
    return parts;
  }
  for (std::size_t previous_end = token.offset; token.kind != TokenKind::end; token = lexer.next()) {
    if (token.offset != previous_end) {
      parts.operand += ' ';
    }
    parts.operand += token.text;
    previous_end = token.offset + token.text.size();
  }
  return parts;
}

}  // namespace openclkit::generator
