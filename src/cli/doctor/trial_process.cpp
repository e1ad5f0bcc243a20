// The process that answers one Question.

#include <openclkit/device.h>

#include <array>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <list>
#include <sstream>

#include "cli/doctor/kernel_test.hpp"
#include "cli/doctor/system.hpp"
#include "cli/doctor/trial.hpp"
#include "loader/library.h"
#include "runtime/quirks.h"
#include "support/driver_query.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "version_telltales.hpp"

namespace openclkit::cli::doctor {
namespace {

using ListPlatforms = cl_int(CL_API_CALL*)(cl_uint, cl_platform_id*, cl_uint*);
using FindExtension = void*(CL_API_CALL*)(const char*);

std::string setting(const char* variable) {
  return support::environment_variable(variable).value_or("");
}

// At once, since the process may not live to the next line.
void tell(const char* key, const std::string& value) {
  static std::ofstream file{support::to_path(setting(answer_file_variable)), std::ios::binary};
  file << key << ' ' << std::quoted(value) << '\n' << std::flush;
}

void before_call(const std::string& call) {
  tell("stage", "in " + call);
}

std::vector<cl_device_id> devices_of(const cl_icd_dispatch& api, cl_platform_id platform) {
  before_call("clGetDeviceIDs");
  return support::list_handles<cl_device_id>(api.clGetDeviceIDs, platform,
                                             cl_device_type{CL_DEVICE_TYPE_ALL});
}

void describe(const cl_icd_dispatch& api, cl_platform_id platform) {
  before_call("clGetPlatformInfo");
  const std::string platform_name =
      support::query_text(api.clGetPlatformInfo, platform, cl_uint{CL_PLATFORM_NAME});
  tell("platform", platform_name);
  tell("platform-version",
       support::query_text(api.clGetPlatformInfo, platform, cl_uint{CL_PLATFORM_VERSION}));
  for (cl_device_id device : devices_of(api, platform)) {
    before_call("clGetDeviceInfo");
    const std::string name = support::query_text(api.clGetDeviceInfo, device, cl_uint{CL_DEVICE_NAME});
    tell("device", name);
    tell("device-kind",
         std::to_string(kind_of_device(api.clGetDeviceInfo, device, name.c_str(), platform_name.c_str())));
    tell("device-vendor", std::to_string(support::query_value<cl_uint>(api.clGetDeviceInfo, device,
                                                                       cl_uint{CL_DEVICE_VENDOR_ID})));
    cl_bool has_compiler = CL_TRUE;
    api.clGetDeviceInfo(device, CL_DEVICE_COMPILER_AVAILABLE, sizeof has_compiler, &has_compiler, nullptr);
    if (has_compiler == CL_FALSE) {
      tell("device-lacks-compiler", "");
    }
  }
}

// Describes every platform, or else runs the test kernel if a device was named.
void visit(const std::vector<cl_platform_id>& platforms,
           const std::function<cl_icd_dispatch(cl_platform_id)>& api_of) {
  DeviceIndex index;
  if (std::istringstream wanted{setting(device_variable)}; !(wanted >> index.platform >> index.device)) {
    for (cl_platform_id platform : platforms) {
      describe(api_of(platform), platform);
    }
    return;
  }
  try {
    cl_platform_id platform = platforms.at(index.platform);
    const cl_icd_dispatch api = api_of(platform);
    run_test_kernel(api, platform, devices_of(api, platform).at(index.device), before_call);
  } catch (const std::out_of_range&) {
    tell("kernel-error", "the device was listed once and then no more");
  } catch (const std::runtime_error& error) {
    tell("kernel-error", error.what());
  }
}

// The functions that the doctor calls. `find` gives one's address from its name.
template <class Find>
cl_icd_dispatch api_from(Find find) {
  cl_icd_dispatch api{};
#define OPENCLKIT_FIND(function) api.function = reinterpret_cast<decltype(api.function)>(find(#function))
  OPENCLKIT_FIND(clGetPlatformInfo);
  OPENCLKIT_FIND(clGetDeviceIDs);
  OPENCLKIT_FIND(clGetDeviceInfo);
  OPENCLKIT_FIND(clCreateContext);
  OPENCLKIT_FIND(clCreateCommandQueue);
  OPENCLKIT_FIND(clCreateProgramWithSource);
  OPENCLKIT_FIND(clBuildProgram);
  OPENCLKIT_FIND(clGetProgramBuildInfo);
  OPENCLKIT_FIND(clCreateKernel);
  OPENCLKIT_FIND(clCreateBuffer);
  OPENCLKIT_FIND(clSetKernelArg);
  OPENCLKIT_FIND(clEnqueueNDRangeKernel);
  OPENCLKIT_FIND(clEnqueueReadBuffer);
#undef OPENCLKIT_FIND
  return api;
}

// As a loader does it. Each of a driver's objects begins with a pointer to a table of its functions. In
// version 2 of that interface the table begins with a tag and may be empty, and the driver hands out its
// functions by name.
cl_icd_dispatch api_of_driver(cl_platform_id platform, FindExtension find) {
  // An old driver's table is shorter than the headers'; the entries of OpenCL 1.0 come first.
  cl_icd_dispatch table{};
  std::memcpy(&table, *reinterpret_cast<void**>(platform), offsetof(cl_icd_dispatch, clEnqueueTask));
  constexpr std::uint64_t icd_2_tag = sizeof(void*) == 4 ? 0x434C3331 : 0x4F50454E434C3331;
  if (reinterpret_cast<std::uintptr_t>(table.clGetPlatformIDs) != icd_2_tag) {
    return table;
  }
  using FindForPlatform = void*(CL_API_CALL*)(cl_platform_id, const char*);
  using SetDispatchData = cl_int(CL_API_CALL*)(cl_platform_id, void*);
  const auto find_for_platform = reinterpret_cast<FindForPlatform>(find(icd_2_function));
  const auto set_dispatch_data = reinterpret_cast<SetDispatchData>(find("clIcdSetPlatformDispatchDataKHR"));
  if (find_for_platform == nullptr || set_dispatch_data == nullptr) {
    return table;
  }
  if (table.clGetPlatformInfo == nullptr) {
    tell("needs-icd-2", "");
  }
  static std::list<cl_icd_dispatch> kept_by_driver;
  kept_by_driver.push_back(api_from([&](const char* name) { return find_for_platform(platform, name); }));
  set_dispatch_data(platform, &kept_by_driver.back());
  return kept_by_driver.back();
}

void try_driver(const std::string& name) {
  std::string error;
  void* library = open_driver(name, error);
  if (library == nullptr) {
    return tell("load-error", error);
  }
  tell("path", path_of_library(library));
  before_call("clIcdGetPlatformIDsKHR");
  const auto find =
      reinterpret_cast<FindExtension>(openclkit_detail_find(library, "clGetExtensionFunctionAddress"));
  const auto list =
      find != nullptr ? reinterpret_cast<ListPlatforms>(find("clIcdGetPlatformIDsKHR")) : nullptr;
  if (list == nullptr) {
    return tell("lacks-entry-point", "");
  }
  visit(support::list_handles<cl_platform_id>(list),
        [find](cl_platform_id platform) { return api_of_driver(platform, find); });
}

// The newest version whose function, and that of each older one, is there.
std::string exported_version(void* library) {
  std::string newest;
  for (const auto& [version, function] : version_telltales) {
    if (openclkit_detail_find(library, function) == nullptr) {
      break;
    }
    newest = version;
  }
  return newest;
}

// ocl-icd, and Khronos's loader since 2022, say who they are through the extension cl_loader_info.
std::string name_of_loader(void* library) {
  constexpr cl_uint version = 2;
  constexpr cl_uint name = 3;
  constexpr cl_uint vendor = 4;
  using GetLoaderInfo = cl_int(CL_API_CALL*)(cl_uint, size_t, void*, size_t*);
  const auto find =
      reinterpret_cast<FindExtension>(openclkit_detail_find(library, "clGetExtensionFunctionAddress"));
  const auto get_info =
      find != nullptr ? reinterpret_cast<GetLoaderInfo>(find("clGetICDLoaderInfoOCLICD")) : nullptr;
  if (get_info == nullptr) {
    return "";
  }
  const bool is_ocl_icd = support::query_text(get_info, vendor).find("OCL Icd") != std::string::npos;
  return (is_ocl_icd ? "ocl-icd" : support::query_text(get_info, name)) + " " +
         support::query_text(get_info, version) + ", ";
}

void choose_device() {
  std::array<char, 4096> message{};
  cl_device_id chosen = nullptr;
  if (openclkit_choose_device(&chosen, message.data(), message.size()) == CL_DEVICE_NOT_FOUND) {
    tell("choice-error", message.data());
  }
  openclkit_device_list list;
  openclkit_list_devices(&list);
  for (std::size_t index = 0; index < list.count; ++index) {
    if (const openclkit_device& device = list.devices[index]; device.id == chosen) {
      tell("chosen", std::to_string(device.platform_index) + ":" + std::to_string(device.device_index));
    }
  }
  openclkit_free_devices(&list);
}

void try_loader() {
  std::array<char, 1024> message{};
  const std::string name = setting("OPENCLKIT_LIBRARY");
  void* library = name.empty() ? openclkit_detail_open_system(message.data(), message.size())
                               : openclkit_detail_open_checked(name.c_str(), message.data(), message.size());
  if (library == nullptr) {
    return tell("load-error", message.data());
  }
  tell("path", path_of_library(library));
  const std::string version = exported_version(library);
  tell("version", version);
  tell("description", "OpenCL " + version);
  before_call("clGetPlatformIDs");
  const std::vector<cl_platform_id> platforms = support::list_handles<cl_platform_id>(clGetPlatformIDs);
  tell("description", name_of_loader(library) + "OpenCL " + version);
  visit(platforms, [library](cl_platform_id) {
    return api_from([library](const char* function) { return openclkit_detail_find(library, function); });
  });
}

}  // namespace

void serve_trial() {
  crash_quietly();
  tell("stage", "while it was being loaded");
  if (const std::string driver = setting(driver_variable); !driver.empty()) {
    try_driver(driver);
  } else if (setting(device_variable) == device_to_be_chosen) {
    choose_device();
  } else {
    try_loader();
  }
  tell("stage", "finished");
  std::_Exit(0);
}

}  // namespace openclkit::cli::doctor
