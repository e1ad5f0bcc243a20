#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace openclkit::cli {

// Of the ASCII letters only.
std::string lower_case(std::string text);

// Cuts at each of the separator characters. Empty parts are kept, so there is always at least one.
std::vector<std::string> split(std::string_view text, std::string_view separators);

// With exactly one line end after it.
std::string as_lines(const std::string& text);

}  // namespace openclkit::cli
