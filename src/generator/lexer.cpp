#include "generator/lexer.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace openclkit::generator {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// A table, for tests that run on every byte of a source.
class CharacterSet {
 public:
  explicit constexpr CharacterSet(std::string_view characters, bool with_non_ascii = false) {
    for (std::size_t byte = 0x80; byte < table_.size(); ++byte) {
      table_[byte] = with_non_ascii;
    }
    for (const char c : characters) {
      table_[static_cast<unsigned char>(c)] = 1;
    }
  }

  bool has(char c) const { return entry(c) != 0; }

  // The size of the text if there is none.
  std::size_t find_in(std::string_view text, std::size_t from) const {
    const char* const c = text.data();
    while (from + 4 <= text.size() &&
           (entry(c[from]) | entry(c[from + 1]) | entry(c[from + 2]) | entry(c[from + 3])) == 0) {
      from += 4;
    }
    while (from < text.size() && !has(c[from])) {
      ++from;
    }
    return from;
  }

 private:
  unsigned char entry(char c) const { return table_[static_cast<unsigned char>(c)]; }

  std::array<unsigned char, 256> table_{};
};

constexpr CharacterSet blanks{" \t\f\v\r"};
constexpr CharacterSet ascii_word{"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$"};
constexpr CharacterSet second_of_punctuators{"<>.=+-&|#%:?\\"};
constexpr CharacterSet first_of_alternative_spellings{"<%?\\"};
constexpr CharacterSet directive_stops{"\n/\"'\\"};
constexpr CharacterSet bracket_stops{"\n/\"'\\(){}%?"};
constexpr CharacterSet run_stops{"\n/\"'\\\t\f\v\r", true};

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

using support::is_ascii;

bool is_bracket(char c) {
  return c == '(' || c == ')' || c == '{' || c == '}';
}

char at(std::string_view text, std::size_t position) {
  return position < text.size() ? text[position] : '\0';
}

// Clang takes Unicode's spaces, which come with pasted text, for blanks.
std::size_t after_wide_blank(std::string_view text, std::size_t position) {
  const std::string_view two = text.substr(position, 2);
  const std::string_view three = text.substr(position, 3);
  if (is_one_of(two, {"\xC2\x85", "\xC2\xA0"})) {
    return position + 2;
  }
  const bool is_blank = (three >= "\xE2\x80\x80" && three <= "\xE2\x80\x8A") ||
                        is_one_of(three, {"\xE1\x9A\x80", "\xE1\xA0\x8E", "\xE2\x80\xA8", "\xE2\x80\xA9",
                                          "\xE2\x80\xAF", "\xE2\x81\x9F", "\xE3\x80\x80"});
  return is_blank ? position + 3 : position;
}

bool is_word_at(std::string_view text, std::size_t position) {
  const char c = at(text, position);
  return ascii_word.has(c) || (!is_ascii(c) && after_wide_blank(text, position) == position);
}

// Compilers allow blanks between the backslash and the newline.
std::size_t after_splices(std::string_view text, std::size_t position) {
  while (at(text, position) == '\\') {
    std::size_t newline = position + 1;
    while (blanks.has(at(text, newline))) {
      ++newline;
    }
    if (at(text, newline) != '\n') {
      break;
    }
    position = newline + 1;
  }
  return position;
}

bool is_spliced(std::string_view text, std::size_t newline) {
  while (newline > 0 && blanks.has(text[newline - 1])) {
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

// C++'s R"x(...)x", or npos. With a directive inside, it is a wrapping that only the host's compiler sees.
std::size_t end_of_raw_string(std::string_view text, std::size_t quote) {
  constexpr std::size_t longest_delimiter = 16;
  constexpr std::size_t longest_string = 65536;
  const std::string_view rest = text.substr(quote + 1, longest_string);
  const std::size_t open = rest.substr(0, longest_delimiter + 1).find_first_of("( \"\n");
  if (open == npos || rest[open] != '(') {
    return npos;
  }
  const std::string closing = ')' + std::string{rest.substr(0, open)} + '"';
  const std::size_t close = rest.find(closing);
  const bool has_directive = rest.find('#', rest.find('\n')) < close;
  return close == npos || has_directive ? npos : quote + 1 + close + closing.size();
}

std::size_t end_of_literal(std::string_view text, std::size_t quote) {
  if (quote > 0 && text[quote] == '"' && text[quote - 1] == 'R' && !ascii_word.has(at(text, quote - 2))) {
    if (const std::size_t end = end_of_raw_string(text, quote); end != npos) {
      return end;
    }
  }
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

bool continues_number(std::string_view text, std::size_t position, char last) {
  const char c = at(text, position);
  const bool is_exponent = last == 'e' || last == 'E' || last == 'p' || last == 'P';
  return c == '.' || ((c == '+' || c == '-') && is_exponent) ||
         (c == '\'' && ascii_word.has(at(text, position + 1)));  // C++'s 1'000
}

std::size_t end_of_word(std::string_view text, std::size_t start, bool is_number) {
  std::size_t end = start + 1;
  while (true) {
    while (ascii_word.has(at(text, end))) {
      ++end;
    }
    const std::size_t next = after_splices(text, end);
    if (!is_word_at(text, next) && !(is_number && continues_number(text, next, text[end - 1]))) {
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
  static constexpr std::string_view spellings[] = {
      "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
      "*=",  "/=",  "%=",  "+=", "-=", "&=", "^=", "|=", "##", "<%", "%>", "<:", "%:", "??"};
  if (second_of_punctuators.has(at(text, start + 1))) {
    for (const std::string_view spelling : spellings) {
      const std::size_t end = spelling[0] == text[start] ? end_of_spelling(text, start, spelling) : npos;
      if (end != npos) {
        return end;
      }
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
    return take(TokenKind::directive, end_of_directive());
  }
  const char c = text_[position_];
  if (is_digit(c) || (c == '.' && is_digit(at(text_, position_ + 1)))) {
    return take(TokenKind::number, end_of_word(text_, position_, true));
  }
  if (ascii_word.has(c) || !is_ascii(c)) {
    return take(TokenKind::identifier, end_of_word(text_, position_, false));
  }
  if (c == '"' || c == '\'') {
    return take(TokenKind::literal, end_of_literal(text_, position_));
  }
  return take(TokenKind::punctuator, end_of_punctuator(text_, position_));
}

Token Lexer::skip(bool to_bracket) {
  const CharacterSet& stops = to_bracket ? bracket_stops : directive_stops;
  while (true) {
    if (first_on_line_) {
      skip_blanks();
    }
    if (position_ >= text_.size() || at_directive()) {
      return next();
    }
    const std::size_t stop = stops.find_in(text_, position_);
    const char c = at(text_, stop);
    first_on_line_ = c == '\n';
    if (is_bracket(c)) {
      position_ = stop;
      return take(TokenKind::punctuator, stop + 1);
    }
    if (c == '/' || c == '\n' || stop == text_.size()) {
      position_ = c == '/' ? std::max(end_of_comment(stop), stop + 1) : stop;
      continue;
    }
    // Any other stop may lie within a token.
    while (position_ <= stop) {
      const Token token = next();
      if (token.kind == TokenKind::end || token.kind == TokenKind::directive ||
          (to_bracket && (is_bracket(token.text[0]) || is_alternative_spelling(token.text)))) {
        return token;
      }
    }
  }
}

Token Lexer::next_run() {
  Token run = next();
  if (run.kind == TokenKind::directive || run.kind == TokenKind::literal) {
    return run;
  }
  std::size_t end = position_;
  while (end + 1 < text_.size() && !run_stops.has(text_[end]) &&
         (text_[end] != ' ' || text_[end + 1] != ' ')) {
    ++end;
  }
  if (end > position_ && text_[end - 1] == ' ') {
    position_ = end - 1;
  } else if (at(text_, end) == '\n') {
    position_ = end;
  } else {
    while (position_ < end) {  // it may end within a token
      next();
    }
  }
  run.text = text_.substr(run.offset, position_ - run.offset);
  return run;
}

void Lexer::seek(std::size_t offset) {
  position_ = line_start_ = std::min(offset, text_.size());
  first_on_line_ = position_ == 0 || (text_[position_ - 1] == '\n' && !is_spliced(text_, position_ - 1));
}

Token Lexer::take(TokenKind kind, std::size_t end) {
  const Token token{kind, {text_.data() + position_, end - position_}, position_};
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
    if (blanks.has(c)) {
      ++next;
    } else if (c == '\n') {
      line_start_ = ++next;
      first_on_line_ = true;
    } else if (c == '/') {
      next = end_of_comment(position_);
    } else if (c == '\\') {
      next = after_splices(text_, position_);
    } else if (!is_ascii(c)) {
      next = after_wide_blank(text_, position_);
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
    const std::size_t end = end_of_line(text_, second);
    if (const std::size_t splice = find_ambiguous_splice(text_.substr(slash, end - slash)); splice != npos) {
      ambiguous_splice_ = std::min(ambiguous_splice_, slash + splice);
    }
    return end;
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

std::size_t Lexer::end_of_directive() {
  std::size_t end = end_of_line(text_, position_);
  const std::string_view line = text_.substr(position_, end - position_);
  if (line.find('/') == npos || is_free_text(line)) {
    return end;
  }
  // A comment may carry it on to later lines.
  for (std::size_t position = position_; position < end;) {
    const char c = text_[position];
    if (c == '"' || c == '\'') {
      position = end_of_literal(text_, position);
    } else if (ascii_word.has(c)) {
      position = end_of_word(text_, position, is_digit(c));
    } else {
      position = std::max(c == '/' ? end_of_comment(position) : 0, position + 1);
    }
    end = position > end ? end_of_line(text_, position) : end;
  }
  return end;
}

std::vector<Token> tokenize(std::string_view fragment) {
  std::vector<Token> tokens;
  Lexer lexer{fragment, Lexer::Text::fragment};
  for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
    tokens.push_back(token);
  }
  return tokens;
}

bool mentions(std::string_view text, std::string_view word) {
  Lexer lexer{text, Lexer::Text::fragment};
  Token token = lexer.next();
  while (token.kind != TokenKind::end && token.text != word) {
    token = lexer.next();
  }
  return token.kind != TokenKind::end;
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

std::size_t find_ambiguous_splice(std::string_view text) {
  for (std::size_t slash = text.find('\\', 1); slash != npos; slash = text.find('\\', slash + 1)) {
    if (is_ascii(text[slash - 1]) || after_splices(text, slash) == slash) {
      continue;
    }
    const std::size_t next = text.find_first_not_of(" \t\f\v", text.find('\n', slash) + 1);
    if (next != npos && text[next] != '\n' && text.substr(next, 2) != "//") {
      return slash;
    }
  }
  return npos;
}

// #error is not among them: where it is skipped, which is wherever the text compiles, /* opens a comment.
bool is_free_text(std::string_view directive) {
  Lexer lexer{directive, Lexer::Text::fragment};
  lexer.next();
  const std::string name = unspliced(lexer.next().text);
  return name == "warning" || (name == "pragma" && lexer.next().text == "mark");
}

bool is_alternative_spelling(std::string_view token) {
  if (!first_of_alternative_spellings.has(at(token, 0))) {
    return false;
  }
  const std::initializer_list<std::string_view> spellings{"<%", "%>", "<:", "%:", "??", "\\"};
  return at(token, 1) == '\\' ? is_one_of(unspliced(token), spellings) : is_one_of(token, spellings);
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) &&
         std::all_of(text.begin(), text.end(), [](char c) { return ascii_word.has(c) || !is_ascii(c); });
}

}  // namespace openclkit::generator
