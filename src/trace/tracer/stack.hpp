#pragma once

#include <vector>

#include "trace/report.hpp"

namespace openclkit::trace {

using Stack = std::vector<void*>;

// Both are empty on a system that has no backtrace().
Stack current_stack();
// Leaves out the tracer's own frames.
std::vector<Frame> frames_of(const Stack& stack);

}  // namespace openclkit::trace
