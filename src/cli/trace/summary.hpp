#pragma once

#include <string>
#include <vector>

#include "support/process.hpp"
#include "trace/report.hpp"

namespace openclkit::cli {

// What `trace` prints when the program has ended. Only text that is for standard error may be coloured.
std::string format_summary(const std::vector<trace::Report>& reports, const support::Outcome& outcome,
                           bool for_standard_error);

}  // namespace openclkit::cli
