#pragma once

#include <optional>
#include <string>

#include "cli/run/data/scalar.hpp"
#include "generator/model/types.hpp"

namespace openclkit::cli {

// The number that a scalar, atomic or enum type holds.
std::optional<Scalar> scalar_of(const generator::Type& type);

// A struct as the `descr` of a .npy file: "[('id', '<i4', ()), ('mass', '<f4', ())]".
std::string numpy_descr(const generator::Type& record);

}  // namespace openclkit::cli
