#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "generator/launchers/request.hpp"
#include "generator/signatures/signatures.hpp"

// A driver reports a parameter as `real*` whatever `real` is there. So each named type gets constant
// expressions of OpenCL C, to go after the source, which are true only if the type is what the host has.
namespace openclkit::generator {

// A large type has several, of one name.
struct DeviceCheck {
  std::string name;
  std::string meaning;  // what a typedef stands for in the end, or else the name; empty for a host constant
  std::vector<std::string> conditions;
  std::set<std::size_t> uses;  // the places of the checks of all the types that it holds
  std::string layout = {};     // as in Type
};

// For the kernels' parameters and the constants.
std::vector<DeviceCheck> device_checks(const Signatures& signatures);

// #undef lines for the words of the checks that a macro could change the meaning of.
std::string before_checks(const Signatures& signatures, const std::vector<DeviceCheck>& checks);

// OpenCL C to put after the source, which compiles only if all the checks hold.
std::string device_check_text(const Signatures& signatures);
// The file that a compiler's messages name for that text.
inline constexpr const char* device_check_file = "launcher checks";

}  // namespace openclkit::generator
