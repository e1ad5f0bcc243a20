#pragma once

#include <exception>
#include <string>
#include <utility>

#include "openclkit/detail/info.hpp"
#include "openclkit/device.h"

namespace openclkit {

// A device with its context and one queue. Copies share them.
class Context {
 public:
  // The best device, or the one that OPENCLKIT_DEVICE names.
  Context() : Context{cl::QueueProperties::None} {}
  explicit Context(cl::QueueProperties properties) { open_best(nullptr, properties); }

  // `wanted` takes the place of OPENCLKIT_DEVICE, and has its form.
  explicit Context(const std::string& wanted, cl::QueueProperties properties = cl::QueueProperties::None) {
    open_best(wanted.c_str(), properties);
  }

  explicit Context(const cl::Device& device, cl::QueueProperties properties = cl::QueueProperties::None) {
    open(device(), properties);
  }

  Context(cl::Device device, cl::Context context, cl::QueueProperties properties = cl::QueueProperties::None)
      : device_{std::move(device)}, context_{std::move(context)} {
    make_queue(properties);
  }

  explicit Context(const cl::CommandQueue& queue)
      : device_{detail::device_of(queue()), true},
        context_{detail::context_of(queue()), true},
        queue_{queue} {}

  Context(const cl::Device& device, const cl::Context& context, const cl::CommandQueue& queue)
      : Context{queue} {
    if (device() != device_() || context() != context_()) {
      detail::fail(CL_INVALID_CONTEXT, "Context",
                   "the queue was made for another device or context than the ones given");
    }
  }

  const cl::Device& device() const noexcept { return device_; }
  const cl::Context& context() const noexcept { return context_; }
  const cl::CommandQueue& queue() const noexcept { return queue_; }

  std::string device_name() const { return detail::device_name(device_()); }

  // Waits for everything in the queue.
  void finish() const { check(clFinish(queue_()), "clFinish"); }

 private:
  struct Ranking : openclkit_device_list {
    Ranking() : openclkit_device_list{} {}
    Ranking(const Ranking&) = delete;
    Ranking& operator=(const Ranking&) = delete;
    ~Ranking() { openclkit_free_devices(this); }
  };

  void open_best(const char* wanted, cl::QueueProperties properties) {
    Ranking ranking;
    char message[8192];
    if (const cl_int status = openclkit_rank_devices(wanted, &ranking, message, sizeof message)) {
      throw Error{status, message};
    }
    // A half-installed driver lists its device and then cannot open it.
    std::exception_ptr first_failure;
    for (std::size_t index = 0; index < ranking.count; ++index) {
      try {
        open(ranking.devices[index].id, properties);
        return;
      } catch (const Error&) {
        first_failure = first_failure ? first_failure : std::current_exception();
      }
    }
    std::rethrow_exception(first_failure);
  }

  void open(cl_device_id device, cl::QueueProperties properties) {
    const auto platform = detail::device_info<cl_platform_id>(device, CL_DEVICE_PLATFORM);
    const cl_context_properties on_platform[] = {CL_CONTEXT_PLATFORM,
                                                 reinterpret_cast<cl_context_properties>(platform), 0};
    cl_int status = CL_SUCCESS;
    context_ = cl::Context{clCreateContext(on_platform, 1, &device, nullptr, nullptr, &status)};
    if (status != CL_SUCCESS) {
      detail::fail(status, "clCreateContext for " + detail::device_name(device));
    }
    device_ = cl::Device{device, true};
    make_queue(properties);
  }

  // Deprecated since 2.0, but the only call that every platform and loader has.
  void make_queue(cl::QueueProperties properties) {
    cl_int status = CL_SUCCESS;
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4996)
#else
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif
    queue_ = cl::CommandQueue{clCreateCommandQueue(
        context_(), device_(), static_cast<cl_command_queue_properties>(properties), &status)};
#ifdef _MSC_VER
#pragma warning(pop)
#else
#pragma GCC diagnostic pop
#endif
    check(status, "clCreateCommandQueue");
  }

  cl::Device device_;
  cl::Context context_;
  cl::CommandQueue queue_;
};

}  // namespace openclkit
