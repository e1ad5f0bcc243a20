#pragma once

#include <optional>

#include "generator/signatures/outline.hpp"
#include "generator/signatures/signatures.hpp"
#include "generator/signatures/type_reader.hpp"

namespace openclkit::generator {

// Nothing unless the declaration defines a kernel and shows its name.
std::optional<Kernel> read_kernel(const Declaration& declaration, TypeReader& types);

}  // namespace openclkit::generator
