#pragma once

#include <string>
#include <vector>

namespace openclkit::cli {

struct SanitizeOptions {
  std::vector<std::string> program;
};

// Returns exit_problem for a fault or for what was not checked, and otherwise the program's own exit status.
int run_sanitize(const SanitizeOptions& options);

}  // namespace openclkit::cli
