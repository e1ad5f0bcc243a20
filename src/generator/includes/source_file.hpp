#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/model/directive.hpp"

namespace openclkit::generator {

struct Remark {
  std::size_t line = 0;
  std::string message;
};

struct Guard {
  std::string macro;        // empty if the file has no include guard
  bool covers_all = false;  // or else some #pragma lines are outside it
};

struct SourceFile {
  std::string text;                   // with no BOM and "\n" line ends; anything may be appended to it
  std::vector<Directive> directives;  // with those for operators, so the places of branches do not hold
  Guard guard;
  bool has_pragma_once = false;
  std::optional<Remark> fault;  // why no compiler could include it
};

SourceFile parse_source_file(std::string bytes);

// The first token that is no directive.
Token first_code(std::string_view text);

}  // namespace openclkit::generator
