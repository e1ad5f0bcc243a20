#include "disguise.hpp"

#include <pthread.h>
#include <sched.h>

#include <cerrno>
#include <cstring>
#include <thread>

namespace {

Disguise& disguise() {
  static Disguise none;
  return current_disguise != nullptr ? *current_disguise : none;
}

cl_int answer(const void* bytes, std::size_t length, void* value, std::size_t* size_out) {
  if (value != nullptr) {
    std::memcpy(value, bytes, length);
  }
  if (size_out != nullptr) {
    *size_out = length;
  }
  return CL_SUCCESS;
}

bool next_transfer_fails(cl_bool blocking, const void* host) {
  if (blocking != CL_FALSE) {
    std::this_thread::sleep_for(host == disguise().last_mapped ? disguise().pinned_delay
                                                               : disguise().ordinary_delay);
  }
  return ++disguise().transfers == disguise().failing_transfer;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker fixes these names.
#define REAL(function) extern "C" decltype(function) __real_##function
REAL(clBuildProgram);
REAL(clCreateBuffer);
REAL(clEnqueueMapBuffer);
REAL(clEnqueueNDRangeKernel);
REAL(clEnqueueReadBuffer);
REAL(clEnqueueUnmapMemObject);
REAL(clEnqueueWriteBuffer);
REAL(clGetDeviceInfo);
REAL(clGetKernelWorkGroupInfo);
REAL(clGetPlatformInfo);
extern "C" int __real_pthread_create(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*);
extern "C" int __real_pthread_join(pthread_t, void**);
using Pointer = void*;

extern "C" {

cl_int __wrap_clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void* value,
                              size_t* size_out) {
  const auto told = [&](const auto& fact) {
    return fact ? answer(&*fact, sizeof *fact, value, size_out)
                : __real_clGetDeviceInfo(device, name, size, value, size_out);
  };
  switch (name) {
    case CL_DEVICE_TYPE:
      return told(disguise().type);
    case CL_DEVICE_HOST_UNIFIED_MEMORY:
      return told(disguise().shares_host_memory);
    case CL_DEVICE_VENDOR_ID:
      return told(disguise().vendor);
    case CL_DEVICE_MAX_MEM_ALLOC_SIZE:
      return told(disguise().largest_buffer);
    case CL_DEVICE_EXTENSIONS:
      return disguise().extensions.empty()
                 ? told(std::optional<int>{})
                 : answer(disguise().extensions.c_str(), disguise().extensions.size() + 1, value, size_out);
    default:
      return told(std::optional<int>{});
  }
}

cl_int __wrap_clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t size, void* value,
                                size_t* size_out) {
  const std::string& text = disguise().platform_name;
  return name == CL_PLATFORM_NAME && !text.empty()
             ? answer(text.c_str(), text.size() + 1, value, size_out)
             : __real_clGetPlatformInfo(platform, name, size, value, size_out);
}

cl_int __wrap_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name,
                                       size_t size, void* value, size_t* size_out) {
  const std::optional<cl_ulong>& bytes = disguise().kernel_local_bytes;
  return name == CL_KERNEL_LOCAL_MEM_SIZE && bytes
             ? answer(&*bytes, sizeof *bytes, value, size_out)
             : __real_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_out);
}

cl_int __wrap_clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices,
                             const char* options, void(CL_CALLBACK* notify)(cl_program, void*), void* data) {
  ++disguise().builds;
  return __real_clBuildProgram(program, count, devices, options, notify, data);
}

cl_mem __wrap_clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host,
                             cl_int* status) {
  constexpr cl_mem_flags khronos_flags = 0xFFFF;
  disguise().last_flags = flags;
  ++disguise().buffers_made;
  if ((flags & CL_MEM_ALLOC_HOST_PTR) != 0) {
    if (disguise().refuses_pinned_memory) {
      *status = CL_OUT_OF_HOST_MEMORY;
      return nullptr;
    }
    disguise().pinned_bytes += size;
  }
  return __real_clCreateBuffer(context, flags & khronos_flags, size, host, status);
}

cl_int __wrap_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                     const size_t* offset, const size_t* global, const size_t* local,
                                     cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  const cl_int status =
      __real_clEnqueueNDRangeKernel(queue, kernel, dimensions, disguise().drops_offsets ? nullptr : offset,
                                    global, local, wait_count, wait_list, event);
  if (current_disguise != nullptr && status == CL_SUCCESS) {
    current_disguise->launches.push_back(
        {{global, global + dimensions}, {local, local != nullptr ? local + dimensions : local}});
  }
  return status;
}

cl_int __wrap_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem memory, cl_bool blocking, size_t offset,
                                   size_t size, const void* host, cl_uint wait_count,
                                   const cl_event* wait_list, cl_event* event) {
  return next_transfer_fails(blocking, host)
             ? CL_OUT_OF_RESOURCES
             : __real_clEnqueueWriteBuffer(queue, memory, blocking, offset, size, host, wait_count, wait_list,
                                           event);
}

cl_int __wrap_clEnqueueReadBuffer(cl_command_queue queue, cl_mem memory, cl_bool blocking, size_t offset,
                                  size_t size, void* host, cl_uint wait_count, const cl_event* wait_list,
                                  cl_event* event) {
  return next_transfer_fails(blocking, host)
             ? CL_OUT_OF_RESOURCES
             : __real_clEnqueueReadBuffer(queue, memory, blocking, offset, size, host, wait_count, wait_list,
                                          event);
}

Pointer __wrap_clEnqueueMapBuffer(cl_command_queue queue, cl_mem memory, cl_bool blocking, cl_map_flags flags,
                                  size_t offset, size_t size, cl_uint wait_count, const cl_event* wait_list,
                                  cl_event* event, cl_int* status) {
  ++disguise().mappings;
  return disguise().last_mapped = __real_clEnqueueMapBuffer(queue, memory, blocking, flags, offset, size,
                                                            wait_count, wait_list, event, status);
}

cl_int __wrap_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem memory, void* mapped, cl_uint wait_count,
                                      const cl_event* wait_list, cl_event* event) {
  --disguise().mappings;
  return __real_clEnqueueUnmapMemObject(queue, memory, mapped, wait_count, wait_list, event);
}

int __wrap_sched_getaffinity(pid_t, size_t, cpu_set_t* allowed) {
  CPU_ZERO(allowed);
  for (int processor = 0; processor < disguise().processors; ++processor) {
    CPU_SET(processor, allowed);
  }
  return 0;
}

int __wrap_pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*work)(void*),
                          void* argument) {
  if (disguise().threads_running >= disguise().most_threads) {
    return EAGAIN;
  }
  ++disguise().threads_started;
  ++disguise().threads_running;
  return __real_pthread_create(thread, attributes, work, argument);
}

int __wrap_pthread_join(pthread_t thread, void** result) {
  --disguise().threads_running;
  return __real_pthread_join(thread, result);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
