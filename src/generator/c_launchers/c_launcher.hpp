#pragma once

#include <cstddef>
#include <string>

#include "generator/c_launchers/c_types.hpp"
#include "generator/signatures/signatures.hpp"

namespace openclkit::generator {

// The C function PREFIX_launch_KERNEL. `index` is the launcher's place in its program.
std::string c_launcher(const std::string& prefix, const Kernel& kernel, std::size_t index, CTypes& types,
                       Identifiers& identifiers);

// What stands in for a kernel that has no launcher.
std::string c_refusal(const std::string& prefix, const Kernel& kernel);

}  // namespace openclkit::generator
