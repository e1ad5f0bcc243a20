#pragma once

#include <string>

#include "openclkit/error.hpp"

// clGet*Info calls. `keys` are the call's arguments up to the parameter's name.
namespace openclkit::detail {

template <typename Value, typename Query, typename... Keys>
Value info(const char* call, Query query, Keys... keys) {
  Value value{};
  check(query(keys..., sizeof value, &value, nullptr), call);
  return value;
}

template <typename Query, typename... Keys>
std::string info_text(const char* call, Query query, Keys... keys) {
  std::size_t size = 0;
  check(query(keys..., 0, nullptr, &size), call);
  std::string text(size, '\0');
  check(query(keys..., size, text.data(), nullptr), call);
  return text.substr(0, text.find('\0'));
}

template <typename Value>
Value device_info(cl_device_id device, cl_device_info name) {
  return info<Value>("clGetDeviceInfo", clGetDeviceInfo, device, name);
}

inline std::string device_name(cl_device_id device) {
  return info_text("clGetDeviceInfo", clGetDeviceInfo, device, cl_device_info{CL_DEVICE_NAME});
}

inline cl_context context_of(cl_mem memory) {
  return info<cl_context>("clGetMemObjectInfo", clGetMemObjectInfo, memory, cl_mem_info{CL_MEM_CONTEXT});
}

inline cl_context context_of(cl_command_queue queue) {
  return info<cl_context>("clGetCommandQueueInfo", clGetCommandQueueInfo, queue,
                          cl_command_queue_info{CL_QUEUE_CONTEXT});
}

inline cl_device_id device_of(cl_command_queue queue) {
  return info<cl_device_id>("clGetCommandQueueInfo", clGetCommandQueueInfo, queue,
                            cl_command_queue_info{CL_QUEUE_DEVICE});
}

}  // namespace openclkit::detail
