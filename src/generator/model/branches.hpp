#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "generator/model/conditions.hpp"
#include "generator/model/directive.hpp"

namespace openclkit::generator {

// Follows conditionals and definitions through the text, to tell what is live under every set of -D options,
// under some, or under none. The one assumption is that no option sets a header's own guard.
class Branches {
 public:
  using Judge = std::function<Truth(std::string_view condition, const MacroStates& macros)>;

  explicit Branches(Judge judge) : judge_{std::move(judge)} {}

  Truth is_live() const { return open_.empty() ? Truth::yes : open_.back().is_live; }
  const MacroStates& macros() const { return macros_; }

  // The operand is the directive's own, or what replaces it. It must outlive this.
  void follow(Directive::Kind kind, std::string_view operand);
  // `#ifndef guard`, around a header that may be on the include stack already.
  void open_guard(std::string_view guard, bool reentered);
  // For a macro that may have any definition or none.
  void forget(std::string_view name);

 private:
  struct Conditional {
    Truth outside = Truth::yes;  // whether the conditional is reached
    Truth is_live = Truth::no;   // whether its current branch is
    bool exhausted = false;      // one of the branches so far is taken if it is reached
    std::size_t checkpoint = 0;
    std::vector<DefinedTest> failed_tests;
    std::vector<MacroStates::Changes> outcomes;
    std::string_view guard;
  };

  void next_branch(std::string_view condition);
  void close();
  void define(std::string_view operand);
  void push();
  void enter(Truth truth, const std::optional<DefinedTest>& test);
  void leave();
  void assume(const DefinedTest& test);
  void record_companions(std::string_view guard);

  Judge judge_;
  MacroStates macros_;
  std::vector<Conditional> open_;
  std::set<std::string_view> guards_;
  // Wherever a guard is defined, so are these others. Without this, a diamond of headers that was first
  // included in a conditional would grow exponentially when it is included again.
  std::map<std::string_view, std::set<std::string_view>> companions_;
  bool guards_are_tampered_with_ = false;
};

}  // namespace openclkit::generator
