#pragma once

#include <vector>

#include "cli/run/arguments.hpp"

namespace openclkit::cli {

// In OpenCL's order, x first. `local` and `offset` are empty, or as long as `global`.
struct WorkSize {
  Shape global;
  Shape local;
  Shape offset;
};

// `required_local` is the kernel's reqd_work_group_size, or zeros.
WorkSize choose_work_size(const RunOptions& options, const std::vector<Argument>& arguments,
                          const Shape& required_local);

}  // namespace openclkit::cli
