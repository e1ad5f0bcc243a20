#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

// As in OpenCL's own headers, which a user of this one need not include.
using cl_command_queue = struct _cl_command_queue*;
using cl_mem = struct _cl_mem*;

namespace template_name {

// y = a * x + y. Making one builds the kernel, so keep it. Failures throw a std::exception.
class Saxpy {
 public:
  // On the best device, or the one that OPENCLKIT_DEVICE names.
  Saxpy();
  // On a queue of your own.
  explicit Saxpy(cl_command_queue queue);

  std::string device_name() const;

  // Copies to the device and back. x and y must have one size.
  void operator()(float a, const std::vector<float>& x, std::vector<float>& y) const;
  // Enqueues the kernel for the first `count` floats of two buffers of the queue's context.
  void operator()(float a, cl_mem x, cl_mem y, std::size_t count) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace template_name
