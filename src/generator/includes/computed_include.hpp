#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/flatten.hpp"
#include "generator/model/macro_states.hpp"

namespace openclkit::generator {

struct IncludeOperand {
  std::string header;  // with its quotes or angle brackets; empty if there is a problem
  std::string problem;
  // Words of the name that would change it if a run-time option made macros of them.
  std::vector<std::string> must_be_undefined;
};

// "file" or <file>
bool is_header_name(std::string_view text);

// Reads what follows #include. If that is not a header's name yet, the compiler expands it.
IncludeOperand read_include_operand(const std::string& operand, const MacroStates& macros,
                                    const FlattenSettings& settings);

}  // namespace openclkit::generator
