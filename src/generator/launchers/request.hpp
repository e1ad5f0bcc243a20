#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/launchers/description.hpp"
#include "generator/launchers/settings.hpp"

namespace openclkit::generator {

struct LauncherRequest {
  std::string_view text;      // flattened
  std::string file_name;      // "saxpy.cl", for messages
  std::string c_header;       // "saxpy.cl.h"
  std::string cpp_namespace;  // "kernels::saxpy"
  std::string c_prefix;       // "kernels_saxpy"
  std::string unique_name;    // an identifier that tells this Program from another library's of the same name
  LauncherSettings settings = {};
  std::vector<DescribedKernel> module_kernels = {};
};

}  // namespace openclkit::generator
