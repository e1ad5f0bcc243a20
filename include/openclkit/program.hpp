#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "openclkit/build_log.h"
#include "openclkit/context.hpp"

namespace openclkit {

// OpenCL C text. It is read only while a Program is being made.
struct Source {
  const char* name;  // for messages
  const char* text;
  const char* options = "";
};

class Program;

namespace detail {

// A kernel object holds its arguments, so one launch at a time may use it.
struct SharedKernel {
  std::string name;
  cl::Kernel kernel;
  cl_uint parameter_count = 0;
  std::mutex in_use;
};

class BuiltProgram {
 public:
  BuiltProgram(const Context& owner, const Source& source, const std::string& options)
      : context{owner}, name{source.name} {
    cl_int status = CL_SUCCESS;
    const char* text = source.text;
    program = cl::Program{clCreateProgramWithSource(context.context()(), 1, &text, nullptr, &status)};
    check(status, "clCreateProgramWithSource");

    const std::string all_options =
        source.options + std::string{*source.options != '\0' && !options.empty() ? " " : ""} + options;
    status = clBuildProgram(program(), 1, &context.device()(), all_options.c_str(), nullptr, nullptr);
    log = read_log(source.text);
    if (status != CL_SUCCESS) {
      fail(status,
           "clBuildProgram of " + name + " for " + context.device_name() +
               (all_options.empty() ? "" : " with options \"" + all_options + "\""),
           openclkit_status_cause(status) + (log.empty() ? "" : ":\n" + log));
    }
  }

  cl::Kernel make_kernel(const std::string& kernel_name) const {
    cl_int status = CL_SUCCESS;
    cl::Kernel kernel{clCreateKernel(program(), kernel_name.c_str(), &status)};
    if (status != CL_SUCCESS) {
      fail(status, "clCreateKernel", status == CL_INVALID_KERNEL_NAME ? no_such_kernel(kernel_name) : "");
    }
    return kernel;
  }

  SharedKernel& shared_kernel(std::string_view kernel_name) {
    const std::lock_guard<std::mutex> lock{kernels_in_use_};
    for (const auto& known : kernels_) {
      if (known->name == kernel_name) {
        return *known;
      }
    }
    auto made = std::make_unique<SharedKernel>();
    made->name = kernel_name;
    made->kernel = make_kernel(made->name);
    made->parameter_count =
        info<cl_uint>("clGetKernelInfo", clGetKernelInfo, made->kernel(), cl_kernel_info{CL_KERNEL_NUM_ARGS});
    return *kernels_.emplace_back(std::move(made));
  }

  Context context;
  std::string name;
  cl::Program program;
  std::string log;

 private:
  std::string read_log(const char* source) const {
    const std::string raw = info_text("clGetProgramBuildInfo", clGetProgramBuildInfo, program(),
                                      context.device()(), cl_program_build_info{CL_PROGRAM_BUILD_LOG});
    std::string mapped(openclkit_map_build_log(source, raw.c_str(), nullptr, 0), '\0');
    openclkit_map_build_log(source, raw.c_str(), mapped.data(), mapped.size() + 1);
    return mapped.substr(0, mapped.find_last_not_of(" \r\n") + 1);
  }

  std::string no_such_kernel(const std::string& kernel_name) const {
    std::string names;
    for (const char character : info_text("clGetProgramInfo", clGetProgramInfo, program(),
                                          cl_program_info{CL_PROGRAM_KERNEL_NAMES})) {
      names += character == ';' ? std::string{", "} : std::string(1, character);
    }
    return name + " has no kernel \"" + kernel_name + "\" on " + context.device_name() + "; " +
           (names.empty() ? "it has no kernels at all" : "its kernels are " + names);
  }

  std::mutex kernels_in_use_;
  std::vector<std::unique_ptr<SharedKernel>> kernels_;
};

inline BuiltProgram& built(const Program& program);

}  // namespace detail

// A source built for a context's device. Copies share it. All else is free functions, so that a generated
// class can name a member after any kernel.
class Program {
 public:
  // `options` come after the source's own. A failed build throws with its log.
  Program(const Context& context, const Source& source, const std::string& options = {})
      : openclkit_detail_built_{std::make_shared<detail::BuiltProgram>(context, source, options)} {}

  // A new kernel object, whose arguments are its caller's alone.
  cl::Kernel kernel(const std::string& name) const { return detail::built(*this).make_kernel(name); }

 private:
  friend detail::BuiltProgram& detail::built(const Program& program);
  std::shared_ptr<detail::BuiltProgram> openclkit_detail_built_;
};

inline detail::BuiltProgram& detail::built(const Program& program) {
  return *program.openclkit_detail_built_;
}

inline const cl::Program& native(const Program& program) {
  return detail::built(program).program;
}

// The driver's warnings, with the user's own files and lines.
inline const std::string& build_log(const Program& program) {
  return detail::built(program).log;
}

}  // namespace openclkit
