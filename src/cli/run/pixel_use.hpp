#pragma once

#include "cli/run/built_kernel.hpp"

namespace openclkit::cli {

enum class PixelUse { floating, integer, unused, unknown };

// Which of read_imagef, read_imageui and their like the kernel calls on an image. A driver does not say, so
// it is read from the branches that this device compiles, through helpers and macros.
PixelUse pixel_use(const BuiltKernel& kernel, const Parameter& image);

}  // namespace openclkit::cli
