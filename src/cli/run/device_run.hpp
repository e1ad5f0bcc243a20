#pragma once

#include <chrono>
#include <openclkit/openclkit.hpp>
#include <vector>

#include "cli/run/arguments.hpp"
#include "cli/run/image.hpp"
#include "cli/run/work_size.hpp"

namespace openclkit::cli {

// A kernel with its arguments on the device. The kernel and the arguments must outlive it.
class DeviceRun {
 public:
  DeviceRun(const BuiltKernel& kernel, const std::vector<Argument>& arguments, const RunOptions& options);

  // Every launch starts from the arguments' own data. Returns the kernel's time on the device.
  std::chrono::nanoseconds launch(const WorkSize& size);

  // The arguments, with what the last launch left in them.
  std::vector<Argument> results() const;

 private:
  struct Memory {
    const Argument* argument;
    cl::Memory object;
    std::array<std::size_t, 3> region;  // of an image
  };

  void prepare(const Argument& argument, const RunOptions& options);
  void enqueue(const Range& range) const;
  Memory make_buffer(const Argument& argument) const;
  Memory make_image(const Argument& argument, PixelUse use) const;
  void upload(const Memory& memory) const;
  void download(const Memory& memory, Array& data) const;

  const BuiltKernel& kernel_;
  const Context& context_;
  const std::vector<Argument>& arguments_;
  std::vector<Memory> memories_;
  std::vector<cl::Sampler> samplers_;
  bool launched_ = false;
};

}  // namespace openclkit::cli
