#pragma once

#include <string>

#include "generator/model/model.hpp"

namespace openclkit::generator {

enum class Conditionals {
  as_written,
  // Every branch that holds code and that some -D could turn on, one after another. That is no program, but
  // expanding it shows the name of each kernel that macros declare in such a branch.
  all_on,
};

// The text for the host's preprocessor: no function bodies, initializers, #error or #line. A conditional that
// is then empty is left out, so that a test such as `#if 64 % TILE` of a run-time macro cannot stop it.
std::string skeleton(const Model& model, Conditionals conditionals);

}  // namespace openclkit::generator
