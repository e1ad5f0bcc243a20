#pragma once

#include <string>

namespace openclkit::cli {

struct DoctorOptions {
  std::string architecture;
  int timeout_seconds = 30;
  bool json = false;
  bool is_trial = false;
  std::string pci_folder = "/sys/bus/pci/devices";
};

int run_doctor(const DoctorOptions& options);

}  // namespace openclkit::cli
