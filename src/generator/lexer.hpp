#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Splits C text, with "\n" line ends, into preprocessing tokens. It accepts any bytes and never throws.
namespace openclkit::generator {

enum class TokenKind {
  identifier,
  number,
  literal,     // a string or character constant; an unterminated one ends with its line
  punctuator,  // the longest operator that matches, or any other single byte
  directive,   // a whole logical line, from its '#' up to but not including its last newline
  end,
};

struct Token {
  TokenKind kind = TokenKind::end;
  std::string_view text;  // a view of the lexer's text, so it may hold backslash-newlines: see unspliced()
  std::size_t offset = 0;
};

class Lexer {
 public:
  // In a fragment, such as the inside of a directive, '#' is only a punctuator.
  enum class Text { file, fragment };

  explicit Lexer(std::string_view text, Text kind = Text::file);

  Token next();
  // These two pass over everything else several times faster than next() does.
  Token next_directive();
  Token next_directive_or_brace();

  // Where the logical line of the last directive begins, before any blanks and comments.
  std::size_t line_start() const { return line_start_; }
  // Where a comment that ran to the end of the text began, or npos.
  std::size_t unterminated_comment() const { return unterminated_comment_; }

 private:
  Token skip_to_directive(bool or_brace);
  void move_to(std::size_t stop);
  Token take(TokenKind kind, std::size_t end);
  bool at_directive() const;
  void skip_blanks();
  std::size_t end_of_comment(std::size_t slash);
  std::size_t end_of_directive(std::size_t from);

  std::string_view text_;
  bool has_directives_;
  std::size_t position_ = 0;
  std::size_t line_start_ = 0;
  bool first_on_line_ = true;
  std::size_t unterminated_comment_ = std::string_view::npos;
};

// The tokens of a fragment, without the end token.
std::vector<Token> tokenize(std::string_view fragment);

// The text without its backslash-newlines.
std::string unspliced(std::string_view text);

bool is_identifier(std::string_view text);

struct DirectiveParts {
  std::string name;     // "define"
  std::string operand;  // the rest on one line, trimmed, with a space for each comment
};

DirectiveParts split_directive(std::string_view directive);

}  // namespace openclkit::generator
