#pragma once

#include <string>
#include <utility>

#include "openclkit/detail/opencl.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

// OpenCL C text.
struct Source {
  Source() = default;
  Source(std::string its_name, std::string its_text, std::string its_options = {})
      : name{std::move(its_name)}, text{std::move(its_text)}, options{std::move(its_options)} {}

  std::string name;  // for messages
  std::string text;
  std::string options;
};

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
