#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "sanitize/device_library.hpp"
#include "sanitize/driver.hpp"
#include "sanitize/instrument.hpp"

namespace openclkit::sanitize {

// What the program has set on one of its kernels.
struct Arguments {
  struct Value {
    std::size_t size = 0;
    std::optional<std::string> bytes = {};  // nothing for local memory
    bool is_svm = false;
    const void* svm_pointer = nullptr;
    const void* svm_block = nullptr;  // `size` is then that of this block
  };

  std::map<cl_uint, Value> values;
  std::map<cl_uint, std::string> execution_info;
};

// The parameters of clEnqueueNDRangeKernel.
struct Launch {
  cl_command_queue queue;
  cl_kernel kernel;
  cl_uint dimensions;
  const size_t* offset;
  const size_t* global;
  const size_t* local;
  cl_uint wait_count;
  const cl_event* wait_list;
  cl_event* event;
};

// A checked launch, and the reading of its records.
struct Flight {
  OwnedEvent launch;
  OwnedEvent reading;  // null if the reading was waited for, or failed
  cl_int status = CL_SUCCESS;
  OwnedBuffer buffer;
  std::vector<Record> records;

  void read(cl_command_queue queue, bool may_wait);
};

// The twin of a program on one device, whose kernels are launched in place of the program's. The program
// keeps its own, so its logs, binaries and argument counts are as they were. Members throw std::runtime_error
// with the reason why it cannot be checked.
class CheckedProgram {
 public:
  CheckedProgram(Device device, std::vector<Unit> units, std::optional<std::string> link_options);

  // Builds it, the first time.
  const Instrumented& code();
  size_t work_group_limit(const std::string& kernel);
  Flight launch(const std::string& kernel, const Arguments& arguments, const Launch& launch);
  // Takes back the buffer of a launch that recorded nothing.
  void reuse(OwnedBuffer buffer);

 private:
  void build();
  cl_kernel kernel_named(const std::string& name);

  Device device_;
  std::vector<Unit> units_;
  std::optional<std::string> link_options_;
  std::recursive_mutex mutex_;
  std::string problem_;
  Instrumented code_;
  OwnedProgram program_;
  std::map<std::string, OwnedKernel> kernels_;
  std::vector<OwnedBuffer> clean_buffers_;
};

}  // namespace openclkit::sanitize
