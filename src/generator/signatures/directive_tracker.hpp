#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "generator/includes/branches.hpp"
#include "generator/lexer.hpp"
#include "generator/signatures/outline.hpp"

namespace openclkit::generator {

enum class DirectiveRole { opens, switches, closes, other };

// Follows a text's directives as far as that takes no preprocessor, and notes their macros and gaps in an
// outline.
class DirectiveTracker {
 public:
  DirectiveTracker(Outline& outline, std::string_view assumed_macros);

  // `rest` is a lexer just past the directive.
  DirectiveRole follow(const Token& directive, const Lexer& rest);

  // Says that the skeleton has something in the current branch. A conditional with nothing in it is left out,
  // so a test such as `#if 64 % TILE` of a run-time macro cannot stop the preprocessor.
  void keep_branch() { ++kept_; }

  Truth is_live() const { return branches_.is_live(); }
  bool under_pragma_pack() const { return packs_ > 0; }

 private:
  struct Conditional {
    std::size_t gap;
    std::size_t kept_before;
  };

  void open(const Token& directive, const DirectiveParts& parts, const Lexer& rest);
  void close(const Token& directive);
  bool follow_definition(DirectiveParts parts);
  bool follow_pragma(const std::string& operand);
  void note_macro(std::string_view operand);
  std::string_view condition_of(const DirectiveParts& parts);
  std::string_view hold(std::string text);

  Outline& outline_;
  Branches branches_;
  std::vector<Conditional> open_;
  std::size_t kept_ = 0;
  std::size_t packs_ = 0;
};

}  // namespace openclkit::generator
