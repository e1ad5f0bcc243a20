#pragma once

#include <openclkit/openclkit.hpp>
#include <string>
#include <vector>

namespace openclkit::cli {

// Has the device's compiler decide constant expressions that stand after the program's text. Nothing is
// launched, at which a debugger would stop. Throws Error if one does not compile.
std::vector<bool> decide_on_device(const Program& program, const std::vector<std::string>& conditions);

}  // namespace openclkit::cli
