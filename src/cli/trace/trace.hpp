#pragma once

#include <string>
#include <vector>

namespace openclkit::cli {

struct TraceOptions {
  std::vector<std::string> program;
  bool calls = false;
  bool exact = false;
  std::string chrome_file;
  std::string output_file;
};

// Returns the program's own exit status.
int run_trace(const TraceOptions& options);

}  // namespace openclkit::cli
