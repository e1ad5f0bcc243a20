#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "generator/lexer.hpp"

namespace openclkit::generator {

// A declaration that the reader does not understand. what() ends up in the generated header.
class Unreadable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Walks a stretch of tokens. Whatever takes a token that is not there throws Unreadable.
class TokenCursor {
 public:
  explicit TokenCursor(const std::vector<Token>& tokens);

  bool at_end() const { return next_ == end_; }
  // Empty at the end.
  std::string_view peek() const { return at_end() ? std::string_view{} : next_->text; }
  const Token& current() const { return *next_; }
  bool at(TokenKind kind) const { return !at_end() && next_->kind == kind; }

  std::string_view take();
  bool accept(std::string_view text);
  void expect(std::string_view text);
  void expect_end() const;
  [[noreturn]] void reject() const;

  // At an opening bracket: passes the closing one, and returns what lies between them.
  TokenCursor take_group();
  // Passes the next separator outside brackets, or the end, and returns what lies before it.
  TokenCursor take_until(std::string_view separator);

  // A cursor at the same place for a recursive step, which is refused past a fixed depth.
  TokenCursor deeper() const;
  void resume_after(const TokenCursor& other) { next_ = other.next_; }

 private:
  const Token* next_;
  const Token* end_;
  int depth_ = 0;
};

}  // namespace openclkit::generator
