#pragma once

#include <string>
#include <vector>

namespace openclkit::cli {

// Tells the driver in driver.cpp where Oclgrind's own is.
inline constexpr const char* oclgrind_driver_variable = "OPENCLKIT_DETAIL_OCLGRIND_DRIVER";

struct DebugOptions {
  std::vector<std::string> program;
};

// Returns the program's exit status.
int run_debug(const DebugOptions& options);

}  // namespace openclkit::cli
