#pragma once

// The linker sends some of this program's calls through disguise.cpp. There a test sees what reaches the real
// driver, and can make that driver answer as another one would.

#include <gtest/gtest.h>

#include <atomic>
#include <climits>
#include <optional>
#include <string>
#include <vector>

#include "openclkit/openclkit.hpp"

struct Launch {
  std::vector<std::size_t> global;
  std::vector<std::size_t> local;  // empty if it was left to the driver
};

struct Disguise {
  std::optional<cl_device_type> type;
  std::optional<cl_bool> shares_host_memory;
  std::optional<cl_uint> vendor;
  std::optional<cl_ulong> largest_buffer;
  std::optional<cl_ulong> kernel_local_bytes;
  std::string platform_name;
  std::string extensions;
  // Of a blocking transfer. Only the memory that was mapped last counts as pinned.
  std::chrono::milliseconds ordinary_delay{0};
  std::chrono::milliseconds pinned_delay{0};
  bool refuses_pinned_memory = false;
  bool drops_offsets = false;
  int failing_transfer = 0;  // counted from 1
  int processors = 8;
  int most_threads = INT_MAX;

  std::vector<Launch> launches;
  int buffers_made = 0;
  int builds = 0;
  cl_mem_flags last_flags = 0;
  std::size_t pinned_bytes = 0;
  void* last_mapped = nullptr;
  std::atomic<int> transfers{0};
  std::atomic<int> mappings{0};
  std::atomic<int> threads_started{0};
  std::atomic<int> threads_running{0};
};

// Null outside a Disguised test.
inline Disguise* current_disguise = nullptr;

class Disguised : public testing::Test {
 protected:
  Disguised() { current_disguise = &driver; }
  ~Disguised() override {
    clFinish(context.queue()());  // PoCL may abort if the process ends under a launch
    current_disguise = nullptr;
  }

  void pose_as_discrete_gpu() {
    driver.type = CL_DEVICE_TYPE_GPU;
    driver.shares_host_memory = CL_FALSE;
    driver.ordinary_delay = std::chrono::milliseconds{40};
  }

  // The device is chosen before the disguise is put on.
  const openclkit::Context context{cl::QueueProperties::Profiling};
  Disguise driver;
};
