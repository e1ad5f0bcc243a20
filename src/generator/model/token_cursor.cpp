#include "generator/model/token_cursor.hpp"

namespace openclkit::generator {
namespace {

constexpr int max_depth = 200;

bool opens(std::string_view text) {
  return text == "(" || text == "[" || text == "{";
}

bool closes(std::string_view text) {
  return text == ")" || text == "]" || text == "}";
}

}  // namespace

TokenCursor::TokenCursor(const std::vector<Token>& tokens)
    : next_{tokens.data()}, end_{tokens.data() + tokens.size()} {}

std::string_view TokenCursor::take() {
  if (at_end()) {
    reject();
  }
  return next_++->text;
}

bool TokenCursor::accept(std::string_view text) {
  if (peek() != text) {
    return false;
  }
  ++next_;
  return true;
}

void TokenCursor::expect(std::string_view text) {
  if (!accept(text)) {
    reject();
  }
}

void TokenCursor::expect_end() const {
  if (!at_end()) {
    reject();
  }
}

void TokenCursor::reject() const {
  if (at_end()) {
    throw Unreadable{"a declaration ends too early"};
  }
  throw Unreadable{"a declaration cannot be read at '" + std::string{peek().substr(0, 80)} + "'"};
}

TokenCursor TokenCursor::take_group() {
  if (!opens(peek())) {
    reject();
  }
  ++next_;
  TokenCursor inside = deeper();
  for (std::size_t open = 1; open > 0;) {
    const std::string_view text = take();
    open += opens(text) ? 1 : 0;
    open -= closes(text) ? 1 : 0;
  }
  inside.end_ = next_ - 1;
  return inside;
}

TokenCursor TokenCursor::take_until(std::string_view separator) {
  TokenCursor before = *this;
  while (!at_end() && peek() != separator) {
    if (opens(peek())) {
      take_group();
    } else {
      ++next_;
    }
  }
  before.end_ = next_;
  accept(separator);
  return before;
}

TokenCursor TokenCursor::deeper() const {
  if (depth_ >= max_depth) {
    throw Unreadable{"a declaration is nested more than 200 deep"};
  }
  TokenCursor cursor = *this;
  ++cursor.depth_;
  return cursor;
}

}  // namespace openclkit::generator
