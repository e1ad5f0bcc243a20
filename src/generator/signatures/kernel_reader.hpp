#pragma once

#include <optional>

#include "generator/signatures/signatures.hpp"
#include "generator/signatures/type_reader.hpp"

namespace openclkit::generator {

// Nothing unless the tokens, which come before a body, are a kernel's and show its name.
std::optional<Kernel> read_kernel(const std::vector<Token>& tokens, TypeReader& types);

}  // namespace openclkit::generator
