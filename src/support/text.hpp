#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace openclkit::support {

inline bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

inline bool is_ascii(char byte) {
  return (byte & 0x80) == 0;
}

inline bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char byte) { return is_ascii(byte); });
}

// Of the ASCII letters only.
std::string lower_case(std::string text);

std::string join(const std::vector<std::string>& items, std::string_view separator);

// Without empty items.
std::vector<std::string> split(std::string_view text, char separator);

// Cuts at each of the separator characters. Empty parts are kept, so there is always at least one.
std::vector<std::string> split_at_each(std::string_view text, std::string_view separators);

// With exactly one line end after it.
std::string as_lines(const std::string& text);

}  // namespace openclkit::support
