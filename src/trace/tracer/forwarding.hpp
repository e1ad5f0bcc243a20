#pragma once

#include "trace/tracer/real_api.hpp"

namespace openclkit::trace {

// The tracer's own definition of a function.
AnyFunction forwarder_address(Function function);

}  // namespace openclkit::trace
