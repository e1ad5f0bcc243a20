#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sanitize/checked_program.hpp"
#include "trace/tracer/call.hpp"

namespace openclkit::sanitize {

using Twins = std::map<cl_device_id, std::shared_ptr<CheckedProgram>>;

// Follows the program's calls, to know each kernel's text and arguments.
class Catalogue {
 public:
  struct Kernel {
    std::string name;
    Arguments arguments;
    std::shared_ptr<CheckedProgram> twin;  // null if the kernel has no text
  };

  // These return the twins of a program that the call builds. The second is for a call that succeeded.
  Twins before(const trace::Call& call);
  Twins after(const trace::Call& call);

  // A null device stands for the program's only one.
  Kernel kernel(cl_kernel handle, cl_device_id device) const;

 private:
  struct ProgramEntry {
    std::size_t references = 1;  // its kernels' too
    std::vector<Unit> units;     // several for a library
    Twins twins = {};
  };

  struct KernelEntry {
    std::size_t references = 1;
    const void* program = nullptr;
    Arguments arguments = {};
  };

  Twins add_twins(const trace::Call& call, cl_program program,
                  const std::optional<std::string>& link_options);
  Twins note_link(const trace::Call& call);
  void note_compile(const trace::Call& call);
  void note_kernel(const void* kernel, KernelEntry entry);
  void note_argument(const trace::Call& call, Arguments& arguments) const;
  void release_program(const void* program);

  // The driver is asked only about text and devices under it, which never calls the program back.
  mutable std::mutex mutex_;
  std::map<const void*, ProgramEntry> programs_;
  std::map<const void*, KernelEntry> kernels_;
  std::map<const char*, std::size_t> svm_blocks_;
};

}  // namespace openclkit::sanitize
