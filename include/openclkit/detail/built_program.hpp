#pragma once

#include <cstddef>
#include <mutex>
#include <string>
#include <vector>

#include "openclkit/build_log.h"
#include "openclkit/context.hpp"
#include "openclkit/detail/signature.hpp"

namespace openclkit {

// OpenCL C text. It is read only while a Program is being made.
struct Source {
  const char* name;  // for messages
  const char* text;
  const char* options = "";
};

namespace detail {

// A source built for one device, with the named types of its launchers checked by that device's compiler.
class BuiltProgram {
 public:
  // The checks ride along with the one build that is needed anyway. Only if that fails are they taken apart.
  BuiltProgram(const Context& owner, const Source& source, const std::string& options,
               const ProgramSignature& expected)
      : context{owner}, name{source.name}, signature{expected}, options_{source.options} {
    options_ += options_.empty() || options.empty() ? options : ' ' + options;
    std::string checks;
    for (std::size_t i = 0; i < signature.type_count; ++i) {
      checks += signature.types[i].check;
    }
    cl_int status = build_described(with_checks(source.text, checks));
    if (status != CL_SUCCESS && !checks.empty()) {
      status = build_described(source.text);
      text_ = source.text;
      unchecked_.assign(signature.type_count, 'y');
    }
    if (status != CL_SUCCESS) {
      fail(status, "clBuildProgram of " + description(),
           openclkit_status_cause(status) + (log.empty() ? "" : ":\n" + log));
    }
  }

  cl::Kernel make_kernel(const std::string& kernel_name) const { return kernel_of(program, kernel_name); }

  // One that can say what its parameters are. It may be of another program, and is not to be launched.
  cl::Kernel make_described_kernel(const std::string& kernel_name) const {
    return kernel_of(described_, kernel_name);
  }

  std::size_t kernel_count() const {
    return info<std::size_t>("clGetProgramInfo", clGetProgramInfo, program(),
                             cl_program_info{CL_PROGRAM_NUM_KERNELS});
  }

  // Throws unless the kernel is, on this device, what its launcher takes it for.
  void check_signature(const KernelSignature& expected, const std::vector<Parameter>& real) {
    std::string fault = signature_fault(expected.parameters, real, signature);
    std::string details;
    if (fault.empty()) {
      fault = type_fault(expected, details);
    }
    if (!fault.empty()) {
      fail(
          CL_INVALID_KERNEL_DEFINITION, std::string{"The launch of kernel "} + expected.name,
          "its signature in " + description() + " is not the one read at build time: " + fault +
              ". A -D option or a device macro has changed it. Give openclkit_add_kernels the same macros in "
              "DEFINITIONS or ASSUME_DEFINITIONS, or call it with openclkit::launch." +
              details);
    }
  }

  Context context;
  std::string name;
  ProgramSignature signature;
  cl::Program program;
  std::string log;

 private:
  std::string description() const {
    return name + " for " + context.device_name() +
           (options_.empty() ? "" : " with options \"" + options_ + '"');
  }

  std::string with_checks(const std::string& text, const std::string& checks) const {
    return checks.empty() ? text
                          : text + "\n\n#line 1 \"launcher checks\"\n" + signature.before_checks + checks;
  }

  // NVIDIA's assembler fails on -cl-kernel-arg-info if any kernel has no parameters. The program is then
  // built without it, and described by a second one in which each such kernel has been given a parameter.
  cl_int build_described(const std::string& text) {
    constexpr const char* describe = "-cl-kernel-arg-info ";
    cl_int status = build(text, describe, program, log);
    described_ = program;
    if (status == CL_SUCCESS || log.find("ptxas") == std::string::npos) {
      return status;
    }
    status = build(text, "", program, log);
    std::string ignored;
    if (status == CL_SUCCESS &&
        build(parameter_macros() + text, describe, described_, ignored) != CL_SUCCESS) {
      described_ = program;
    }
    return status;
  }

  std::string parameter_macros() const {
    std::string macros;
    const std::string names = kernel_names() + ';';
    for (std::size_t start = 0, end = 0; (end = names.find(';', start)) != std::string::npos;
         start = end + 1) {
      const std::string kernel = names.substr(start, end - start);
      if (!kernel.empty() && parameter_count(make_kernel(kernel)()) == 0) {
        macros.append("#define ").append(kernel).append("(none) ").append(kernel).append("(int unused)\n");
      }
    }
    return macros;
  }

  cl_int build(const std::string& text, const char* first_option, cl::Program& built,
               std::string& mapped_log) const {
    cl_int status = CL_SUCCESS;
    const char* start = text.c_str();
    built = cl::Program{clCreateProgramWithSource(context.context()(), 1, &start, nullptr, &status)};
    check(status, "clCreateProgramWithSource");
    const std::string options = first_option + options_;
    status = clBuildProgram(built(), 1, &context.device()(), options.c_str(), nullptr, nullptr);

    const std::string raw = info_text("clGetProgramBuildInfo", clGetProgramBuildInfo, built(),
                                      context.device()(), cl_program_build_info{CL_PROGRAM_BUILD_LOG});
    mapped_log.assign(openclkit_map_build_log(start, raw.c_str(), nullptr, 0), '\0');
    openclkit_map_build_log(start, raw.c_str(), mapped_log.data(), mapped_log.size() + 1);
    mapped_log.erase(mapped_log.find_last_not_of(" \r\n") + 1);
    return status;
  }

  std::string type_fault(const KernelSignature& kernel, std::string& details) {
    const std::lock_guard<std::mutex> lock{checking_};
    std::string checks;
    std::string names;
    for (const std::size_t type : kernel.types) {
      if (type < unchecked_.size() && unchecked_[type] == 'y') {
        checks += signature.types[type].check;
        names.append(names.empty() ? "`" : "` or `").append(signature.types[type].name);
      }
    }
    cl::Program trial;
    if (!checks.empty() && build(with_checks(text_, checks), "", trial, details) != CL_SUCCESS) {
      details.insert(0, " The device's compiler says:\n");
      return "the type " + names + "` differs";
    }
    for (const std::size_t type : kernel.types) {
      if (type < unchecked_.size()) {
        unchecked_[type] = 'n';
      }
    }
    return {};
  }

  cl::Kernel kernel_of(const cl::Program& built, const std::string& kernel_name) const {
    cl_int status = CL_SUCCESS;
    cl::Kernel kernel{clCreateKernel(built(), kernel_name.c_str(), &status)};
    // PoCL renames whatever has the name of a built-in function, such as a kernel called `normalize`.
    if (status == CL_INVALID_KERNEL_NAME) {
      kernel = cl::Kernel{clCreateKernel(built(), ("_cl_" + kernel_name).c_str(), &status)};
    }
    if (status != CL_SUCCESS) {
      fail(status, "clCreateKernel", status == CL_INVALID_KERNEL_NAME ? no_such_kernel(kernel_name) : "");
    }
    return kernel;
  }

  // With semicolons between them. Asking for the names of no kernels can crash a driver.
  std::string kernel_names() const {
    return kernel_count() == 0 ? ""
                               : info_text("clGetProgramInfo", clGetProgramInfo, program(),
                                           cl_program_info{CL_PROGRAM_KERNEL_NAMES});
  }

  std::string no_such_kernel(const std::string& kernel_name) const {
    std::string names;
    for (const char character : kernel_names()) {
      names += character == ';' ? std::string{", "} : std::string(1, character);
    }
    return name + " has no kernel \"" + kernel_name + "\" on " + context.device_name() + "; " +
           (names.empty() ? "it has no kernels at all" : "its kernels are " + as_written(names));
  }

  std::string options_;
  cl::Program described_;
  // Both are empty if all the checks passed together.
  std::string text_;
  std::string unchecked_;  // 'y' or 'n' for each named type
  std::mutex checking_;
};

}  // namespace detail
}  // namespace openclkit
