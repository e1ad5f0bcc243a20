#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "cli/doctor/trial.hpp"

// What the doctor saw, before any judgement.
namespace openclkit::cli::doctor {

struct Sdks {
  std::string json;   // the locator's own; empty if it could not be run
  std::string error;  // why not
  std::string architecture;
  bool found = false;
  std::string summary;
  std::string report;
  std::vector<std::string> libraries;
};

struct Loader {
  std::string path;
  std::string use;  // which programs load it; empty if none does by itself
  Answer answer;
  bool is_on_search_path = false;
};

struct Registration {
  enum class Source { icd_file, filenames_variable, other };

  Source source;
  std::string origin;  // the file, variable or registry key
  std::string library;
  std::string problem = {};  // what an .icd file holds beside the library's name, or why it has no name
};

struct Driver {
  Registration registration;
  Answer answer;
  std::string file = {};          // empty if it was not found
  std::string architecture = {};  // empty if the file is not a library
};

struct Gpu {
  std::uint64_t vendor_id = 0;
  std::string location;
  std::string problem = {};  // what the system says is in the way, with its fix
};

struct KernelRun {
  std::string index;  // "0:1"; empty for a device that the loader does not show
  std::string platform;
  Device device;
  std::string error;
  bool is_chosen = false;
};

struct Machine {
  std::string problem;  // why the doctor itself could not work; if there is one, all else is empty
  Sdks sdks;
  Answer default_loader;  // what a program gets by itself
  Answer used_loader;     // the same, unless OPENCLKIT_LIBRARY is set
  std::vector<Loader> loaders;
  std::string driver_sources;
  std::string vendors_folder;
  std::vector<Driver> drivers;
  std::vector<Driver> unread_drivers;  // in the standard folder, which this loader does not read
  std::vector<Gpu> gpus;
  std::vector<KernelRun> runs;
  std::string choice_error;  // why OPENCLKIT_DEVICE matches nothing
  bool is_wsl = false;
  bool has_preloaded_opencl = false;
};

// Whether a loader's answer has this platform of a driver's.
inline bool shows(const Answer& loader, const Platform& platform) {
  const auto same = [&](const Platform& shown) {
    return shown.name == platform.name && shown.version == platform.version;
  };
  return loader.succeeded() && std::any_of(loader.platforms.begin(), loader.platforms.end(), same);
}

}  // namespace openclkit::cli::doctor
