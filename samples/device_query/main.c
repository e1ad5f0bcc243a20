/* Lists every platform and device, with the plain C API. */
#include <CL/cl.h>
#include <openclkit/device.h>
#include <stdio.h>
#include <stdlib.h>

static void check(cl_int status, const char* call) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "%s failed with %s: %s\n", call, openclkit_status_name(status),
            openclkit_status_cause(status));
    exit(EXIT_FAILURE);
  }
}

static void* allocate(size_t count, size_t size) {
  void* memory = calloc(count, size);
  check(memory != NULL ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, "calloc");
  return memory;
}

static void print_platform_text(cl_platform_id platform, const char* label, cl_platform_info name) {
  size_t size = 0;
  check(clGetPlatformInfo(platform, name, 0, NULL, &size), "clGetPlatformInfo");
  char* text = allocate(size + 1, 1);
  check(clGetPlatformInfo(platform, name, size, text, NULL), "clGetPlatformInfo");
  printf("  %-20s %s\n", label, text);
  free(text);
}

static void print_device_text(cl_device_id device, const char* label, cl_device_info name) {
  size_t size = 0;
  check(clGetDeviceInfo(device, name, 0, NULL, &size), "clGetDeviceInfo");
  char* text = allocate(size + 1, 1);
  check(clGetDeviceInfo(device, name, size, text, NULL), "clGetDeviceInfo");
  printf("    %-18s %s\n", label, text);
  free(text);
}

static void print_count(cl_device_id device, const char* label, cl_device_info name) {
  cl_uint count = 0;
  check(clGetDeviceInfo(device, name, sizeof count, &count, NULL), "clGetDeviceInfo");
  printf("    %-18s %u\n", label, count);
}

static void print_memory(cl_device_id device, const char* label, cl_device_info name) {
  cl_ulong bytes = 0;
  check(clGetDeviceInfo(device, name, sizeof bytes, &bytes, NULL), "clGetDeviceInfo");
  printf("    %-18s %llu KiB\n", label, (unsigned long long)(bytes / 1024));
}

static void print_device(cl_device_id device) {
  print_device_text(device, "name", CL_DEVICE_NAME);
  print_device_text(device, "vendor", CL_DEVICE_VENDOR);
  print_device_text(device, "version", CL_DEVICE_VERSION);
  print_device_text(device, "driver", CL_DRIVER_VERSION);
  print_count(device, "clock (MHz)", CL_DEVICE_MAX_CLOCK_FREQUENCY);
  print_count(device, "compute units", CL_DEVICE_MAX_COMPUTE_UNITS);
  size_t work_group = 0;
  check(clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof work_group, &work_group, NULL),
        "clGetDeviceInfo");
  printf("    %-18s %llu\n", "work-group size", (unsigned long long)work_group);
  print_memory(device, "global memory", CL_DEVICE_GLOBAL_MEM_SIZE);
  print_memory(device, "largest buffer", CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  print_memory(device, "constant memory", CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
  print_memory(device, "local memory", CL_DEVICE_LOCAL_MEM_SIZE);
  print_device_text(device, "extensions", CL_DEVICE_EXTENSIONS);
}

static void print_platform(cl_platform_id platform, cl_uint platform_index, cl_device_id chosen) {
  printf("Platform %u\n", platform_index);
  print_platform_text(platform, "name", CL_PLATFORM_NAME);
  print_platform_text(platform, "vendor", CL_PLATFORM_VENDOR);
  print_platform_text(platform, "version", CL_PLATFORM_VERSION);

  cl_uint count = 0;
  const cl_int status = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, &count);
  if (status != CL_SUCCESS || count == 0) {
    printf("  no device (%s)\n", openclkit_status_name(status));
    return;
  }
  cl_device_id* devices = allocate(count, sizeof(cl_device_id));
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, devices, NULL), "clGetDeviceIDs");
  for (cl_uint index = 0; index < count; ++index) {
    printf("  Device %u:%u%s\n", platform_index, index, devices[index] == chosen ? " (chosen)" : "");
    print_device(devices[index]);
  }
  free(devices);
}

int main(void) {
  cl_device_id chosen = NULL;
  char message[4096];
  const cl_int choice = openclkit_choose_device(&chosen, message, sizeof message);

  cl_uint count = 0;
  if (clGetPlatformIDs(0, NULL, &count) == CL_SUCCESS && count > 0) {
    cl_platform_id* platforms = allocate(count, sizeof(cl_platform_id));
    check(clGetPlatformIDs(count, platforms, NULL), "clGetPlatformIDs");
    for (cl_uint index = 0; index < count; ++index) {
      print_platform(platforms[index], index, chosen);
    }
    free(platforms);
  }

  if (choice != CL_SUCCESS) {
    fprintf(stderr, "%s\n", message);
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
