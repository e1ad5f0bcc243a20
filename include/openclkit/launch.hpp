#pragma once

#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>
#include <type_traits>

#include "openclkit/buffer.hpp"
#include "openclkit/detail/launch_failure.hpp"
#include "openclkit/program.hpp"
#include "openclkit/range.hpp"

namespace openclkit {

// The argument for a `local T*` parameter: `count` elements for each work-group.
template <typename T>
struct Local {
  explicit Local(detail::Size elements) : count{elements} {}
  std::size_t count;
};

namespace detail {

// One launch: set each argument in turn, then enqueue.
class Launch {
 public:
  Launch(BuiltProgram& program, SharedKernel& kernel)
      : program_{program}, kernel_{kernel}, lock_{kernel.in_use} {}

  template <typename T>
  void add(const Buffer<T>& buffer) {
    add_memory(buffer.buffer()(), buffer.context());
  }

  template <typename T>
  void add(const Local<T>& local) {
    // Some drivers abort instead of refusing too much.
    local_bytes_ += static_cast<double>(local.count) * sizeof(T);
    add_bytes(local.count * sizeof(T), nullptr);
  }

  void add(std::nullptr_t) { add_memory(nullptr, nullptr); }

  template <typename T>
  void add(const T& value) {
    if constexpr (std::is_base_of_v<cl::Memory, T>) {
      add_memory(value(), value() != nullptr ? context_of(value()) : nullptr);
    } else if constexpr (std::is_same_v<T, cl::Sampler>) {
      add_bytes(sizeof(cl_sampler), &value());
    } else {
      static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> && !std::is_array_v<T>,
                    "a kernel cannot reach host memory: put the data in an openclkit::Buffer");
      add_bytes(sizeof value, &value);
    }
  }

  void enqueue(const Range& range) {
    const LaunchSettings& settings = openclkit_detail_settings(range);
    cl_command_queue queue = settings.queue() != nullptr ? settings.queue() : program_.context.queue()();
    check_before_enqueue(settings, queue);
    const auto waits = static_cast<cl_uint>(settings.after.size());
    const cl_event* after = waits != 0 ? &settings.after.front()() : nullptr;
    cl_event event = nullptr;
    cl_event* wanted_event = settings.record != nullptr ? &event : nullptr;
    const Extent& global = settings.global;
    // OpenCL before 2.1 refuses an empty range.
    const bool empty = global.sizes[0] == 0 || global.sizes[1] == 0 || global.sizes[2] == 0;
    const cl_int status = empty
                              ? clEnqueueMarkerWithWaitList(queue, waits, after, wanted_event)
                              : clEnqueueNDRangeKernel(queue, kernel_.kernel(), global.dimensions,
                                                       settings.offset.or_null(), global.sizes.data(),
                                                       settings.local.or_null(), waits, after, wanted_event);
    if (status != CL_SUCCESS) {
      refuse(status, launch_fault(kernel_.kernel(), queue, program_.context.context()(), settings));
    }
    if (settings.record != nullptr) {
      *settings.record = cl::Event{event};
    }
  }

  [[noreturn]] void refuse(cl_int status, const std::string& cause) const {
    fail(status, "clEnqueueNDRangeKernel for kernel " + kernel_.name, cause);
  }

 private:
  void check_before_enqueue(const LaunchSettings& settings, cl_command_queue queue) const {
    for (const Extent* extent : {&settings.local, &settings.offset}) {
      if (extent->dimensions != 0 && extent->dimensions != settings.global.dimensions) {
        refuse(CL_INVALID_WORK_DIMENSION, "the global size " + to_text(settings.global) + " and the " +
                                              (extent == &settings.local ? "local size " : "offset ") +
                                              to_text(*extent) + " differ in their number of dimensions");
      }
    }
    if (local_bytes_ > 0) {
      if (const std::string fault = local_memory_fault(kernel_.kernel(), device_of(queue)); !fault.empty()) {
        refuse(CL_OUT_OF_RESOURCES, fault);
      }
    }
  }

  void add_memory(cl_mem memory, cl_context owner) {
    if (owner != nullptr && owner != program_.context.context()()) {
      fail(CL_INVALID_CONTEXT, argument_call(),
           "the buffer or image belongs to another context than the program; make both from one "
           "openclkit::Context");
    }
    add_bytes(sizeof memory, &memory);
  }

  void add_bytes(std::size_t size, const void* bytes) {
    if (const cl_int status = clSetKernelArg(kernel_.kernel(), index_, size, bytes)) {
      fail(status, argument_call());
    }
    ++index_;
  }

  std::string argument_call() const {
    return "clSetKernelArg for argument " + std::to_string(index_ + 1) + " of kernel " + kernel_.name;
  }

  BuiltProgram& program_;
  SharedKernel& kernel_;
  std::lock_guard<std::mutex> lock_;
  cl_uint index_ = 0;
  double local_bytes_ = 0;
};

}  // namespace detail

// Launches a kernel by name. Values are passed as their bytes, so each must have its parameter's very type.
template <typename... Arguments>
void launch(const Program& program, std::string_view name, const Range& range,
            const Arguments&... arguments) {
  detail::BuiltProgram& built = detail::built(program);
  detail::SharedKernel& kernel = built.shared_kernel(name);
  detail::Launch call{built, kernel};
  if (sizeof...(arguments) != kernel.parameter_count) {
    call.refuse(CL_INVALID_KERNEL_ARGS, "it takes " + std::to_string(kernel.parameter_count) +
                                            " arguments, and " + std::to_string(sizeof...(arguments)) +
                                            " were given");
  }
  (call.add(arguments), ...);
  call.enqueue(range);
}

}  // namespace openclkit
