#pragma once

#include <string>

#include "trace/report.hpp"

namespace openclkit::trace {

// Only if the tracer saw every object made and released.
bool is_free_of_leaks(const Report& report);

// Whole lines: the leaked objects with the call and place that made each, or that there are none.
std::string describe_leaks(const Report& report);

}  // namespace openclkit::trace
