#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "openclkit/detail/opencl.hpp"
#include "openclkit/status.h"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

class Error : public std::runtime_error {
 public:
  Error(cl_int status, const std::string& message) : std::runtime_error{message}, status_{status} {}
  Error(cl_int status, const char* message) : std::runtime_error{message}, status_{status} {}

  // The driver's code, or the nearest one if the runtime refused the call itself.
  cl_int status() const noexcept { return status_; }

 private:
  cl_int status_;
};

namespace detail {

inline const openclkit_detail_runtime& runtime() noexcept {
  return *OPENCLKIT_DETAIL_RUNTIME();
}

// One of the runtime's objects, with the function that frees it.
using Shared = std::shared_ptr<void>;

[[noreturn]] inline void throw_problem(cl_int status, openclkit_detail_text& problem) {
  const Error error{status, problem.data != nullptr ? problem.data : "the host is out of memory"};
  runtime().report(status, &problem, nullptr, 0);
  throw Error{error};
}

// Calls one of the runtime's functions, and throws its problem.
template <typename Function, typename... Arguments>
void call(Function function, Arguments... arguments) {
  openclkit_detail_text problem{};
  if (const cl_int status = function(arguments..., &problem)) {
    throw_problem(status, problem);
  }
}

// The cause is written as with printf.
template <typename... Values>
[[noreturn]] void fail(cl_int status, const char* what, const char* cause, Values... values) {
  openclkit_detail_text problem{};
  throw_problem(runtime().fail(&problem, status, what, cause, values...), problem);
}

}  // namespace detail

// For your own OpenCL calls: check(queue.finish(), "clFinish").
inline void check(cl_int status, const char* call) {
  if (status != CL_SUCCESS) {
    detail::fail(status, call, nullptr);
  }
}

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
