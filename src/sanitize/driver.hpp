#pragma once

#include <openclkit/status.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "support/driver_query.hpp"
#include "trace/tracer/real_api.hpp"

// The sanitizer's own calls, which go straight to the driver.
namespace openclkit::sanitize {

using trace::Function;
using trace::real;

template <class Handle, Function release>
struct Releaser {
  void operator()(Handle handle) const { real<release>()(handle); }
};

template <class Handle, Function release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Handle, release>>;

using OwnedBuffer = Owned<cl_mem, Function::clReleaseMemObject>;
using OwnedEvent = Owned<cl_event, Function::clReleaseEvent>;
using OwnedKernel = Owned<cl_kernel, Function::clReleaseKernel>;
using OwnedProgram = Owned<cl_program, Function::clReleaseProgram>;
using OwnedQueue = Owned<cl_command_queue, Function::clReleaseCommandQueue>;

inline void require_success(cl_int status, Function function) {
  if (status != CL_SUCCESS) {
    throw std::runtime_error{"with the checks, " + std::string{trace::facts_of(function).name} + " gave " +
                             openclkit_status_name(status)};
  }
}

// These throw std::runtime_error if the function fails.
template <Function function, class... Arguments>
void call(Arguments... arguments) {
  require_success(real<function>()(arguments...), function);
}

template <Function function, class... Arguments>
auto create(Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  const auto handle = real<function>()(arguments..., &status);
  require_success(status, function);
  return handle;
}

// The line of a compiler's log that has its first error.
inline std::string first_error(const std::string& log) {
  const std::size_t error = log.find("error");
  const std::size_t start = error == std::string::npos ? 0 : log.rfind('\n', error) + 1;
  return log.substr(start, log.find_first_of("\r\n", start) - start);
}

struct Device {
  cl_context context;
  cl_device_id id;

  enum class Stage { compile, build };

  OwnedProgram make_program(const std::string& text, const std::string& options, Stage stage) const {
    const char* characters = text.c_str();
    OwnedProgram program{create<Function::clCreateProgramWithSource>(context, 1U, &characters, nullptr)};
    const char* const flags = options.c_str();
    const cl_int status =
        stage == Stage::build
            ? real<Function::clBuildProgram>()(program.get(), 1, &id, flags, nullptr, nullptr)
            : real<Function::clCompileProgram>()(program.get(), 1, &id, flags, 0, nullptr, nullptr, nullptr,
                                                 nullptr);
    if (status != CL_SUCCESS) {
      throw std::runtime_error{std::string{"with the checks, the driver refuses it ("} +
                               openclkit_status_name(status) + "): " +
                               first_error(support::query_text(real<Function::clGetProgramBuildInfo>(),
                                                               program.get(), id, CL_PROGRAM_BUILD_LOG))};
    }
    return program;
  }
};

}  // namespace openclkit::sanitize
