#pragma once

#include <string>
#include <vector>

#include "cli/shared/kernel_source.hpp"

namespace openclkit::cli {

struct CheckOptions {
  std::vector<std::string> files;
  std::vector<std::string> gpus;  // compiled for in place of this machine's devices
  BuildOptions build;
};

int run_check(const CheckOptions& options);

}  // namespace openclkit::cli
