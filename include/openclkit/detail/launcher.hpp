#pragma once

#include <cstddef>
#include <initializer_list>
#include <mutex>
#include <string>

#include "openclkit/detail/arguments.hpp"
#include "openclkit/program.hpp"
#include "openclkit/range.hpp"

namespace openclkit::detail {

// One launch: set each argument in turn, then enqueue. It has the kernel to itself meanwhile.
class Launch {
 public:
  Launch(SharedProgram& program, SharedKernel& kernel)
      : program_{program}, kernel_{kernel}, lock_{kernel.in_use} {}

  const Parameter& next_parameter() const { return kernel_.parameters[index_]; }

  void set(const Argument& argument) {
    if (!argument.misfit.empty()) {
      refuse_argument(CL_INVALID_ARG_VALUE,
                      "the value " + argument.misfit + " does not fit the parameter's type");
    }
    if (argument.owner != nullptr && argument.owner != program_.context.context()()) {
      refuse_argument(
          CL_INVALID_CONTEXT,
          "it belongs to another context than the program; make both from one openclkit::Context");
    }
    if (argument.bytes == nullptr) {
      count_local_memory(argument.size);
    }
    if (const cl_int status = clSetKernelArg(kernel_.kernel(), index_, argument.size, argument.bytes)) {
      refuse_argument(status, {});
    }
    ++index_;
  }

  void enqueue(const Range& range) {
    const LaunchSettings& settings = openclkit_detail_settings(range);
    cl_command_queue queue = settings.queue() != nullptr ? settings.queue() : program_.context.queue()();
    const Extent& global = settings.global;
    const bool use_required = settings.local.dimensions == 0 && kernel_.required_group[0] != 0;
    const Extent local = use_required ? Extent{global.dimensions, kernel_.required_group} : settings.local;
    check_before_enqueue(settings, local, queue);

    const auto waits = static_cast<cl_uint>(settings.after.size());
    const cl_event* after = waits != 0 ? &settings.after.front()() : nullptr;
    cl_event event = nullptr;
    cl_event* wanted_event = settings.record != nullptr ? &event : nullptr;
    // OpenCL before 2.1 refuses an empty range.
    const bool empty = global.sizes[0] == 0 || global.sizes[1] == 0 || global.sizes[2] == 0;
    const cl_int status =
        empty ? clEnqueueMarkerWithWaitList(queue, waits, after, wanted_event)
              : clEnqueueNDRangeKernel(queue, kernel_.kernel(), global.dimensions, settings.offset.or_null(),
                                       global.sizes.data(), local.or_null(), waits, after, wanted_event);
    if (status != CL_SUCCESS) {
      refuse(status, fault(queue, global, local));
    }
    if (settings.record != nullptr) {
      *settings.record = cl::Event{event};
    }
  }

  [[noreturn]] void refuse(cl_int status, const std::string& cause) const {
    fail(status, "clEnqueueNDRangeKernel for kernel " + kernel_.name, cause);
  }

  [[noreturn]] void refuse_argument(cl_int status, const std::string& cause) const {
    const std::string& text = next_parameter().text;
    fail(status,
         "clSetKernelArg for argument " + std::to_string(index_ + 1) +
             (text.empty() ? "" : " (" + text + ')') + " of kernel " + kernel_.name,
         cause);
  }

 private:
  std::string fault(cl_command_queue queue, const Extent& global, const Extent& local) const {
    return launch_fault(kernel_.kernel(), queue, program_.context.context()(), global, local);
  }

  void count_local_memory(std::size_t bytes) {
    if (bytes == 0) {
      refuse_argument(CL_INVALID_ARG_SIZE, "a Local needs at least one element");
    }
    local_bytes_ = bytes <= CL_ULONG_MAX - local_bytes_ ? local_bytes_ + bytes : CL_ULONG_MAX;
    check_local_memory();
  }

  // Some drivers abort instead of refusing too much.
  void check_local_memory() const {
    const cl_ulong own = kernel_.own_local_bytes;
    const cl_ulong needed = own <= CL_ULONG_MAX - local_bytes_ ? own + local_bytes_ : CL_ULONG_MAX;
    if (needed > kernel_.device_local_bytes) {
      refuse(CL_OUT_OF_RESOURCES, too_much_local_memory(needed, program_.context.device()()));
    }
  }

  void check_before_enqueue(const LaunchSettings& settings, const Extent& local,
                            cl_command_queue queue) const {
    // Not every driver refuses this, or survives it.
    if (queue != program_.context.queue()() && context_of(queue) != program_.context.context()()) {
      refuse(CL_INVALID_CONTEXT, fault(queue, settings.global, local));
    }
    check_local_memory();
    check_dimensions(settings.global, local, "local size");
    check_dimensions(settings.global, settings.offset, "offset");
    // Drivers differ on a zero: some refuse it, some choose a size, some divide by it.
    if (local.dimensions != 0 && (local.sizes[0] == 0 || local.sizes[1] == 0 || local.sizes[2] == 0)) {
      refuse(CL_INVALID_WORK_GROUP_SIZE, "the local size " + to_text(local) + " has no work-items");
    }
    if (breaks_requirement(kernel_.required_group, local)) {
      refuse(CL_INVALID_WORK_GROUP_SIZE, fault(queue, settings.global, local));
    }
    for (const cl::Event& event : settings.after) {
      submit(event, queue);
    }
  }

  void check_dimensions(const Extent& global, const Extent& other, const char* what) const {
    if (other.dimensions != 0 && other.dimensions != global.dimensions) {
      refuse(CL_INVALID_WORK_DIMENSION, "the global size " + to_text(global) + " and the " + what + ' ' +
                                            to_text(other) + " differ in their number of dimensions");
    }
  }

  // A command that waits for one in another queue may wait for ever unless that queue is flushed.
  void submit(const cl::Event& event, cl_command_queue queue) const {
    cl_command_queue its_queue = nullptr;
    if (event() == nullptr) {
      refuse(CL_INVALID_EVENT_WAIT_LIST, "an event given to Range::after was never recorded");
    }
    check(clGetEventInfo(event(), CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), &its_queue, nullptr),
          "clGetEventInfo");
    if (its_queue != nullptr && its_queue != queue) {
      if (context_of(its_queue) != program_.context.context()()) {
        refuse(CL_INVALID_CONTEXT,
               "an event given to Range::after belongs to another context than the program");
      }
      check(clFlush(its_queue), "clFlush");
    }
  }

  SharedProgram& program_;
  SharedKernel& kernel_;
  std::lock_guard<std::mutex> lock_;
  cl_uint index_ = 0;
  cl_ulong local_bytes_ = 0;
};

// The body of every generated launcher.
inline void launch_typed(const Program& owner, const KernelSignature& signature, const Range& range,
                         std::initializer_list<const Argument*> arguments) {
  SharedProgram& program = shared(owner);
  SharedKernel& kernel = program.of_launcher(signature.index);
  Launch launch{program, kernel};
  if (!kernel.is_checked) {
    kernel.open(program, signature.name);
    program.check_signature(signature, kernel.parameters);
    kernel.is_checked = true;
  }
  for (const Argument* argument : arguments) {
    launch.set(*argument);
  }
  launch.enqueue(range);
}

// Lets a member that stands for a kernel with no launcher fail only where it is called.
template <typename...>
inline constexpr bool never = false;

}  // namespace openclkit::detail
