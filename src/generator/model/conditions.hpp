#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "generator/model/directive.hpp"
#include "generator/model/macro_states.hpp"

// The conditions of #if and #elif.
namespace openclkit::generator {

enum class Truth { no, yes, unknown };

// Unknown if that depends on the driver or its options. Nothing if it calls a macro, or has an error.
std::optional<Truth> evaluate_condition(std::string_view condition, const MacroStates& macros);

// For each directive, whether it starts a branch that is off whatever any macro is, as that of `#if 0`.
std::vector<bool> find_disabled_branches(const std::vector<Directive>& directives);

struct MacroUse {
  std::string_view macro;
  bool is_test = false;  // `defined` is applied to it; or else its value is read
  bool is_negated = false;
};

std::vector<MacroUse> macro_uses(std::string_view condition);

struct DefinedTest {
  std::string_view macro;
  bool is_defined = true;
};

// For a condition that is only `defined X` or `!defined(X)`.
std::optional<DefinedTest> as_defined_test(std::string_view condition);

}  // namespace openclkit::generator
