#pragma once

#include "generator/model/model.hpp"
#include "generator/signatures/signatures.hpp"
#include "generator/signatures/type_reader.hpp"

namespace openclkit::generator {

Kernel read_kernel(const Model& model, const Function& function, TypeReader& types);

}  // namespace openclkit::generator
