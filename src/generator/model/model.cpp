#include "generator/model/model.hpp"

#include <algorithm>

#include "generator/model/branches.hpp"
#include "generator/model/declaration_reader.hpp"
#include "generator/model/uses.hpp"

namespace openclkit::generator {
namespace {

// The macro of an #ifndef that starts by defining it, as a guard or a default does.
std::string_view guard_opened_by(const std::vector<Directive>& directives, std::size_t place) {
  const std::optional<DefinedTest> test =
      directives[place].name == "ifndef" ? as_defined_test(directives[place].operand) : std::nullopt;
  do {
    ++place;
  } while (test && place < directives.size() && directives[place].kind == Directive::Kind::line);
  const bool defines_it = test && place < directives.size() &&
                          directives[place].kind == Directive::Kind::define &&
                          macro_name(directives[place].operand) == test->macro;
  return defines_it ? test->macro : std::string_view{};
}

}  // namespace

Model::Model(std::string_view text, std::string_view external_macros)
    : text_{text},
      external_{read_directives(external_macros)},
      directives_{read_directives(text)},
      is_disabled_{find_disabled_branches(directives_)},
      macros_{external_, directives_} {
  judge_branches();
  DeclarationReader{*this}.read();
}

std::vector<Token> Model::tokens(std::string_view part) const {
  std::vector<Token> tokens;
  const std::size_t end = offset_of(part) + part.size();
  Lexer lexer{text_.substr(0, end)};
  lexer.seek(offset_of(part));
  for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
    if (token.kind == TokenKind::directive) {
      leave_directive(directive_at(token.offset), lexer);
    } else {
      unsplice(token);
    }
    tokens.push_back(token);
  }
  return tokens;
}

std::vector<Token> Model::code(std::string_view part, std::string_view block) const {
  const std::size_t block_begin = block.empty() ? part.size() : offset_of(block) - offset_of(part);
  std::vector<Token> code = tokens(part.substr(0, block_begin));
  const std::vector<Token> rest = tokens(part.substr(block_begin + block.size()));
  code.insert(code.end(), rest.begin(), rest.end());
  const auto is_directive = [](const Token& token) { return token.kind == TokenKind::directive; };
  code.erase(std::remove_if(code.begin(), code.end(), is_directive), code.end());
  return code;
}

std::vector<std::vector<Token>> Model::parameters(const Function& function) const {
  const std::vector<Token> head = code(function.head);
  std::vector<std::vector<Token>> parameters;
  for (std::size_t i = 0; i + 1 < head.size(); i = closing_bracket(head, i) + 1) {
    if (head[i].text == function.name && head[i + 1].text == "(") {
      parameters = split_list(head, i + 1);
    }
  }
  return parameters;
}

std::size_t Model::directive_at(std::size_t offset) const {
  const auto next = std::partition_point(directives_.begin(), directives_.end(),
                                         [offset](const Directive& other) { return other.begin <= offset; });
  return static_cast<std::size_t>(next - directives_.begin()) - 1;  // wraps around to none
}

std::size_t Model::branch_at(std::size_t offset) const {
  const std::size_t place = directive_at(offset);
  return place == Directive::none ? place : branch_after(directives_, place);
}

Truth Model::is_live(std::size_t offset) const {
  const std::size_t place = directive_at(offset);
  return place == Directive::none ? Truth::yes : is_live_after_[place];
}

void Model::judge_branches() {
  Branches branches{[](std::string_view condition, const MacroStates& macros) {
    return evaluate_condition(condition, macros).value_or(Truth::unknown);
  }};
  for (const Directive& definition : external_) {
    branches.forget(macro_name(definition.operand));
  }
  for (std::size_t i = 0; i < directives_.size(); ++i) {
    if (const std::string_view guard = guard_opened_by(directives_, i); !guard.empty()) {
      branches.open_guard(guard, false);
    } else {
      branches.follow(directives_[i].kind, directives_[i].operand);
    }
    is_live_after_.push_back(branches.is_live());
  }
}

void Model::leave_directive(std::size_t place, Lexer& lexer) const {
  if (is_disabled_[place]) {
    lexer.seek(directives_[directives_[place].branch_end].begin);
  }
}

void Model::unsplice(Token& token) const {
  if (std::find(token.text.begin(), token.text.end(), '\n') != token.text.end()) {
    token.text = spellings_.emplace_back(unspliced(token.text));
  }
}

}  // namespace openclkit::generator
