#pragma once

#include <chrono>
#include <functional>
#include <openclkit/openclkit.hpp>
#include <vector>

#include "cli/run/arguments.hpp"
#include "cli/run/image.hpp"
#include "cli/run/work_size.hpp"

namespace openclkit::cli {

// A kernel with its arguments on the device. The arguments must outlive it.
class DeviceRun {
 public:
  using HasIntegerPixels = std::function<bool(const Argument&)>;

  DeviceRun(Context context, cl::Kernel kernel, const Signature& signature,
            const std::vector<Argument>& arguments, const HasIntegerPixels& has_integer_pixels);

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

  void bind(cl_uint index, const Argument& argument, const HasIntegerPixels& has_integer_pixels);
  Memory make_buffer(const Argument& argument) const;
  Memory make_image(const Argument& argument, bool integer_pixels) const;
  void upload(const Memory& memory) const;
  void download(const Memory& memory, Array& data) const;

  Context context_;
  cl::Kernel kernel_;
  const std::vector<Argument>& arguments_;
  std::vector<Memory> memories_;
  std::vector<cl::Sampler> samplers_;
  bool launched_ = false;
};

}  // namespace openclkit::cli
