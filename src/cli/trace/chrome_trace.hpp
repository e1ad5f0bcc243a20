#pragma once

#include <iosfwd>
#include <vector>

#include "trace/session.hpp"

namespace openclkit::cli {

// The Trace Event Format: a track for each thread's calls, and one for each queue's commands.
void write_chrome_trace(const trace::Session& session, const std::vector<trace::Report>& reports,
                        std::ostream& out);

}  // namespace openclkit::cli
