#pragma once

#include <CL/cl.h>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace openclkit::cli::info {

struct Property {
  using Value =
      std::variant<bool, std::uint64_t, std::string, std::vector<std::uint64_t>, std::vector<std::string>>;

  std::string name;  // OpenCL's own, such as CL_DEVICE_NAME
  Value value;
  bool is_bytes = false;
};

// Each property of OpenCL 1.0 to 3.0 that the driver answers.
std::vector<Property> properties_of(cl_platform_id platform);
std::vector<Property> properties_of(cl_device_id device);

}  // namespace openclkit::cli::info
