#include "generator/includes/raw_strings.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "generator/model/line_counter.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

bool opens_raw_string(std::string_view text, std::size_t offset) {
  return starts_with(text.substr(offset), "R\"");
}

// Under an #if, a wrapping may be there for the host's compiler alone.
bool is_wrapped(const SourceFile& file) {
  const std::size_t first = first_code(file.text).offset;
  int depth = file.guard.macro.empty() ? 0 : -1;
  for (const Directive& directive : file.directives) {
    if (directive.begin < first) {
      depth +=
          directive.kind == Directive::Kind::if_ ? 1 : (directive.kind == Directive::Kind::endif ? -1 : 0);
    }
  }
  return depth <= 0 && opens_raw_string(file.text, first);
}

class Unwrapper {
 public:
  explicit Unwrapper(std::string_view text) : text_{text}, lexer_{text} {}

  std::optional<Remark> run() {
    for (Token token = lexer_.next(); token.kind != TokenKind::end; token = lexer_.next()) {
      if (token.kind == TokenKind::directive) {
        keep(token.offset + token.text.size());
        may_join_ = false;
      } else if (opens_raw_string(text_, token.offset)) {
        if (!add_string(token.offset)) {
          return fault(token, "this raw string has no end.");
        }
      } else if (is_one_of(token.text, {",", ";"})) {
        skip(token.offset + 1);
      } else {
        return fault(
            token,
            "this file is wrapped in R\"( )\", so only comments and directives may stand outside the "
            "strings. Move this inside one.");
      }
    }
    keep(text_.size());
    return std::nullopt;
  }

  std::string result;

 private:
  Remark fault(const Token& token, const char* message) const {
    return {LineCounter{text_}.line_at(token.offset), message};
  }

  void keep(std::size_t end) {
    result.append(text_.substr(copied_, end - copied_));
    copied_ = end;
  }

  // Lines and columns stay, unless the text goes on in the middle of a line, as C++ would join it.
  void skip(std::size_t end) {
    const std::size_t last = result.find_last_not_of(" \t");
    const bool joins = may_join_ && last != std::string::npos && result[last] != '\n';
    for (; copied_ < end; ++copied_) {
      if (text_[copied_] == '\n') {
        result += joins ? "\\\n" : "\n";
      } else if (!joins) {
        result += ' ';
      }
    }
  }

  bool add_string(std::size_t start) {
    const std::size_t open = std::min(text_.find_first_of("(\n", start), text_.size() - 1);
    const std::string closing = ')' + std::string{text_.substr(start + 2, open - start - 2)} + '"';
    const std::size_t close = text_.find(closing, open);
    if (text_[open] != '(' || close == std::string_view::npos) {
      return false;
    }
    if (!may_join_) {
      keep(start);
    }
    may_join_ = may_join_ && text_[open + 1] != '\n';
    skip(open + 1);
    keep(close);
    copied_ += closing.size();
    lexer_.seek(copied_);
    may_join_ = true;
    return true;
  }

  std::string_view text_;
  Lexer lexer_;
  std::size_t copied_ = 0;
  bool may_join_ = false;  // a string has ended, and no directive has come since
};

}  // namespace

bool unwrap_raw_strings(SourceFile& file) {
  if (!is_wrapped(file)) {
    return false;
  }
  Unwrapper unwrapper{file.text};
  file.fault = unwrapper.run();
  file.text = std::move(unwrapper.result);
  return true;
}

}  // namespace openclkit::generator
