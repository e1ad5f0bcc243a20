#pragma once

#include <optional>
#include <string_view>

#include "generator/includes/macros.hpp"
#include "generator/preprocessor.hpp"

// Judges an #if at build time, where that does not depend on the driver or its options.
namespace openclkit::generator {

enum class Truth { no, yes, unknown };

struct DefinedTest {
  std::string_view macro;
  bool is_defined = true;
};

// For a condition that is only `defined X` or `!defined(X)`.
std::optional<DefinedTest> as_defined_test(std::string_view condition);

// Handles defined, numbers, comparisons and logic. Gives nothing for a condition that needs more.
std::optional<Truth> evaluate_simple(std::string_view condition, const Macros& macros);

// Whether every macro that the condition can reach is known.
bool is_settled(std::string_view condition, const Macros& macros);

// For a settled condition.
Truth evaluate_by_compiler(std::string_view condition, const Macros& macros, const Preprocess& preprocess);

}  // namespace openclkit::generator
