#include "generator/model/directive.hpp"

#include <algorithm>
#include <utility>

#include "generator/model/line_counter.hpp"

namespace openclkit::generator {
namespace {

using Kind = Directive::Kind;

struct DirectiveSpelling {
  std::string_view name;
  Kind kind;
  const char* operand_prefix = "";
};

constexpr DirectiveSpelling directive_spellings[] = {
    {"define", Kind::define},
    {"undef", Kind::undef},
    {"if", Kind::if_},
    {"ifdef", Kind::if_, "defined "},
    {"ifndef", Kind::if_, "!defined "},
    {"elif", Kind::elif},
    {"elifdef", Kind::elif, "defined "},
    {"elifndef", Kind::elif, "!defined "},
    {"else", Kind::else_},
    {"endif", Kind::endif},
    {"include", Kind::include},
    {"include_next", Kind::include_next},
    {"line", Kind::line},
    {"pragma", Kind::pragma},
};

void read_operand(std::string_view line, Lexer& lexer, Directive& directive) {
  Token token = lexer.next();
  const char first = token.text.empty() ? '\0' : token.text.front();
  if ((directive.kind == Kind::include || directive.kind == Kind::include_next) &&
      (first == '<' || first == '"')) {
    // A header's name is one token: nothing inside it starts a comment or escapes a quote.
    const std::size_t close = line.find(first == '<' ? '>' : '"', token.offset + 1);
    directive.operand =
        line.substr(token.offset, close == std::string_view::npos ? 1 : close + 1 - token.offset);
    return;
  }
  for (std::size_t previous_end = token.offset; token.kind != TokenKind::end; token = lexer.next()) {
    directive.operand.append(token.offset != previous_end ? " " : "").append(token.text);
    previous_end = token.offset + token.text.size();
  }
}

void classify_pragma(Directive& pragma) {
  const std::vector<Token> words = tokenize(pragma.operand);
  if (!words.empty() && words[0].text == "once") {
    pragma.kind = Kind::once;
  } else if (words.size() > 2 && words[0].text == "pop_macro" && words[2].text.front() == '"') {
    pragma.kind = Kind::pop_macro;
    pragma.operand = std::string{words[2].text.substr(1, words[2].text.size() - 2)};
  }
}

Directive read_directive(std::string_view text) {
  const std::string line = unspliced(text.substr(text.front() == '#' ? 1 : 2));
  Lexer lexer{line, Lexer::Text::fragment};
  const Token name = lexer.next();
  Directive directive;
  directive.name = name.text;
  for (const DirectiveSpelling& spelling : directive_spellings) {
    if (name.text == spelling.name) {
      directive.kind = spelling.kind;
      directive.operand = spelling.operand_prefix;
    }
  }
  if (name.kind == TokenKind::number) {  // # 12 "file"
    directive.kind = Kind::line;
    directive.operand = directive.name + ' ';
  }
  read_operand(line, lexer, directive);
  if (directive.kind == Kind::pragma) {
    classify_pragma(directive);
  }
  return directive;
}

}  // namespace

std::vector<Directive> read_directives(std::string_view text, Lexer& lexer) {
  std::vector<Directive> directives;
  std::size_t branch = Directive::none;
  LineCounter lines{text};
  for (Token token = lexer.next_directive(); token.kind != TokenKind::end; token = lexer.next_directive()) {
    const std::size_t place = directives.size();
    Directive& directive = directives.emplace_back(read_directive(token.text));
    directive.begin = lexer.line_start();
    directive.end = std::min(token.offset + token.text.size() + 1, text.size());
    directive.line = lines.line_at(directive.begin);
    directive.next_line = lines.line_at(directive.end);
    directive.branch = branch;
    if (directive.ends_branch() && branch != Directive::none) {
      directives[branch].branch_end = place;
    }
    branch = branch_after(directives, place);
  }
  return directives;
}

std::vector<Directive> read_directives(std::string_view text) {
  Lexer lexer{text};
  return read_directives(text, lexer);
}

std::size_t branch_after(const std::vector<Directive>& directives, std::size_t place) {
  if (directives[place].starts_branch()) {
    return place;
  }
  while (place != Directive::none && directives[place].ends_branch()) {
    place = directives[place].branch;
  }
  return place == Directive::none ? place : directives[place].branch;
}

std::string_view macro_name(std::string_view operand) {
  return Lexer{operand, Lexer::Text::fragment}.next().text;
}

MacroDefinition::MacroDefinition(std::string_view operand) {
  Lexer lexer{operand, Lexer::Text::fragment};
  name = lexer.next().text;
  has_parameters = operand.substr(name.size(), 1) == "(";
  Token token = lexer.next();
  for (Token before; has_parameters && token.kind != TokenKind::end && before.text != ")";) {
    is_variadic = is_variadic || token.text == "...";
    if (token.kind == TokenKind::identifier) {
      parameters.push_back(token.text);
    } else if (token.text == "..." && before.kind != TokenKind::identifier) {
      parameters.emplace_back("__VA_ARGS__");
    }
    before = std::exchange(token, lexer.next());
  }
  for (; token.kind != TokenKind::end; token = lexer.next()) {
    body.push_back(token);
  }
}

bool MacroDefinition::is_parameter(std::string_view word) const {
  return std::find(parameters.begin(), parameters.end(), word) != parameters.end();
}

std::vector<std::string_view> MacroDefinition::free_names() const {
  std::vector<std::string_view> names;
  for (const Token& token : body) {
    if (token.kind == TokenKind::identifier && !is_parameter(token.text)) {
      names.push_back(token.text);
    }
  }
  return names;
}

bool MacroDefinition::pastes() const {
  return std::any_of(body.begin(), body.end(),
                     [](const Token& token) { return token.text == "##" || token.text == "%:"; });
}

}  // namespace openclkit::generator
