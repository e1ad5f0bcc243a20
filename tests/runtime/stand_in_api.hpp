#pragma once

// Defines the OpenCL calls that choosing a device makes, over platforms that a test lays out. Include it
// once.

#include <CL/cl.h>
#include <CL/cl_ext.h>

#include <cstring>
#include <string>
#include <vector>

struct _cl_device_id {
  std::string name;
  cl_device_type type = CL_DEVICE_TYPE_GPU;
  cl_bool unified_memory = CL_FALSE;
  cl_uint compute_units = 8;
  cl_bool available = CL_TRUE;
  cl_int open_status = CL_SUCCESS;
  cl_int queue_status = CL_SUCCESS;
  cl_bool has_compiler = CL_TRUE;
  std::string version = "OpenCL 3.0 stand-in";
  cl_uint vendor_id = 0;
  cl_uint khronos_bus = 0;  // these two are not reported while they are 0
  unsigned char amd_bus = 0;
  int bus_questions = 0;
};

struct _cl_platform_id {
  std::string name;
  std::vector<_cl_device_id> devices = {};
  cl_int list_status = CL_SUCCESS;
};

namespace stand_in {

inline std::vector<_cl_platform_id> platforms;
inline int references = 0;  // to contexts and queues

template <typename Handle>
Handle make(cl_int status) {
  references += status == CL_SUCCESS ? 1 : 0;
  return status == CL_SUCCESS ? reinterpret_cast<Handle>(&references) : nullptr;
}

inline cl_int answer(const void* bytes, std::size_t length, std::size_t size, void* value,
                     std::size_t* size_out) {
  if (size_out != nullptr) {
    *size_out = length;
  }
  if (value != nullptr) {
    if (size < length) {
      return CL_INVALID_VALUE;
    }
    std::memcpy(value, bytes, length);
  }
  return CL_SUCCESS;
}

template <typename Item>
cl_int list(std::vector<Item>& items, cl_uint capacity, Item** ids, cl_uint* count, cl_int when_empty) {
  if (count != nullptr) {
    *count = static_cast<cl_uint>(items.size());
  }
  for (std::size_t index = 0; index < capacity && index < items.size(); ++index) {
    ids[index] = &items[index];
  }
  return items.empty() ? when_empty : CL_SUCCESS;
}

}  // namespace stand_in

// NOLINTBEGIN(misc-definitions-in-headers)
extern "C" {

cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id* ids, cl_uint* count) {
  return stand_in::list(stand_in::platforms, capacity, ids, count, -1001);
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type, cl_uint capacity, cl_device_id* ids,
                      cl_uint* count) {
  return platform->list_status != CL_SUCCESS
             ? platform->list_status
             : stand_in::list(platform->devices, capacity, ids, count, CL_DEVICE_NOT_FOUND);
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t size, void* value,
                         size_t* size_out) {
  const std::string text = name == CL_PLATFORM_VERSION ? "OpenCL 1.2 " : platform->name;
  return stand_in::answer(text.c_str(), text.size() + 1, size, value, size_out);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void* value, size_t* size_out) {
  const auto answer = [&](const auto& field) {
    return stand_in::answer(&field, sizeof field, size, value, size_out);
  };
  switch (name) {
    case CL_DEVICE_NAME:
      return stand_in::answer(device->name.c_str(), device->name.size() + 1, size, value, size_out);
    case CL_DEVICE_TYPE:
      return answer(device->type);
    case CL_DEVICE_HOST_UNIFIED_MEMORY:
      return answer(device->unified_memory);
    case CL_DEVICE_MAX_COMPUTE_UNITS:
      return answer(device->compute_units);
    case CL_DEVICE_AVAILABLE:
      return answer(device->available);
    case CL_DEVICE_COMPILER_AVAILABLE:
      return answer(device->has_compiler);
    case CL_DEVICE_VERSION:
      return stand_in::answer(device->version.c_str(), device->version.size() + 1, size, value, size_out);
    case CL_DEVICE_EXTENSIONS: {
      const std::string names = std::string{device->khronos_bus != 0 ? "cl_khr_pci_bus_info " : ""} +
                                (device->amd_bus != 0 ? "cl_amd_device_attribute_query" : "");
      return stand_in::answer(names.c_str(), names.size() + 1, size, value, size_out);
    }
    case CL_DEVICE_VENDOR_ID:
      return answer(device->vendor_id);
    case CL_DEVICE_PCI_BUS_INFO_KHR:
      ++device->bus_questions;
      return device->khronos_bus != 0 ? answer(cl_device_pci_bus_info_khr{0, device->khronos_bus, 0, 0})
                                      : CL_INVALID_VALUE;
    case CL_DEVICE_TOPOLOGY_AMD: {
      ++device->bus_questions;
      cl_device_topology_amd topology{};
      topology.pcie.bus = static_cast<cl_char>(device->amd_bus);
      return device->amd_bus != 0 ? answer(topology) : CL_INVALID_VALUE;
    }
    case CL_DEVICE_PLATFORM:
      return answer(stand_in::platforms.data());
    default:
      return CL_INVALID_VALUE;
  }
}

cl_context clCreateContext(const cl_context_properties*, cl_uint, const cl_device_id* devices,
                           void (*)(const char*, const void*, size_t, void*), void*, cl_int* status) {
  *status = devices[0]->open_status;
  return stand_in::make<cl_context>(*status);
}

cl_command_queue clCreateCommandQueue(cl_context, cl_device_id device, cl_command_queue_properties,
                                      cl_int* status) {
  *status = device->queue_status;
  return stand_in::make<cl_command_queue>(*status);
}

cl_int clRetainDevice(cl_device_id) {
  return CL_SUCCESS;
}
cl_int clReleaseDevice(cl_device_id) {
  return CL_SUCCESS;
}
cl_int clRetainContext(cl_context) {
  ++stand_in::references;
  return CL_SUCCESS;
}
cl_int clRetainCommandQueue(cl_command_queue) {
  ++stand_in::references;
  return CL_SUCCESS;
}
cl_int clReleaseContext(cl_context) {
  --stand_in::references;
  return CL_SUCCESS;
}
cl_int clReleaseCommandQueue(cl_command_queue) {
  --stand_in::references;
  return CL_SUCCESS;
}
}
// NOLINTEND(misc-definitions-in-headers)
