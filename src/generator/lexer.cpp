#include "generator/lexer.hpp"

#include <algorithm>

#include "generator/character_set.hpp"

namespace openclkit::generator {
namespace {

constexpr std::size_t npos = std::string_view::npos;

constexpr CharacterSet blanks{" \t\f\v\r"};
constexpr CharacterSet word_characters{"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$",
                                       true};
constexpr CharacterSet directive_stops{"#%/\"'"};
constexpr CharacterSet directive_or_brace_stops{"#%/\"'{}"};
constexpr CharacterSet second_of_punctuators{"<>.=+-&|#\\"};

bool is_blank(char c) {
  return blanks.has(c);
}

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_word(char c) {
  return word_characters.has(c);
}

char at(std::string_view text, std::size_t position) {
  return position < text.size() ? text[position] : '\0';
}

// Compilers allow blanks between the backslash and the newline.
bool starts_splice(std::string_view text, std::size_t position) {
  if (at(text, position) != '\\') {
    return false;
  }
  do {
    ++position;
  } while (is_blank(at(text, position)));
  return at(text, position) == '\n';
}

std::size_t after_splices(std::string_view text, std::size_t position) {
  while (starts_splice(text, position)) {
    position = text.find('\n', position) + 1;
  }
  return position;
}

bool is_spliced(std::string_view text, std::size_t newline) {
  while (newline > 0 && is_blank(text[newline - 1])) {
    --newline;
  }
  return newline > 0 && text[newline - 1] == '\\';
}

std::size_t end_of_line(std::string_view text, std::size_t from) {
  std::size_t newline = text.find('\n', from);
  while (newline != npos && is_spliced(text, newline)) {
    newline = text.find('\n', newline + 1);
  }
  return std::min(newline, text.size());
}

std::size_t end_of_literal(std::string_view text, std::size_t quote) {
  bool escaped = false;
  std::size_t position = after_splices(text, quote + 1);
  while (position < text.size() && text[position] != '\n') {
    if (!escaped && text[position] == text[quote]) {
      return position + 1;
    }
    escaped = !escaped && text[position] == '\\';
    position = after_splices(text, position + 1);
  }
  return position;
}

std::size_t end_of_word(std::string_view text, std::size_t start, bool number) {
  std::size_t end = start + 1;
  while (true) {
    while (is_word(at(text, end))) {
      ++end;
    }
    const std::size_t next = after_splices(text, end);
    const char c = at(text, next);
    const bool sign = (c == '+' || c == '-') && std::string_view{"eEpP"}.find(text[end - 1]) != npos;
    if (!is_word(c) && !(number && (c == '.' || sign))) {
      return end;
    }
    end = next + 1;
  }
}

// npos if the text there is something else.
std::size_t end_of_spelling(std::string_view text, std::size_t position, std::string_view spelling) {
  for (const char c : spelling) {
    position = after_splices(text, position);
    if (at(text, position) != c) {
      return npos;
    }
    ++position;
  }
  return position;
}

std::size_t end_of_punctuator(std::string_view text, std::size_t start) {
  if (!second_of_punctuators.has(at(text, start + 1))) {
    return start + 1;
  }
  for (const std::string_view spelling :
       {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=",
        "&&",  "||",  "*=",  "/=", "%=", "+=", "-=", "&=", "^=", "|=", "##"}) {
    const std::size_t end = end_of_spelling(text, start, spelling);
    if (end != npos) {
      return end;
    }
  }
  return start + 1;
}

}  // namespace

Lexer::Lexer(std::string_view text, Text kind) : text_{text}, has_directives_{kind == Text::file} {}

Token Lexer::next() {
  skip_blanks();
  if (position_ >= text_.size()) {
    return take(TokenKind::end, position_);
  }
  if (at_directive()) {
    return take(TokenKind::directive, end_of_directive(position_));
  }
  const char c = text_[position_];
  if (is_digit(c) || (c == '.' && is_digit(at(text_, position_ + 1)))) {
    return take(TokenKind::number, end_of_word(text_, position_, true));
  }
  if (is_word(c)) {
    return take(TokenKind::identifier, end_of_word(text_, position_, false));
  }
  if (c == '"' || c == '\'') {
    return take(TokenKind::literal, end_of_literal(text_, position_));
  }
  return take(TokenKind::punctuator, end_of_punctuator(text_, position_));
}

Token Lexer::next_directive() {
  return skip_to_directive(false);
}

Token Lexer::next_directive_or_brace() {
  return skip_to_directive(true);
}

// Stops only where a comment, literal or directive can begin, and looks back from there for a line's start.
Token Lexer::skip_to_directive(bool or_brace) {
  const CharacterSet& stops = or_brace ? directive_or_brace_stops : directive_stops;
  while (true) {
    move_to(stops.find_in(text_, position_));
    if (position_ >= text_.size() || at_directive()) {
      return next();
    }
    const char c = text_[position_];
    if (c == '{' || c == '}') {
      return take(TokenKind::punctuator, position_ + 1);
    }
    const std::size_t end = c == '/' ? end_of_comment(position_) : position_;
    first_on_line_ = first_on_line_ && end != position_;
    position_ = c == '"' || c == '\'' ? end_of_literal(text_, position_) : std::max(end, position_ + 1);
  }
}

// Over text that holds no comment or literal.
void Lexer::move_to(std::size_t stop) {
  std::size_t start = stop;
  while (start > position_) {
    const char before = text_[start - 1];
    if (before == '\n' && !is_spliced(text_, start - 1)) {
      line_start_ = start;
      first_on_line_ = true;
      break;
    }
    if (before != '\n' && !is_blank(before) && !starts_splice(text_, start - 1)) {
      first_on_line_ = false;
      break;
    }
    --start;
  }
  position_ = stop;
}

Token Lexer::take(TokenKind kind, std::size_t end) {
  const Token token{kind, text_.substr(position_, end - position_), position_};
  position_ = end;
  first_on_line_ = false;
  return token;
}

bool Lexer::at_directive() const {
  if (!has_directives_ || !first_on_line_) {
    return false;
  }
  return text_[position_] == '#' || (text_[position_] == '%' && at(text_, position_ + 1) == ':');
}

void Lexer::skip_blanks() {
  while (position_ < text_.size()) {
    const char c = text_[position_];
    std::size_t next = position_;
    if (is_blank(c)) {
      ++next;
    } else if (c == '\n') {
      line_start_ = ++next;
      first_on_line_ = true;
    } else if (c == '/') {
      next = end_of_comment(position_);
    } else if (c == '\\') {
      next = after_splices(text_, position_);
    }
    if (next == position_) {
      return;
    }
    position_ = next;
  }
}

// Returns `slash` itself if no comment starts there.
std::size_t Lexer::end_of_comment(std::size_t slash) {
  const std::size_t second = after_splices(text_, slash + 1);
  if (at(text_, second) == '/') {
    return end_of_line(text_, second);
  }
  if (at(text_, second) != '*') {
    return slash;
  }
  for (std::size_t star = text_.find('*', second + 1); star != npos; star = text_.find('*', star + 1)) {
    const std::size_t next = after_splices(text_, star + 1);
    if (at(text_, next) == '/') {
      return next + 1;
    }
  }
  unterminated_comment_ = slash;
  return text_.size();
}

std::size_t Lexer::end_of_directive(std::size_t from) {
  std::size_t position = from;
  while (position < text_.size()) {
    const char c = text_[position];
    if (c == '\n' && !is_spliced(text_, position)) {
      break;
    }
    if (c == '"' || c == '\'') {
      position = end_of_literal(text_, position);
    } else if (c == '/') {
      position = std::max(end_of_comment(position), position + 1);
    } else {
      ++position;
    }
  }
  return position;
}

std::vector<Token> tokenize(std::string_view fragment) {
  std::vector<Token> tokens;
  Lexer lexer{fragment, Lexer::Text::fragment};
  for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
    tokens.push_back(token);
  }
  return tokens;
}

std::string unspliced(std::string_view text) {
  std::string result;
  std::size_t from = 0;
  for (std::size_t slash = text.find('\\'); slash != npos; slash = text.find('\\', from)) {
    const std::size_t next = after_splices(text, slash);
    result += text.substr(from, slash - from + (next == slash ? 1 : 0));
    from = std::max(next, slash + 1);
  }
  result += text.substr(from);
  return result;
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && std::all_of(text.begin(), text.end(), is_word);
}

}  // namespace openclkit::generator
