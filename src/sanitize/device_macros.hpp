#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "sanitize/driver.hpp"

namespace openclkit::sanitize {

// By name: the expansion, or nothing if the macro is not defined.
using Macros = std::map<std::string, std::optional<std::string>>;

// It can be asked for like a macro, and is 1 if there is a generic address space. Neither the real macros nor
// the types tell alone: PoCL has none in OpenCL C 2.0, and NVIDIA's int* is no private pointer in 1.2.
inline constexpr const char* generic_macro = "__ock_has_generic";

// The names on which the text's conditionals may depend, directly or through its own macros.
std::set<std::string> names_in_conditions(const std::string& text);

// What the device's compiler makes of these names. A kernel finds out, once for each name.
Macros ask_for_macros(const Device& device, const std::string& options, const std::set<std::string>& names);

// Directives under which clang takes the device's branches. A macro that is more than a number is left
// unexpanded, since it may name the driver's own functions.
std::string as_directives(const Macros& macros);

}  // namespace openclkit::sanitize
