#include "test_runner/devices.hpp"

#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <iterator>
#include <sstream>

#include "support/environment.hpp"
#include "support/files.hpp"

namespace openclkit::test_runner {
namespace {

constexpr std::chrono::seconds probe_time_limit{120};

// How ld.so, Windows and Wine end a program whose shared library is missing.
bool lacks_a_library(int exit_status) {
  constexpr unsigned dll_not_found = 0xC0000135;
  const auto status = static_cast<unsigned>(exit_status);
  return status == 127 || status == dll_not_found || status == (dll_not_found & 0xFF);
}

support::Outcome run_probe(const support::Command& probe) {
  try {
    return support::run_captured(probe);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error{
        std::string{error.what()} +
        "\nIn a cross build, set CMAKE_CROSSCOMPILING_EMULATOR to a program that runs the "
        "target's programs."};
  }
}

[[noreturn]] void report_unfinished_probe(const support::Outcome& outcome) {
  if (lacks_a_library(outcome.exit_status)) {
    throw AbsentDevice{"the OpenCL library that the program links is not installed. A driver brings it.\n" +
                       outcome.err};
  }
  support::TemporaryFolder{}.require_room();
  const std::string what =
      outcome.timed_out ? "hung" : "ended with status " + std::to_string(outcome.exit_status);
  throw std::runtime_error{"listing the OpenCL devices " + what +
                           ". `openclkit doctor` finds the driver at fault.\n" + outcome.err};
}

template <class Predicate>
std::vector<Device> filter(const std::vector<Device>& devices, Predicate keep) {
  std::vector<Device> kept;
  std::copy_if(devices.begin(), devices.end(), std::back_inserter(kept), keep);
  return kept;
}

std::string list_of(const std::vector<Device>& devices) {
  std::string text = " The devices are:";
  for (const Device& device : devices) {
    text += "\n  " + device.index + "  " + device.name + " (" + device.kind + ")";
  }
  return text;
}

}  // namespace

std::vector<Device> probe_devices(support::Command probe) {
  probe.timeout = probe_time_limit;
  const support::Outcome outcome = run_probe(probe);
  // The last line, not the exit status, marks success: a sanitizer fails the probe for a driver's leaks.
  const std::string end_mark = "openclkit-end:";
  const std::size_t end = outcome.out.find(end_mark);
  if (end == std::string::npos) {
    report_unfinished_probe(outcome);
  }

  std::vector<Device> devices;
  std::istringstream lines{outcome.out.substr(0, end)};
  for (std::string word; lines >> word;) {
    if (word == "openclkit-device:") {
      Device device;
      lines >> device.index >> device.request >> device.rank >> device.preferred >>
          std::quoted(device.kind) >> std::ws;
      std::getline(lines, device.name);
      device.name.erase(device.name.find_last_not_of(" \r") + 1);
      devices.push_back(device);
    }
  }
  if (devices.empty()) {
    throw AbsentDevice{outcome.out.substr(end + end_mark.size())};
  }
  return devices;
}

std::vector<Device> suitable_devices(const std::vector<Device>& devices, const std::string& request) {
  auto of_kind =
      filter(devices, [&](const Device& device) { return request == "any" || device.request == request; });
  if (of_kind.empty()) {
    throw AbsentKind{"it needs a " + request + " device, and this machine has none." + list_of(devices)};
  }
  auto preferred = filter(of_kind, [](const Device& device) { return device.preferred; });
  if (!preferred.empty()) {
    return preferred;
  }
  if (request == "any") {
    throw AbsentDevice{"no device matches OPENCLKIT_DEVICE=" +
                       support::environment_variable("OPENCLKIT_DEVICE").value_or("") + "." +
                       list_of(devices)};
  }
  return of_kind;
}

std::size_t count_equal_gpus(const std::vector<Device>& suitable) {
  const int best = suitable.front().rank;
  return filter(suitable,
                [&](const Device& device) { return device.request == "gpu" && device.rank == best; })
      .size();
}

Device device_for_test(std::vector<Device> suitable, support::Command probe) {
  // CTest writes "id:N,slots:1", where N counts the GPUs of count_equal_gpus.
  const auto allocation = support::environment_variable("CTEST_RESOURCE_GROUP_0_OPENCLKIT_GPUS");
  if (const std::size_t gpus = count_equal_gpus(suitable); allocation && gpus != 0) {
    const std::string id = allocation->substr(allocation->find(':') + 1);
    const auto allocated =
        suitable.begin() + static_cast<std::ptrdiff_t>(std::strtoul(id.c_str(), nullptr, 10) % gpus);
    std::rotate(suitable.begin(), allocated, allocated + 1);
  }
  // With nothing to fall back on, the program's own error says most.
  if (suitable.size() == 1) {
    return suitable.front();
  }
  for (const Device& device : suitable) {
    probe.arguments.push_back(device.index);
  }
  const std::vector<Device> opened = probe_devices(probe);
  return opened.size() == 1 ? opened.front() : suitable.front();
}

}  // namespace openclkit::test_runner
