#pragma once

#include <stdexcept>
#include <string>

#include "openclkit/detail/opencl.hpp"
#include "openclkit/status.h"

namespace openclkit {

class Error : public std::runtime_error {
 public:
  Error(cl_int status, const std::string& message) : std::runtime_error{message}, status_{status} {}

  // The driver's code, or the nearest one if the runtime refused the call itself.
  cl_int status() const noexcept { return status_; }

 private:
  cl_int status_;
};

namespace detail {

// With no cause given, the status's usual one is named.
[[noreturn]] inline void fail(cl_int status, const std::string& call, const std::string& cause = {}) {
  throw Error{status, call + " failed with " + openclkit_status_name(status) + " (" + std::to_string(status) +
                          "): " + (cause.empty() ? openclkit_status_cause(status) : cause.c_str())};
}

}  // namespace detail

// For your own OpenCL calls: check(queue.finish(), "clFinish").
inline void check(cl_int status, const char* call) {
  if (status != CL_SUCCESS) {
    detail::fail(status, call);
  }
}

}  // namespace openclkit
