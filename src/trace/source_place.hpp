#pragma once

#include <string>
#include <vector>

#include "trace/report.hpp"

namespace openclkit::trace {

// For each site, where the user's own code made the call: "file:line (function)" with debug information, less
// without it or without addr2line, and empty where the tracer records no stacks.
std::vector<std::string> source_places(const std::vector<Site>& sites);

}  // namespace openclkit::trace
