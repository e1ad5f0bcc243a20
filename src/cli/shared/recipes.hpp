#pragma once

#include <string>
#include <vector>

#include "cli/shared/kernel_source.hpp"

namespace openclkit::cli {

// One for each file. With a build tree, one for each different way in which the tree builds the file, and no
// files stand for all of the tree's.
std::vector<KernelRecipe> find_recipes(const std::vector<std::string>& files, const BuildOptions& options);

// Of a file's variants, the first that the options allow. Throws UsageError if the tree leaves a choice.
KernelRecipe find_recipe(const std::string& file, const BuildOptions& options);

}  // namespace openclkit::cli
