#pragma once

#include <string>
#include <vector>

namespace openclkit::cli {

struct PropsOptions {
  std::string output = "OpenCLKit.props";
  std::string sdk = "auto";
  std::vector<std::string> sdk_roots;
  std::string target_version = "1.2";
  std::string link = "library";
};

int run_props(const PropsOptions& options);

}  // namespace openclkit::cli
