#pragma once

#include <string_view>
#include <vector>

#include "generator/includes/source_file.hpp"

namespace openclkit::generator {

// A guard is a file's first conditional if that is an #ifndef which defines its own macro, has no #else, and
// has only #pragma lines outside it.
Guard find_guard(std::string_view text, const std::vector<Directive>& directives);

}  // namespace openclkit::generator
