#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/launchers/request.hpp"

// Reads binary SPIR-V. Both functions accept any bytes.
namespace openclkit::generator {

// Empty if the bytes are a whole module of kernels. Drivers crash on others.
std::string spirv_problem(std::string_view bytes);

// Without those that take a type which the runtime has no check for, such as a pipe.
std::vector<DescribedKernel> spirv_kernels(std::string_view bytes);

}  // namespace openclkit::generator
