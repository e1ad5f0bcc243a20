#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/doctor/machine.hpp"

// What system_windows.cpp provides on Windows, and system_posix.cpp and icd_files.cpp elsewhere.
namespace openclkit::cli::doctor {

// The files that the system would consider for a library of this name, of any architecture, in its order.
std::vector<std::filesystem::path> find_libraries(const std::string& name);

struct Registrations {
  std::string sources;  // where was looked, for the reader
  std::vector<Registration> drivers;
  std::string vendors_folder = {};        // the one that the loader reads unless a variable names another
  std::vector<Registration> unread = {};  // those in the standard folder, if the loader reads its own
};

// Those of the system; OCL_ICD_FILENAMES comes on top. A loader may have been built to read a folder of its
// own.
Registrations registered_drivers(const std::string& loader_path);

std::vector<Gpu> find_gpus(const std::filesystem::path& pci_folder);

bool is_wsl();

// The variable that preloads a library with OpenCL in it, if one does.
std::string opencl_preload_variable();

// Whether its file system is mounted so that no program in it may run.
bool forbids_programs(const std::filesystem::path& folder);

// For the process of a trial.
void crash_quietly();
void* open_driver(const std::string& name, std::string& error);
std::string path_of_library(void* library);

}  // namespace openclkit::cli::doctor
