#include "generator/model/branches.hpp"

#include <algorithm>
#include <utility>

namespace openclkit::generator {

using State = MacroState::State;

void Branches::follow(Directive::Kind kind, std::string_view operand) {
  using Kind = Directive::Kind;
  if (kind == Kind::if_) {
    push();
    next_branch(operand);
  } else if (!open_.empty() && (kind == Kind::elif || kind == Kind::else_)) {
    next_branch(kind == Kind::elif ? operand : "1");
  } else if (!open_.empty() && kind == Kind::endif) {
    close();
  } else if (is_live() == Truth::no) {
    return;
  } else if (kind == Kind::define) {
    define(operand);
  } else if (kind == Kind::undef) {
    forget(macro_name(operand));
    macros_.set(macro_name(operand), {State::undefined});
  } else if (kind == Kind::pop_macro || kind == Kind::may_pop_macro) {
    forget(operand);
    if (kind == Kind::may_pop_macro) {
      macros_.distrust(operand);
    }
  }
}

void Branches::open_guard(std::string_view guard, bool reentered) {
  const State state = macros_.get(guard).state;
  if (guards_.insert(guard).second && macros_.was_ever_set(guard)) {
    companions_[guard] = {};
  }
  push();
  Conditional& conditional = open_.back();
  conditional.guard = guard;
  const auto companions = companions_.find(guard);
  if (companions != companions_.end() && !reentered && !guards_are_tampered_with_) {
    for (const std::string_view companion : companions->second) {
      conditional.failed_tests.push_back({companion, false});
    }
  }
  if (state != State::defined && !conditional.exhausted) {
    enter(state == State::uncertain ? Truth::unknown : Truth::yes, DefinedTest{guard, false});
  }
}

void Branches::next_branch(std::string_view condition) {
  leave();
  Conditional& conditional = open_.back();
  if (conditional.exhausted) {
    return;
  }
  for (const DefinedTest& failed : conditional.failed_tests) {
    assume({failed.macro, !failed.is_defined});
  }
  enter(judge_(condition, macros_), as_defined_test(condition));
}

void Branches::close() {
  if (!open_.back().guard.empty() && open_.back().is_live == Truth::unknown) {
    record_companions(open_.back().guard);
  }
  next_branch("1");
  leave();
  macros_.merge(open_.back().outcomes);
  open_.pop_back();
}

void Branches::define(std::string_view operand) {
  const std::string_view name = macro_name(operand);
  const bool is_guard = guards_.count(name) != 0;
  if (is_guard) {
    const auto owns_it = [name](const Conditional& conditional) { return conditional.guard == name; };
    guards_are_tampered_with_ =
        guards_are_tampered_with_ || std::none_of(open_.begin(), open_.end(), owns_it);
  }
  // What looks like a guard may be a default that -D replaces, so nothing rests on its value.
  macros_.set(name, {State::defined, is_guard ? std::string_view{} : operand});
}

void Branches::forget(std::string_view name) {
  guards_are_tampered_with_ = guards_are_tampered_with_ || guards_.count(name) != 0;
  macros_.set(name, {State::uncertain});
}

void Branches::push() {
  Conditional conditional;
  conditional.outside = is_live();
  conditional.exhausted = conditional.outside == Truth::no;
  conditional.checkpoint = macros_.checkpoint();
  open_.push_back(std::move(conditional));
}

void Branches::enter(Truth truth, const std::optional<DefinedTest>& test) {
  Conditional& conditional = open_.back();
  if (truth == Truth::no) {
    return;
  }
  conditional.exhausted = truth == Truth::yes;
  const bool is_only_branch = conditional.exhausted && conditional.outcomes.empty();
  conditional.is_live = is_only_branch ? conditional.outside : Truth::unknown;
  if (test && truth == Truth::unknown) {
    assume(*test);
    conditional.failed_tests.push_back(*test);
  }
}

void Branches::leave() {
  Conditional& conditional = open_.back();
  const bool is_only_branch = conditional.exhausted && conditional.outcomes.empty();
  if (conditional.is_live != Truth::no && !is_only_branch) {
    conditional.outcomes.push_back(macros_.roll_back(conditional.checkpoint));
  }
  conditional.is_live = Truth::no;
}

void Branches::assume(const DefinedTest& test) {
  const State state = test.is_defined ? State::defined : State::undefined;
  if (macros_.get(test.macro).state != state) {
    macros_.set(test.macro, {state, {}, true});
  }
}

void Branches::record_companions(std::string_view guard) {
  const auto known = companions_.find(guard);
  std::set<std::string_view> companions;
  for (const std::string_view other : known != companions_.end() ? known->second : guards_) {
    if (macros_.get(other).state == State::defined) {
      companions.insert(companions.end(), other);
    }
  }
  companions_[guard] = std::move(companions);
}

}  // namespace openclkit::generator
