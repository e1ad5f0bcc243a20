#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>

#include "generator/model/symbols.hpp"

namespace openclkit::generator {

// A built-in function that an image may be given to, through any helpers and macros.
struct ImageUse {
  std::string_view function;       // empty where the image cannot be followed
  std::set<std::size_t> branches;  // all of them must be compiled
  bool is_optional = false;        // even then a whole launch may pass it by, as under `if (has_mask)`

  bool operator<(const ImageUse& other) const {
    return std::tie(function, branches, is_optional) <
           std::tie(other.function, other.branches, other.is_optional);
  }
};

std::set<ImageUse> image_uses(const Model& model, const Symbols& symbols, std::string_view kernel,
                              std::string_view parameter);

// Whether the device compiles a branch of the model.
using IsCompiled = std::function<bool(std::size_t branch)>;

// Which of read_imagef, write_imageui and their like may be applied to a kernel's parameter, through any
// helpers and macros. Where the image cannot be followed, these are all that the text has; nothing if ## may
// make others.
std::optional<std::set<std::string>> image_functions(const Model& model, const Symbols& symbols,
                                                     std::string_view kernel, std::size_t parameter,
                                                     const IsCompiled& is_compiled);

}  // namespace openclkit::generator
