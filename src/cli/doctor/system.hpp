#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/doctor/machine.hpp"

// What system_posix.cpp and system_windows.cpp each provide.
namespace openclkit::cli::doctor {

// The files that the system would consider for a library of this name, of any architecture, in its order.
std::vector<std::filesystem::path> find_libraries(const std::string& name);

struct Registrations {
  std::string sources;  // where was looked, for the reader
  std::vector<Registration> drivers;
};

// Those of the system; OCL_ICD_FILENAMES comes on top. A loader may have been built to read a folder of its
// own.
Registrations registered_drivers(const std::string& loader_path);

std::vector<Gpu> find_gpus(const std::filesystem::path& pci_folder);

// For the probing process.
void crash_quietly();
void* open_driver(const std::string& name, std::string& error);
std::string path_of_library(void* library);

}  // namespace openclkit::cli::doctor
