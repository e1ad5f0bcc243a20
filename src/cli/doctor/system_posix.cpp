#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <set>
#include <sstream>

#include "cli/doctor/system.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace fs = std::filesystem;

namespace openclkit::cli::doctor {
namespace {

std::set<fs::path> entries_of(const fs::path& folder) {
  std::error_code missing;
  return {fs::directory_iterator{folder, missing}, fs::directory_iterator{}};
}

// Lines of "name (architecture) => path".
std::string linker_cache() {
  const auto ldconfig = support::find_program("/sbin/ldconfig");
  return ldconfig ? support::run_captured({{*ldconfig, "-p"}}).out : "";
}

Registration read_icd_file(const fs::path& path) {
  Registration registration{Registration::Source::icd_file, path, ""};
  std::ifstream file{path, std::ios::binary};
  std::string text(4096, '\0');
  text.resize(file.read(text.data(), static_cast<std::streamsize>(text.size())).gcount());
  if (!file.is_open() || file.bad()) {
    registration.flaw = "cannot be read";
    return registration;
  }
  if (text.find('\0') != std::string::npos) {
    registration.flaw = "is UTF-16 or not text at all";
    return registration;
  }
  const bool has_mark = text.rfind("\xEF\xBB\xBF", 0) == 0;
  std::istringstream lines{text.substr(has_mark ? 3 : 0)};
  std::getline(lines >> std::ws, registration.library);
  registration.library.erase(registration.library.find_last_not_of(" \t\r") + 1);
  if (registration.library.empty()) {
    registration.flaw = "is empty";
  } else if (has_mark) {
    registration.flaw = "begins with a byte order mark";
  } else if (text.find('\r') != std::string::npos) {
    registration.flaw = "has Windows line ends";
  } else if (text != registration.library && text != registration.library + "\n") {
    registration.flaw = "holds spaces or lines beside the library's name";
  }
  return registration;
}

Registrations read_icd_folder(const fs::path& folder, const std::string& remark) {
  Registrations registrations{folder.string() + remark, {}};
  for (const fs::path& path : entries_of(folder)) {
    if (path.extension() == ".icd") {
      registrations.drivers.push_back(read_icd_file(path));
    }
  }
  return registrations;
}

fs::path usual_icd_folder(const std::string& loader_path) {
  // conda's loaders read their own prefix.
  const fs::path beside_loader = fs::path{loader_path}.parent_path().parent_path() / "etc/OpenCL/vendors";
  std::error_code missing;
  return !loader_path.empty() && fs::is_directory(beside_loader, missing) ? beside_loader
                                                                          : "/etc/OpenCL/vendors";
}

std::uint64_t read_hexadecimal(const fs::path& path) {
  std::uint64_t number = 0;
  std::ifstream{path} >> std::hex >> number;
  return number;
}

std::string obstacle_of(const fs::path& device) {
  std::error_code unbound;
  const std::string module = fs::read_symlink(device / "driver", unbound).filename();
  if (module.empty()) {
    return "No kernel module drives it: install or load the vendor's, which Secure Boot may be refusing.";
  }
  if (module == "nouveau" || module == "vfio-pci") {
    return "The kernel module " + module + " holds it, so the vendor's cannot.";
  }
  for (const fs::path& node : entries_of(device / "drm")) {
    const fs::path file = "/dev/dri" / node.filename();
    if (module != "nvidia" && node.filename().string().rfind("renderD", 0) == 0 &&
        access(file.c_str(), R_OK | W_OK) != 0) {
      return "This user cannot open " + file.string() +
             ": join the group render, or pass the device to the container.";
    }
  }
  return "";
}

}  // namespace

std::vector<fs::path> find_libraries(const std::string& name) {
  std::vector<fs::path> candidates;
  if (name.find('/') != std::string::npos) {
    candidates.emplace_back(name);
  } else {
    for (const std::string& folder : support::environment_list("LD_LIBRARY_PATH")) {
      candidates.push_back(fs::path{folder} / name);
    }
    static const std::string cache = linker_cache();
    std::istringstream lines{cache};
    for (std::string entry, rest; lines >> entry && std::getline(lines, rest);) {
      if (const auto arrow = rest.find("=> "); entry == name && arrow != std::string::npos) {
        candidates.emplace_back(rest.substr(arrow + 3));
      }
    }
  }
  const auto is_absent = [](const fs::path& path) { return access(path.c_str(), F_OK) != 0; };
  candidates.erase(std::remove_if(candidates.begin(), candidates.end(), is_absent), candidates.end());
  return candidates;
}

Registrations registered_drivers(const std::string& loader_path) {
  const std::string vendors = support::environment_variable("OCL_ICD_VENDORS").value_or("");
  const std::string vendor_path = support::environment_variable("OPENCL_VENDOR_PATH").value_or("");
  const fs::path usual = vendor_path.empty() ? usual_icd_folder(loader_path) : fs::path{vendor_path};
  if (vendors.empty()) {
    return read_icd_folder(usual, vendor_path.empty() ? "" : " (from OPENCL_VENDOR_PATH)");
  }
  // ocl-icd also takes one .icd file or one library there.
  const std::string remark = " (from OCL_ICD_VENDORS, in place of " + usual.string() + ")";
  std::error_code missing;
  if (fs::path{vendors}.extension() == ".icd") {
    return {vendors + remark,
            {read_icd_file(fs::exists(usual / vendors, missing) ? usual / vendors : fs::path{vendors})}};
  }
  if (!fs::is_directory(vendors, missing) &&
      fs::path{vendors}.filename().string().find(".so") != std::string::npos) {
    return {vendors + remark, {{Registration::Source::other, "OCL_ICD_VENDORS", vendors}}};
  }
  return read_icd_folder(vendors, remark);
}

std::vector<Gpu> find_gpus(const fs::path& pci_folder) {
  constexpr std::uint64_t display_class = 0x03;
  std::vector<Gpu> gpus;
  for (const fs::path& device : entries_of(pci_folder)) {
    if (read_hexadecimal(device / "class") >> 16U == display_class) {
      gpus.push_back(
          {read_hexadecimal(device / "vendor"), "PCI " + device.filename().string(), obstacle_of(device)});
    }
  }
  return gpus;
}

void crash_quietly() {
  const rlimit no_core_file{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_file);
}

void* open_driver(const std::string& name, std::string& error) {
  void* library = dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL);
  error = library == nullptr ? dlerror() : "";
  return library;
}

std::string path_of_library(void* library) {
  for (const char* function : {"clGetExtensionFunctionAddress", "clGetPlatformIDs"}) {
    if (Dl_info module{}; dladdr(dlsym(library, function), &module) != 0) {
      return module.dli_fname;
    }
  }
  return "";
}

}  // namespace openclkit::cli::doctor
