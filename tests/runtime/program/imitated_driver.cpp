#include "imitated_driver.hpp"

#include <cstring>

namespace {

ImitatedDriver* driver = nullptr;

cl_int answer(const std::string& text, void* value, std::size_t* size_out) {
  if (value != nullptr) {
    std::memcpy(value, text.c_str(), text.size() + 1);
  }
  if (size_out != nullptr) {
    *size_out = text.size() + 1;
  }
  return CL_SUCCESS;
}

cl_program refuse_module(cl_context, const void*, std::size_t, cl_int* status) {
  ++driver->modules;
  *status = CL_INVALID_VALUE;
  return nullptr;
}

}  // namespace

ImitatedDriver::ImitatedDriver() {
  driver = this;
}

ImitatedDriver::~ImitatedDriver() {
  driver = nullptr;
}

extern "C" {

decltype(clBuildProgram) __real_clBuildProgram;
decltype(clGetDeviceInfo) __real_clGetDeviceInfo;
decltype(clGetExtensionFunctionAddressForPlatform) __real_clGetExtensionFunctionAddressForPlatform;
decltype(clGetKernelArgInfo) __real_clGetKernelArgInfo;
decltype(clSetKernelArg) __real_clSetKernelArg;

cl_int __wrap_clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices,
                             const char* options, void (*notify)(cl_program, void*), void* data) {
  if (driver == nullptr) {
    return __real_clBuildProgram(program, count, devices, options, notify, data);
  }
  driver->builds.emplace_back(options != nullptr ? options : "");
  const std::string given = driver->builds.back() + (driver->lacks_doubles ? " -D NO_DOUBLES" : "");
  const cl_int status = __real_clBuildProgram(program, count, devices, given.c_str(), notify, data);
  driver->failed_builds += status != CL_SUCCESS ? 1 : 0;
  return status;
}

cl_int __wrap_clGetDeviceInfo(cl_device_id device, cl_device_info name, std::size_t size, void* value,
                              std::size_t* size_out) {
  constexpr cl_device_info il_version = 0x105B;
  if (driver != nullptr && driver->lacks_spirv && name == il_version) {
    return CL_INVALID_VALUE;
  }
  if (driver != nullptr && !driver->spirv_versions.empty() && name == il_version) {
    return answer(driver->spirv_versions, value, size_out);
  }
  const cl_int status = __real_clGetDeviceInfo(device, name, size, value, size_out);
  if (driver != nullptr && driver->lacks_doubles && name == CL_DEVICE_DOUBLE_FP_CONFIG && value != nullptr) {
    std::memset(value, 0, size);
  }
  return status;
}

void* __wrap_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char* name) {
  return driver != nullptr && !driver->spirv_versions.empty()
             ? reinterpret_cast<void*>(refuse_module)
             : __real_clGetExtensionFunctionAddressForPlatform(platform, name);
}

cl_int __wrap_clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, std::size_t size,
                                 void* value, std::size_t* size_out) {
  if (driver != nullptr && driver->makes_up_types && name == CL_KERNEL_ARG_TYPE_NAME) {
    return answer(index == 0 ? "__opaque_ptr;8" : "__opaque;4", value, size_out);
  }
  return driver != nullptr && driver->refused_questions.count(name) != 0
             ? CL_KERNEL_ARG_INFO_NOT_AVAILABLE
             : __real_clGetKernelArgInfo(kernel, index, name, size, value, size_out);
}

cl_int __wrap_clSetKernelArg(cl_kernel kernel, cl_uint index, std::size_t size, const void* value) {
  return driver != nullptr && size == driver->refused_argument_size
             ? CL_INVALID_ARG_SIZE
             : __real_clSetKernelArg(kernel, index, size, value);
}
}
