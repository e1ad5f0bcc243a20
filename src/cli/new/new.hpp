#pragma once

#include <string>

namespace openclkit::cli {

struct NewOptions {
  std::string folder;
  std::string template_name = "app";
  std::string name;
  bool list = false;
};

int run_new(const NewOptions& options);

}  // namespace openclkit::cli
