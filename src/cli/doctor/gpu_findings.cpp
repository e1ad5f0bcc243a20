#include "cli/doctor/gpu_findings.hpp"

#include <array>

#include "cli/doctor/driver_findings.hpp"
#include "cli/doctor/folder_entries.hpp"
#include "cli/doctor/system.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli::doctor {
namespace {

struct Vendor {
  std::uint64_t pci_id;
  const char* name;
  const char* linux_library;
  const char* icd_file;
  const char* linux_fix;
};

// Other makers' display adapters are servers' and virtual machines' consoles, which have no OpenCL.
constexpr std::array<Vendor, 3> gpu_vendors{{
    {0x10DE, "NVIDIA", "libnvidia-opencl.so.1", "nvidia.icd",
     "Install NVIDIA's driver with its OpenCL part (Debian: nvidia-opencl-icd; Ubuntu: "
     "libnvidia-compute-<version>; "
     "Arch: opencl-nvidia). A container needs `--gpus all`."},
    {0x1002, "AMD", "libamdocl64.so", "amdocl64.icd",
     "Install ROCm's rocm-opencl-runtime, or Mesa's driver (Debian and Ubuntu: mesa-opencl-icd) and set "
     "RUSTICL_ENABLE=radeonsi."},
    {0x8086, "Intel", "libigdrcl.so", "intel.icd",
     "Install Intel's compute runtime (Debian and Ubuntu: intel-opencl-icd; Fedora and Arch: "
     "intel-compute-runtime)."},
}};

bool has_gpu_of(const Answer& answer, const Vendor& vendor) {
  for (const Platform& platform : answer.platforms) {
    for (const Device& device : platform.devices) {
      if (openclkit_detail_is_gpu(device.kind) != 0 && device.vendor_id == vendor.pci_id) {
        return true;
      }
    }
  }
  return false;
}

bool is_driven(const Machine& machine, const Vendor& vendor) {
  const auto drives = [&](const Driver& driver) { return has_gpu_of(driver.answer, vendor); };
  return has_gpu_of(machine.used_loader, vendor) ||
         std::any_of(machine.drivers.begin(), machine.drivers.end(), drives);
}

// ROCm and Intel's runtime keep their drivers off the library path, so an .icd file must give the whole path.
std::vector<std::filesystem::path> makers_folders() {
  std::vector<std::filesystem::path> rocm_roots{
      support::to_path(support::environment_variable("ROCM_PATH").value_or("/opt/rocm"))};
  for (const std::filesystem::path& entry : entries_of("/opt")) {
    if (support::starts_with(support::to_utf8(entry.filename()), "rocm")) {
      rocm_roots.push_back(entry);
    }
  }
  std::vector<std::filesystem::path> folders;
  for (const std::filesystem::path& root : rocm_roots) {
    folders.insert(folders.end(), {root / "lib", root / "opencl/lib"});
  }
  for (const char* libraries : {"/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib", "/usr/local/lib"}) {
    folders.push_back(std::filesystem::path{libraries} / "intel-opencl");
  }
  return folders;
}

// As an .icd file would name it. Empty if it is not installed.
std::string installed_driver(const Vendor& vendor) {
  if (!find_libraries(vendor.linux_library).empty()) {
    return vendor.linux_library;
  }
  for (const std::filesystem::path& folder : makers_folders()) {
    if (std::error_code missing; std::filesystem::exists(folder / vendor.linux_library, missing)) {
      return support::to_utf8(folder / vendor.linux_library);
    }
  }
  return {};
}

Finding undriven_gpu(const Machine& machine, const Vendor& vendor, const Gpu& gpu) {
  const std::string subject = std::string{"The "} + vendor.name + " GPU (" + gpu.location + ")";
  const std::string problem = gpu.problem.empty() ? "" : gpu.problem + " ";
  const auto is_vendors = [&](const Driver& driver) {
    return driver.registration.library.find(vendor.linux_library) != std::string::npos;
  };
  if (std::any_of(machine.drivers.begin(), machine.drivers.end(), is_vendors)) {
    return {Severity::warning, "gpu-without-driver",
            subject + " is not found by its registered driver, " + vendor.linux_library + ".",
            problem +
                "See that this version of the driver supports the GPU, and restart the machine if it was "
                "just updated."};
  }
  if (const std::string library = installed_driver(vendor); !library.empty()) {
    const auto files = find_libraries(library);
    return {
        Severity::warning, "driver-not-registered",
        subject + " has a driver, " + (files.empty() ? library : support::to_utf8(files.front())) +
            ", which is not registered.",
        problem + "Register it: " + how_to_register(library, machine.vendors_folder + "/" + vendor.icd_file)};
  }
#ifdef _WIN32
  const std::string fix = std::string{"Install the graphics driver from "} + vendor.name + "'s own site.";
#else
  const std::string fix = vendor.linux_fix;
#endif
  return {Severity::warning, "gpu-without-driver", subject + " has no OpenCL driver.", problem + fix};
}

// There the GPU is Microsoft's virtual adapter, whoever made it.
void check_wsl(const Machine& machine, std::vector<Finding>& findings) {
  const auto is_gpu = [](const KernelRun& run) { return openclkit_detail_is_gpu(run.device.kind) != 0; };
  if (machine.is_wsl && std::none_of(machine.runs.begin(), machine.runs.end(), is_gpu)) {
    findings.push_back(
        {Severity::warning, "wsl-without-gpu",
         "This is WSL, and no driver offers a GPU here. NVIDIA's driver for WSL has CUDA but no OpenCL, and "
         "its packages for Linux do not work in WSL.",
         "For an Intel GPU, install intel-opencl-icd in WSL 2. For other GPUs, build and run the program on "
         "Windows itself. To work on the CPU meanwhile, install PoCL (pocl-opencl-icd)."});
  }
}

}  // namespace

void check_gpus(const Machine& machine, std::vector<Finding>& findings) {
  check_wsl(machine, findings);
  for (const Vendor& vendor : gpu_vendors) {
    const auto is_vendors = [&](const Gpu& gpu) { return gpu.vendor_id == vendor.pci_id; };
    const auto gpu = std::find_if(machine.gpus.begin(), machine.gpus.end(), is_vendors);
    if (gpu != machine.gpus.end() && !is_driven(machine, vendor)) {
      findings.push_back(undriven_gpu(machine, vendor, *gpu));
    }
  }
}

}  // namespace openclkit::cli::doctor
