#pragma once

#include "cli/doctor/doctor.hpp"
#include "cli/shared/command_line.hpp"

namespace openclkit::cli {

inline void add_doctor_command(CommandLine& line) {
  auto [command, options] = line.add("doctor", "Find out why OpenCL does not work here, and how to fix it",
                                     "openclkit doctor\n"
                                     "openclkit doctor --arch x86\n"
                                     "openclkit doctor --json",
                                     run_doctor);
  command.add_option("--arch", options.architecture, "Judge the SDKs for this target, not for this machine")
      ->check(CLI::IsMember({"x86", "x64", "arm", "arm64"}));
  command.add_option("--timeout", options.timeout_seconds, "Seconds after which a driver counts as hung")
      ->check(CLI::Range(1, 3600))
      ->capture_default_str();
  command.add_flag("--json", options.json, "Print the report as JSON");
  // Not in the help: one is how the doctor calls itself, the other is for its tests.
  command.add_flag("--detail-trial", options.is_trial)->group("");
  command.add_option("--detail-pci-folder", options.pci_folder)->group("");
}

}  // namespace openclkit::cli
