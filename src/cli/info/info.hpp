#pragma once

namespace openclkit::cli {

struct InfoOptions {
  bool verbose = false;
  bool json = false;
};

int run_info(const InfoOptions& options);

}  // namespace openclkit::cli
