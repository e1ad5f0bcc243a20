#pragma once

#include <string>
#include <vector>

#include "generator/build_step/job.hpp"

// The names that users' code sees for an embedded source.
namespace openclkit::generator {

// "kernels::image_blur"
std::string cpp_namespace_of(const Embedding& embedding);
// "kernels_image_blur"
std::string c_prefix_of(const Embedding& embedding);

// Throws if two of them get one name.
void require_distinct_names(const std::vector<Embedding>& embeddings);

}  // namespace openclkit::generator
