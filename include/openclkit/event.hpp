#pragma once

#include <chrono>

#include "openclkit/error.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

inline void wait(const cl::Event& event) {
  check(clWaitForEvents(1, &event()), "clWaitForEvents");
}

// Waits for the command, and returns how long the device took over it.
inline std::chrono::nanoseconds elapsed(const cl::Event& event) {
  cl_ulong nanoseconds = 0;
  detail::call(detail::runtime().elapsed, event(), &nanoseconds);
  return std::chrono::nanoseconds{static_cast<std::chrono::nanoseconds::rep>(nanoseconds)};
}

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
