#pragma once

#include <string>

#include "openclkit/error.hpp"

// It comes after opencl.hpp, which settles OpenCL's version.
#include "openclkit/device.h"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

// A device with its context and one queue. Copies share them.
class Context {
 public:
  // The best device, or the one that OPENCLKIT_DEVICE names.
  Context() : Context{cl::QueueProperties{}} {}
  explicit Context(cl::QueueProperties properties) { open({}, nullptr, properties); }

  // `wanted` takes the place of OPENCLKIT_DEVICE, and has its form.
  explicit Context(const std::string& wanted, cl::QueueProperties properties = {}) {
    open({}, wanted.c_str(), properties);
  }

  explicit Context(const cl::Device& device, cl::QueueProperties properties = {})
      : Context{device(), properties} {}
  Context(const cl::Device& device, const cl::Context& context, cl::QueueProperties properties = {})
      : Context{device(), context(), properties} {}
  explicit Context(const cl::CommandQueue& queue) : Context{queue()} {}
  Context(const cl::Device& device, const cl::Context& context, const cl::CommandQueue& queue)
      : Context{device(), context(), queue()} {}

  // The same with the C API's handles. They are retained, so release your own references as before.
  explicit Context(cl_device_id device, cl::QueueProperties properties = {}) {
    open({present(device, CL_INVALID_DEVICE), nullptr, nullptr}, nullptr, properties);
  }
  Context(cl_device_id device, cl_context context, cl::QueueProperties properties = {}) {
    open({present(device, CL_INVALID_DEVICE), present(context, CL_INVALID_CONTEXT), nullptr}, nullptr,
         properties);
  }
  explicit Context(cl_command_queue queue) {
    open({nullptr, nullptr, present(queue, CL_INVALID_COMMAND_QUEUE)}, nullptr, {});
  }
  Context(cl_device_id device, cl_context context, cl_command_queue queue) : Context{queue} {
    if (device != device_() || context != context_()) {
      detail::fail(CL_INVALID_CONTEXT, "Context",
                   "the queue was made for another device or context than the ones given");
    }
  }

  // Moving copies too, so that no Context is ever empty.
  Context(const Context&) = default;
  Context& operator=(const Context&) = default;

  const cl::Device& device() const noexcept { return device_; }
  const cl::Context& context() const noexcept { return context_; }
  const cl::CommandQueue& queue() const noexcept { return queue_; }

  std::string device_name() const { return detail::runtime().device_name(core()); }

  // Waits for everything in the queue.
  void finish() const { detail::call(detail::runtime().finish, core()); }

  // With false, the transfers of its buffers are left to the driver, and start no threads.
  void allow_staging(bool is_allowed) const noexcept { detail::runtime().allow_staging(core(), is_allowed); }

  friend const detail::Shared& openclkit_detail_core(const Context& context) noexcept {
    return context.core_;
  }

 private:
  template <typename Handle>
  static Handle present(Handle handle, cl_int status_if_null) {
    check(handle != nullptr ? CL_SUCCESS : status_if_null, "Context");
    return handle;
  }

  openclkit_detail_context* core() const noexcept {
    return static_cast<openclkit_detail_context*>(core_.get());
  }

  void open(openclkit_opened_device handles, const char* wanted, cl::QueueProperties properties) {
    openclkit_detail_context* opened = nullptr;
    detail::call(detail::runtime().open_context, &opened, &handles, wanted,
                 static_cast<cl_command_queue_properties>(properties));
    core_ = {static_cast<void*>(opened), detail::runtime().close_context};
    device_ = cl::Device{handles.id, true};
    context_ = cl::Context{handles.context, true};
    queue_ = cl::CommandQueue{handles.queue, true};
  }

  detail::Shared core_;
  cl::Device device_;
  cl::Context context_;
  cl::CommandQueue queue_;
};

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
