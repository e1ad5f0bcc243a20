#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "generator/lexer.hpp"
#include "generator/signatures/outline.hpp"

namespace openclkit::generator {

enum class Liveness { dead, unknown, live };

enum class DirectiveRole { opens, switches, closes, other };

// Follows a text's directives as far as that takes no macro expansion, and notes their macros in an outline.
class DirectiveTracker {
 public:
  DirectiveTracker(Outline& outline, std::string_view assumed_macros);

  // `rest` is a lexer just past the directive.
  DirectiveRole follow(const Token& directive, const Lexer& rest);

  Liveness liveness() const { return branches_.empty() ? Liveness::live : branches_.back().current; }
  bool under_pragma_pack() const { return packs_ > 0; }

 private:
  struct Branch {
    Liveness current;
    Liveness others;  // at best, of the #elif and #else that follow
  };

  Branch first_branch(const DirectiveParts& parts, const Lexer& rest) const;
  Branch if_not_defined(std::string_view name, Lexer rest) const;
  void define(const std::string& operand);
  bool follow_pragma(const std::string& operand);

  Outline& outline_;
  std::vector<Branch> branches_;
  std::unordered_set<std::string_view> certainly_defined_;
  std::size_t packs_ = 0;
};

}  // namespace openclkit::generator
