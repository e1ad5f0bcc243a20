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
    unsigned uses = 0;      // for a driver that does not report the parameter's access
  };

  std::vector<Image> images;  // those of which anything is known
  std::string question;
};

// A kind is unsuited if the kernel surely uses the image, and has no function for that kind. A kernel that
// asks for the channel type, or in which the image cannot be followed, takes every kind.
PixelNeeds pixel_needs(const Model& model, const Symbols& symbols, std::string_view kernel);

}  // namespace openclkit::generator
