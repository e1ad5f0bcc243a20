#pragma once

#include <string>

#include "generator/signatures/signatures.hpp"

namespace openclkit::generator {

// The macros that signatures are read under, as directives: those of a typical device, then the user's.
std::string assumed_macros(const SignatureSettings& settings);

}  // namespace openclkit::generator
