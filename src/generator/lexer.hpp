#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// Splits C text, with "\n" line ends, into preprocessing tokens, as clang does. It accepts any bytes and
// never throws.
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
  // These three are several times faster than next().
  Token next_directive() { return skip(false); }
  // A parenthesis, a brace, a directive or an alternative spelling.
  Token next_bracket() { return skip(true); }
  // The next token, and with it any that follow with at most one space between them.
  Token next_run();

  // Goes on from a token's offset, or from the start of a line.
  void seek(std::size_t offset);

  // Where the logical line of the last directive begins, before any blanks and comments.
  std::size_t line_start() const { return line_start_; }
  // Where a comment that ran to the end of the text began, or npos.
  std::size_t unterminated_comment() const { return unterminated_comment_; }
  // The first result of find_ambiguous_splice in a // comment, or npos.
  std::size_t ambiguous_splice() const { return ambiguous_splice_; }

 private:
  Token skip(bool to_bracket);
  Token take(TokenKind kind, std::size_t end);
  bool at_directive() const;
  void skip_blanks();
  std::size_t end_of_comment(std::size_t slash);
  std::size_t end_of_directive();

  std::string_view text_;
  bool has_directives_;
  std::size_t position_ = 0;
  std::size_t line_start_ = 0;
  bool first_on_line_ = true;
  std::size_t unterminated_comment_ = std::string_view::npos;
  std::size_t ambiguous_splice_ = std::string_view::npos;
};

// The tokens of a fragment, without the end token.
std::vector<Token> tokenize(std::string_view fragment);

// Whether the word is among the text's tokens, or among those of its directives.
bool mentions(std::string_view text, std::string_view word);

// The text without its backslash-newlines.
std::string unspliced(std::string_view text);

// In GBK, Big5 and Shift JIS a character's second byte can be that of a backslash. This finds a backslash
// that follows a byte above 127 and joins a line of code to its own; npos if there is none.
std::size_t find_ambiguous_splice(std::string_view text);

// Whether this is the start of a directive in which clang takes /* for plain text, such as #warning.
bool is_free_text(std::string_view directive);

// A digraph, the start of a trigraph, or the backslash of a universal character name. None is translated.
bool is_alternative_spelling(std::string_view token);

bool is_identifier(std::string_view text);

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  for (const std::string_view other : words) {
    if (word == other) {
      return true;
    }
  }
  return false;
}

}  // namespace openclkit::generator
