#pragma once

#include <memory>
#include <string>
#include <vector>

#include "generator/launchers/request.hpp"
#include "generator/launchers/variant_macros.hpp"
#include "generator/model/model.hpp"
#include "generator/signatures/signatures.hpp"

namespace openclkit::generator {

// A source as it is for one variant, with the defaults of RUNTIME_DEFINITIONS.
struct Variant {
  Choices choices;
  Signatures signatures;  // every variant has the same constants, and none of them has a problem
};

// Of the request's text, with all that its settings may define. It serves every variant.
std::unique_ptr<Model> read_model(const LauncherRequest& request);

// In the order of variant_choices. Throws std::runtime_error for a host constant that cannot be one.
std::vector<Variant> read_variants(const LauncherRequest& request, const Model& model,
                                   const Preprocess& preprocess);
std::vector<Variant> read_variants(const LauncherRequest& request, const Preprocess& preprocess);

}  // namespace openclkit::generator
