#pragma once

#include <string_view>

namespace openclkit::support {

inline bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

}  // namespace openclkit::support
