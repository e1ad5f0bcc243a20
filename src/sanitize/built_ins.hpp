#pragma once

#include <optional>
#include <string>
#include <vector>

namespace openclkit::sanitize {

// What a built-in function does with one of its pointers. In `offset` and `count`, both in elements, $0
// stands for the first argument, and so on.
struct PointerUse {
  std::size_t argument;
  const char* verb;
  std::string offset = "0";
  std::string count = "1";
};

struct BuiltIn {
  std::vector<PointerUse> uses;
  bool is_collective = false;  // the whole group must call it, so a bad call copies 0 elements
};

// Nothing for a function that is not known.
std::optional<BuiltIn> built_in_named(const std::string& name);

}  // namespace openclkit::sanitize
