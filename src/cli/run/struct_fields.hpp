#pragma once

#include <string>

#include "cli/run/built_kernel.hpp"
#include "cli/run/data/array.hpp"

namespace openclkit::cli {

// Throws UsageError, with the difference, unless the items of `data` are laid out as the struct that
// `parameter` is or points to. Their size is right already. Plain bytes always pass.
void require_struct_fields(const BuiltKernel& kernel, const Parameter& parameter, const Array& data);

// "id is int32 at byte 0, mass is float32 at byte 4", or nothing if the struct cannot be read.
std::string describe_struct(const BuiltKernel& kernel, const Parameter& parameter);

// The struct's type for a .npy file of records, or nothing if it cannot be read.
std::string struct_descr(const BuiltKernel& kernel, const Parameter& parameter);

}  // namespace openclkit::cli
