/* One platform, whose devices are the letters of STAND_IN_DEVICES: c for a CPU, g for a GPU, i for an
   integrated GPU, s for a simulator and b for a GPU that cannot be opened. With "crash" the driver crashes.
 */

#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char* letters(void) {
  static char none[] = "";
  char* given = getenv("STAND_IN_DEVICES");
  return given != NULL ? given : none;
}

static cl_device_type type_of(char letter) {
  if (letter == 's') {
    return CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU;
  }
  return letter == 'c' ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU;
}

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
  if (strcmp(letters(), "crash") == 0) {
    abort();
  }
  if (room > 0) {
    *platforms = (cl_platform_id)letters();
  }
  if (count != NULL) {
    *count = 1;
  }
  return CL_SUCCESS;
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t room, void* value,
                         size_t* size) {
  (void)platform, (void)name, (void)size;
  snprintf(value, room, "Stand-in");
  return CL_SUCCESS;
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id* devices,
                      cl_uint* count) {
  (void)platform, (void)type;
  for (cl_uint index = 0; index < room; ++index) {
    devices[index] = (cl_device_id)(letters() + index);
  }
  if (count != NULL) {
    *count = (cl_uint)strlen(letters());
  }
  return *letters() != '\0' ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t room, void* value, size_t* size) {
  const char* letter = (const char*)device;
  if (name == CL_DEVICE_NAME) {
    const int length = snprintf(value, room, "Device %c%d", *letter, (int)(letter - letters()));
    if (size != NULL) {
      *size = (size_t)length + 1;
    }
  } else if (name == CL_DEVICE_TYPE) {
    *(cl_device_type*)value = type_of(*letter);
  } else if (name == CL_DEVICE_HOST_UNIFIED_MEMORY) {
    *(cl_bool*)value = *letter != 'g' && *letter != 'b';
  } else {
    *(cl_uint*)value = 1;
  }
  return CL_SUCCESS;
}

cl_context clCreateContext(const cl_context_properties* properties, cl_uint count,
                           const cl_device_id* devices,
                           void (*notify)(const char*, const void*, size_t, void*), void* data,
                           cl_int* status) {
  (void)properties, (void)count, (void)notify, (void)data;
  *status = *(const char*)devices[0] == 'b' ? CL_OUT_OF_HOST_MEMORY : CL_SUCCESS;
  return *status == CL_SUCCESS ? (cl_context)devices[0] : NULL;
}

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                      cl_command_queue_properties properties, cl_int* status) {
  (void)context, (void)properties;
  *status = CL_SUCCESS;
  return (cl_command_queue)device;
}

cl_int clReleaseContext(cl_context context) {
  (void)context;
  return CL_SUCCESS;
}

cl_int clReleaseCommandQueue(cl_command_queue queue) {
  (void)queue;
  return CL_SUCCESS;
}

cl_int clReleaseMemObject(cl_mem memory) {
  (void)memory;
  return CL_INVALID_MEM_OBJECT;
}
