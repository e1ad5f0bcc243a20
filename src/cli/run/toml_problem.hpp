#pragma once

#include <cstddef>
#include <string>

namespace openclkit::cli {

struct TomlProblem {
  std::size_t offset;       // in the text
  std::string description;  // the library's
};

// What follows "FILE:" in the message: the line's number, what is wrong, and the line.
std::string describe(const TomlProblem& problem, const std::string& text);

}  // namespace openclkit::cli
