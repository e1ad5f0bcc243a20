#pragma once

#include <string>
#include <string_view>

namespace openclkit::generator {

// Flattened text without comments, indentation and what lies under `#if 0`. Each token stays on its line, and
// one space stays wherever there was any between two of them, because the # operator shows it.
std::string stripped(std::string_view text);

}  // namespace openclkit::generator
