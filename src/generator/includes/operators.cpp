#include "generator/includes/operators.hpp"

#include <algorithm>
#include <cstring>
#include <string_view>
#include <utility>

#include "generator/lexer.hpp"
#include "generator/model/line_counter.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

using Kind = Directive::Kind;
constexpr std::string_view pop_word = "pop_macro";

// Few files have any, and this is many times faster than reading the tokens.
bool may_have_operators(const std::string& text) {
  const auto holds = [&text](const char* word) { return std::strstr(text.c_str(), word) != nullptr; };
  return holds("once") || holds("pop_macro") || holds("__INCLUDE_LEVEL__") || holds("__has_embed");
}

bool is_once_literal(const Token& token) {
  return token.text.front() == '"' && macro_name(token.text.substr(1)) == "once";
}

// From pop_macro("NAME") or pop_macro(\"NAME\").
Directive read_pop(std::string_view text) {
  const std::size_t start = std::min(text.find_first_not_of(" \t(\\\"", pop_word.size()), text.size());
  const std::string_view name = text.substr(start, text.find_first_of("\\\"", start) - start);
  if (text[start - 1] == '"' && is_identifier(name)) {
    return {Kind::may_pop_macro, std::string{name}};
  }
  return {Kind::refused,
          "a pop_macro whose name comes from a macro cannot be embedded, since it may undo an include guard. "
          "Write #pragma pop_macro(\"NAME\")."};
}

class OperatorReader {
 public:
  explicit OperatorReader(SourceFile& file) : file_{file}, lines_{file.text} {}

  std::vector<Directive> read() {
    Lexer lexer{file_.text};
    auto directive = file_.directives.begin();
    for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
      if (token.kind != TokenKind::directive) {
        read_token(token, false);
      } else if (const Directive& whole = *directive++; whole.kind == Kind::define || whole.has_condition()) {
        for (Token inner : tokenize(token.text)) {
          inner.offset += token.offset;
          read_token(inner, whole.kind == Kind::define);
        }
      }
    }
    return std::move(found_);
  }

 private:
  void read_token(const Token& token, bool in_macro) {
    const std::string_view rest = std::string_view{file_.text}.substr(token.offset);
    const bool in_pragma = before_[0].text == "_Pragma" && before_[1].text == "(";
    if (in_pragma && is_once_literal(token)) {
      read_once(before_[0].offset, token.offset + token.text.size());
    } else if (is_once_literal(token) ||
               (token.text == "once" && (before_[0].text == "define" || before_[1].text == "("))) {
      const bool is_argument = token.text == "once" && before_[1].text == "(";
      add({Kind::may_be_once, std::string{is_argument ? before_[0].text : ""}}, token.offset);
    } else if (token.text == pop_word) {
      add(read_pop(rest), token.offset);
    } else if (starts_with(token.text, "\"pop_macro")) {
      add(read_pop(rest.substr(1)), token.offset);
    } else if (token.text == "__INCLUDE_LEVEL__") {
      add({in_macro ? Kind::refused : Kind::refused_in_header,
           "__INCLUDE_LEVEL__ cannot be embedded: the driver gets one text, in which it is always 0. Use a "
           "macro of your own."},
          token.offset);
    } else if (token.text == "(" && before_[1].text == "__has_embed" && before_[0].text != "define") {
      add({Kind::refused, "__has_embed cannot be embedded: the driver has no files to look for."},
          token.offset);
    }
    before_[0] = std::exchange(before_[1], token);
  }

  void read_once(std::size_t start, std::size_t after_literal) {
    const std::string_view text = file_.text;
    const std::size_t begin = text.rfind('\n', start) + 1;
    const std::size_t end = text.find('\n', after_literal) + 1;
    const bool is_alone = text.find_first_not_of(" \t", begin) == start &&
                          tokenize(text.substr(start, end - start)).size() == 4 &&
                          text.substr(start, end - start).find("/*") == std::string_view::npos &&
                          (begin < 2 || text[begin - 2] != '\\');
    if (!is_alone) {
      add({Kind::refused, misplaced_once}, start);
      return;
    }
    found_.push_back({Kind::once, {}, begin, end, lines_.line_at(begin), lines_.line_at(end)});
  }

  // It takes no room, and stands before the next directive or the one that holds it: that is still its
  // branch.
  void add(Directive directive, std::size_t offset) {
    const auto next = std::partition_point(file_.directives.begin(), file_.directives.end(),
                                           [offset](const Directive& other) { return other.end <= offset; });
    const bool is_last = next == file_.directives.end();
    directive.line = lines_.line_at(offset);
    directive.begin = directive.end = is_last ? file_.text.size() : next->begin;
    directive.next_line = is_last ? directive.line : next->line;
    found_.push_back(std::move(directive));
  }

  SourceFile& file_;
  LineCounter lines_;
  Token before_[2];
  std::vector<Directive> found_;
};

}  // namespace

void add_operators(SourceFile& file) {
  if (!may_have_operators(file.text)) {
    return;
  }
  const std::vector<Directive> operators = OperatorReader{file}.read();
  file.directives.insert(file.directives.begin(), operators.begin(), operators.end());
  std::stable_sort(file.directives.begin(), file.directives.end(),
                   [](const Directive& a, const Directive& b) { return a.begin < b.begin; });
}

}  // namespace openclkit::generator
