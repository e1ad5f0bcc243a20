#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/model/symbols.hpp"

namespace openclkit::generator {

// Which kinds of pixel a kernel's images may have. The bits and the question are in
// openclkit/detail/traits.h.
struct PixelNeeds {
  struct Image {
    std::string name;
    unsigned unsuited = 0;  // on every device, and with any options
    unsigned doubtful = 0;  // the question decides
  };

  std::vector<Image> images;  // those that do not take every kind
  std::string question;
};

// A kind is unsuited if the kernel surely uses the image, and has no function for that kind. A kernel that
// asks for the channel type, or in which the image cannot be followed, takes every kind.
PixelNeeds pixel_needs(const Model& model, const Symbols& symbols, std::string_view kernel);

}  // namespace openclkit::generator
