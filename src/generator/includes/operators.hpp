#pragma once

#include "generator/includes/source_file.hpp"

namespace openclkit::generator {

inline constexpr const char* misplaced_once =
    "_Pragma(\"once\") can be embedded only on a line of its own, and not through a macro. Write #pragma "
    "once.";

// Adds to the file's directives what acts like one from within a line: _Pragma("once"), a pop_macro that
// _Pragma makes, and the built-in macros that ask about files.
void add_operators(SourceFile& file);

}  // namespace openclkit::generator
