#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace openclkit::test_runner {

struct Device {
  std::string index;  // platform:device, as OPENCLKIT_DEVICE takes it
  std::string kind;   // gpu, cpu, accelerator or other
  int rank = 0;
  bool preferred = false;  // it matches OPENCLKIT_DEVICE
  std::string name;
};

// The machine lacks what the test needs. The text says what, and how to get it.
struct AbsentDevice : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The best device comes first. Throws AbsentDevice if there is none.
std::vector<Device> probe_devices(support::Command probe);

// The devices of a kind, narrowed by OPENCLKIT_DEVICE where the two agree. Throws AbsentDevice if there is
// none.
std::vector<Device> suitable_devices(const std::vector<Device>& devices, const std::string& kind);

// How many of the first devices are GPUs as good as the best one, so that a test may have any of them.
std::size_t count_equal_gpus(const std::vector<Device>& suitable);

// The GPU that CTest gave to this test, or else the best device.
const Device& allocated_device(const std::vector<Device>& suitable);

}  // namespace openclkit::test_runner
