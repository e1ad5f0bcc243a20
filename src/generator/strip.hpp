#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace openclkit::generator {

// Flattened text without comments, indentation and what lies under `#if 0`. Each token stays on its line, and
// one space stays wherever there was any between two of them, because the # operator shows it.
std::string stripped(std::string_view text);

// Where the tokens at these ascending offsets, outside directives, lie in that.
std::vector<std::size_t> offsets_when_stripped(std::string_view text, std::vector<std::size_t> offsets);

}  // namespace openclkit::generator
