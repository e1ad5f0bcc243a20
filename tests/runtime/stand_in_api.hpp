#pragma once

// Defines the OpenCL calls that choosing a device makes, over platforms that a test lays out. Include it
// once.

#include <CL/cl.h>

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
};

struct _cl_platform_id {
  std::string name;
  std::vector<_cl_device_id> devices = {};
  cl_int list_status = CL_SUCCESS;
};

namespace stand_in {

inline std::vector<_cl_platform_id> platforms;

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

extern "C" {

inline cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id* ids, cl_uint* count) {
  return stand_in::list(stand_in::platforms, capacity, ids, count, -1001);
}

inline cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type, cl_uint capacity, cl_device_id* ids,
                             cl_uint* count) {
  return platform->list_status != CL_SUCCESS
             ? platform->list_status
             : stand_in::list(platform->devices, capacity, ids, count, CL_DEVICE_NOT_FOUND);
}

inline cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t size, void* value,
                                size_t* size_out) {
  const std::string text = name == CL_PLATFORM_VERSION ? "OpenCL 1.2 " : platform->name;
  return stand_in::answer(text.c_str(), text.size() + 1, size, value, size_out);
}

inline cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void* value,
                              size_t* size_out) {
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
    case CL_DEVICE_PLATFORM:
      return answer(stand_in::platforms.data());
    default:
      return CL_INVALID_VALUE;
  }
}

inline cl_context clCreateContext(const cl_context_properties*, cl_uint, const cl_device_id* devices,
                                  void (*)(const char*, const void*, size_t, void*), void*, cl_int* status) {
  *status = devices[0]->open_status;
  return nullptr;
}

inline cl_command_queue clCreateCommandQueue(cl_context, cl_device_id, cl_command_queue_properties,
                                             cl_int* status) {
  *status = CL_SUCCESS;
  return nullptr;
}

inline cl_int clRetainDevice(cl_device_id) {
  return CL_SUCCESS;
}
inline cl_int clReleaseDevice(cl_device_id) {
  return CL_SUCCESS;
}
inline cl_int clRetainContext(cl_context) {
  return CL_SUCCESS;
}
inline cl_int clRetainCommandQueue(cl_command_queue) {
  return CL_SUCCESS;
}
inline cl_int clReleaseContext(cl_context) {
  return CL_SUCCESS;
}
inline cl_int clReleaseCommandQueue(cl_command_queue) {
  return CL_SUCCESS;
}
}
