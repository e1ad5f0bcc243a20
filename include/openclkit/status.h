/* Names and likely causes of OpenCL's status codes. C99; needs no OpenCL header. */
#ifndef OPENCLKIT_STATUS_H
#define OPENCLKIT_STATUS_H

#include <stddef.h>

#include "openclkit/detail/install_advice.h"

typedef struct openclkit_detail_status {
  int code;
  const char* name;
  const char* cause;
} openclkit_detail_status;

/* Codes are numbers here because older headers lack the newer names. */
static inline const openclkit_detail_status* openclkit_detail_find_status(int code) {
#define OPENCLKIT_DETAIL_FIND_OVERRUN ". 'openclkit sanitize -- PROGRAM' finds an access out of bounds"
  static const openclkit_detail_status unknown = {0, "unknown status",
                                                  "the code is a vendor's own; a kernel that went out of "
                                                  "bounds is the usual cause" OPENCLKIT_DETAIL_FIND_OVERRUN};
#define OPENCLKIT_DETAIL_OR_WATCHDOG                                                                      \
  OPENCLKIT_DETAIL_FIND_OVERRUN                                                                           \
  ". A GPU that drives a display also has a watchdog that stops a kernel after some seconds: split such " \
  "work into shorter launches"
  static const openclkit_detail_status known[] = {
      {0, "CL_SUCCESS", "the call succeeded"},
      {-1, "CL_DEVICE_NOT_FOUND",
       "there is no device of the kind asked for; `openclkit info` lists the devices"},
      {-2, "CL_DEVICE_NOT_AVAILABLE", "another process holds the device, or its driver is not loaded"},
      {-3, "CL_COMPILER_NOT_AVAILABLE",
       "this driver cannot compile kernels from source; choose another device"},
      {-4, "CL_MEM_OBJECT_ALLOCATION_FAILURE", "the device is out of memory; use smaller or fewer buffers"},
      {-5, "CL_OUT_OF_RESOURCES",
       "a kernel went out of bounds, or needs more registers or local memory than the device "
       "has" OPENCLKIT_DETAIL_OR_WATCHDOG},
      {-6, "CL_OUT_OF_HOST_MEMORY", "the host is out of memory, or the driver could not start"},
      {-7, "CL_PROFILING_INFO_NOT_AVAILABLE",
       "the queue was made without profiling, or the command has not finished"},
      {-8, "CL_MEM_COPY_OVERLAP", "the source and the destination overlap; copy through another buffer"},
      {-9, "CL_IMAGE_FORMAT_MISMATCH", "the two images have different formats"},
      {-10, "CL_IMAGE_FORMAT_NOT_SUPPORTED",
       "the device lacks this image format; clGetSupportedImageFormats lists its own"},
      {-11, "CL_BUILD_PROGRAM_FAILURE",
       "the kernel source does not compile on this device; read the build log"},
      {-12, "CL_MAP_FAILURE", "the region could not be mapped into host memory; map a smaller one"},
      {-13, "CL_MISALIGNED_SUB_BUFFER_OFFSET",
       "the offset is not a multiple of CL_DEVICE_MEM_BASE_ADDR_ALIGN bits"},
      {-14, "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
       "an earlier command that this one waits for has failed" OPENCLKIT_DETAIL_OR_WATCHDOG},
      {-15, "CL_COMPILE_PROGRAM_FAILURE",
       "the kernel source does not compile on this device; read the build log"},
      {-16, "CL_LINKER_NOT_AVAILABLE",
       "this driver cannot link programs; build one source with clBuildProgram"},
      {-17, "CL_LINK_PROGRAM_FAILURE", "a function is missing or defined twice; read the build log"},
      {-18, "CL_DEVICE_PARTITION_FAILED", "the device cannot be divided further"},
      {-19, "CL_KERNEL_ARG_INFO_NOT_AVAILABLE", "build the program from source with -cl-kernel-arg-info"},
      {-30, "CL_INVALID_VALUE",
       "an argument is wrong: a region out of bounds, a null pointer, a zero size or flags that conflict"},
      {-31, "CL_INVALID_DEVICE_TYPE", "the type is not one of the CL_DEVICE_TYPE values"},
      {-32, "CL_INVALID_PLATFORM", "the platform is null or not one that clGetPlatformIDs gave"},
      {-33, "CL_INVALID_DEVICE", "the device is null or belongs to another context or platform"},
      {-34, "CL_INVALID_CONTEXT",
       "the context is null or released, or the objects belong to different contexts"},
      {-35, "CL_INVALID_QUEUE_PROPERTIES", "the device does not support these queue properties"},
      {-36, "CL_INVALID_COMMAND_QUEUE",
       "the queue is null or released, or an earlier kernel crashed on it" OPENCLKIT_DETAIL_OR_WATCHDOG},
      {-37, "CL_INVALID_HOST_PTR",
       "a host pointer needs CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR, and they need one"},
      {-38, "CL_INVALID_MEM_OBJECT", "the buffer or image is null, released or of the wrong kind"},
      {-39, "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR", "the channel order and type do not go together"},
      {-40, "CL_INVALID_IMAGE_SIZE", "the image is empty or larger than the device allows"},
      {-41, "CL_INVALID_SAMPLER", "the sampler is null or released"},
      {-42, "CL_INVALID_BINARY",
       "the binary was made for another device or driver version; build from source"},
      {-43, "CL_INVALID_BUILD_OPTIONS",
       "the driver does not know one of the build options, or a value holds a space"},
      {-44, "CL_INVALID_PROGRAM", "the program is null or released"},
      {-45, "CL_INVALID_PROGRAM_EXECUTABLE",
       "the program was not built for this device; check what clBuildProgram returned"},
      {-46, "CL_INVALID_KERNEL_NAME", "the program has no kernel of that name"},
      {-47, "CL_INVALID_KERNEL_DEFINITION", "the kernel's signature differs between the program's devices"},
      {-48, "CL_INVALID_KERNEL", "the kernel is null or released"},
      {-49, "CL_INVALID_ARG_INDEX", "the kernel has fewer parameters than the arguments given"},
      {-50, "CL_INVALID_ARG_VALUE", "the argument is of the wrong kind, such as a value for a local pointer"},
      {-51, "CL_INVALID_ARG_SIZE", "the argument's size is not its parameter's, such as a size_t for an int"},
      {-52, "CL_INVALID_KERNEL_ARGS", "not every argument of the kernel has been set"},
      {-53, "CL_INVALID_WORK_DIMENSION", "a range has one, two or three dimensions"},
      {-54, "CL_INVALID_WORK_GROUP_SIZE",
       "the local size does not divide the global size, is too large, or is not the one that the kernel "
       "requires"},
      {-55, "CL_INVALID_WORK_ITEM_SIZE",
       "one dimension of the local size is past CL_DEVICE_MAX_WORK_ITEM_SIZES"},
      {-56, "CL_INVALID_GLOBAL_OFFSET",
       "the offset plus the global size is past what the device can address"},
      {-57, "CL_INVALID_EVENT_WAIT_LIST",
       "an event to wait for is null or released, or the count does not match the list"},
      {-58, "CL_INVALID_EVENT", "the event is null or released"},
      {-59, "CL_INVALID_OPERATION",
       "the device or the installed OpenCL library lacks this feature, or the object's flags forbid it"},
      {-60, "CL_INVALID_GL_OBJECT", "the OpenGL object does not exist or has no storage"},
      {-61, "CL_INVALID_BUFFER_SIZE", "the size is zero or past CL_DEVICE_MAX_MEM_ALLOC_SIZE"},
      {-62, "CL_INVALID_MIP_LEVEL", "the texture has no such mipmap level"},
      {-63, "CL_INVALID_GLOBAL_WORK_SIZE", "the global size is zero or past what the device can address"},
      {-64, "CL_INVALID_PROPERTY", "a property is unknown or repeated, or the list does not end in 0"},
      {-65, "CL_INVALID_IMAGE_DESCRIPTOR", "the image's type, sizes and pitches do not agree"},
      {-66, "CL_INVALID_COMPILER_OPTIONS", "the driver does not know one of the compiler options"},
      {-67, "CL_INVALID_LINKER_OPTIONS", "the driver does not know one of the linker options"},
      {-68, "CL_INVALID_DEVICE_PARTITION_COUNT", "the partition asks for more than the device has"},
      {-69, "CL_INVALID_PIPE_SIZE", "the packet size or count is zero or too large"},
      {-70, "CL_INVALID_DEVICE_QUEUE", "the argument is not an on-device queue"},
      {-71, "CL_INVALID_SPEC_ID", "the program has no such specialization constant"},
      {-72, "CL_MAX_SIZE_RESTRICTION_EXCEEDED",
       "the argument is larger than the kernel declares that it can be"},
      {-1000, "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR",
       "the OpenGL context is not current, or is on another device"},
      {-1001, "CL_PLATFORM_NOT_FOUND_KHR",
       "no OpenCL driver is installed or registered. " OPENCLKIT_DETAIL_INSTALL_A_DRIVER
       ". `openclkit doctor` says what this machine lacks"},
      {-9999, "NVIDIA's illegal memory access",
       "a kernel read or wrote out of bounds" OPENCLKIT_DETAIL_FIND_OVERRUN},
  };
#undef OPENCLKIT_DETAIL_OR_WATCHDOG
#undef OPENCLKIT_DETAIL_FIND_OVERRUN
  for (size_t index = 0; index < sizeof known / sizeof known[0]; ++index) {
    if (known[index].code == code) {
      return &known[index];
    }
  }
  return &unknown;
}

/* "CL_INVALID_VALUE" for -30. Never null. */
static inline const char* openclkit_status_name(int code) {
  return openclkit_detail_find_status(code)->name;
}

/* What usually lies behind the code, as a clause with no full stop. Never null. */
static inline const char* openclkit_status_cause(int code) {
  return openclkit_detail_find_status(code)->cause;
}

#endif
