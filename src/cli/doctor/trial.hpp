#pragma once

#include <openclkit/device_kind.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A driver may crash or hang, so the doctor loads none itself: each question goes to a new process.
namespace openclkit::cli::doctor {

struct Device {
  std::string name;
  openclkit_device_kind kind = OPENCLKIT_ACCELERATOR;
  bool has_compiler = true;
  std::uint64_t vendor_id = 0;
};

struct Platform {
  std::string name;
  std::string version;
  std::vector<Device> devices = {};
};

struct DeviceIndex {
  std::size_t platform = 0;
  std::size_t device = 0;
};

struct Question {
  enum class Subject { loader, driver };

  Subject subject;
  std::string library;                     // empty for the loader that programs find by themselves
  std::optional<DeviceIndex> run_on = {};  // where to run the test kernel
  bool choose = false;                     // do only what a Context does
};

// As much as the process found out before it ended.
struct Answer {
  std::string death;  // such as "crashed (signal 11) in clGetDeviceIDs"; empty if it finished
  bool hung = false;
  std::string load_error;  // the system's words
  std::string path;        // of the library that was loaded
  bool lacks_entry_point = false;
  bool needs_icd_2 = false;  // a driver that leaves its table of functions to the loader
  std::string description;   // of a loader
  std::string version;       // of a loader, such as "3.0"
  std::string chosen;        // a device's indices
  std::string choice_error;  // why OPENCLKIT_DEVICE matches nothing
  std::string kernel_error;
  std::vector<Platform> platforms;

  bool succeeded() const { return death.empty() && load_error.empty() && !lacks_entry_point; }
};

// Throws std::runtime_error if the temporary folder is full, which would look like a broken driver.
Answer ask(const Question& question, std::chrono::seconds timeout);

// A driver offers this function, and a loader looks for it, if it knows version 2 of their interface.
inline constexpr const char* icd_2_function = "clIcdGetFunctionAddressForPlatformKHR";

// The other process's side.
[[noreturn]] void serve_trial();

// The question is passed in these, and the answer comes back as lines of a key and a quoted value.
inline constexpr const char* answer_file_variable = "OPENCLKIT_DETAIL_TRIAL_ANSWER";
inline constexpr const char* driver_variable = "OPENCLKIT_DETAIL_TRIAL_DRIVER";
inline constexpr const char* device_variable = "OPENCLKIT_DETAIL_TRIAL_DEVICE";
inline constexpr const char* device_to_be_chosen = "choose";

}  // namespace openclkit::cli::doctor
