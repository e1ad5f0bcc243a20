#pragma once

#include <string>
#include <vector>

namespace openclkit::sanitize {

// A program's options, by who needs them once clang has preprocessed its text.
struct BuildOptions {
  explicit BuildOptions(const std::string& options);

  std::string definitions;                 // -D and -U, as directives
  std::vector<std::string> include_flags;  // for clang
  std::string language;                    // what follows -cl-std=, or empty
  std::string for_driver;
};

}  // namespace openclkit::sanitize
