#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "generator/model/symbols.hpp"

namespace openclkit::generator {

// Whether the device compiles a branch of the model.
using IsCompiled = std::function<bool(std::size_t branch)>;

// Which of read_imagef, write_imageui and their like may be applied to a kernel's parameter, through any
// helpers and macros. Where the image cannot be followed, these are all that the text has; nothing if ## may
// make others.
std::optional<std::set<std::string>> image_functions(const Model& model, const Symbols& symbols,
                                                     std::string_view kernel, std::size_t parameter,
                                                     const IsCompiled& is_compiled);

}  // namespace openclkit::generator
