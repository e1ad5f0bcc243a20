/* Chooses a device: the best one, or the one that OPENCLKIT_DEVICE names. C99. */
#ifndef OPENCLKIT_DEVICE_H
#define OPENCLKIT_DEVICE_H

#include <ctype.h>
#include <stdio.h>

#include "openclkit/device_list.h"
#include "openclkit/status.h"
#ifdef OPENCLKIT_DYNAMIC
#include "openclkit/dynamic.h"
#endif

/* Copies text in lower case, without the spaces around it that `set NAME=gpu && app` leaves on Windows. */
static inline void openclkit_detail_fold(const char* text, char* folded, size_t size) {
  size_t length = 0;
  for (text += strspn(text, " \t"); *text != '\0' && length + 1 < size; ++text) {
    folded[length++] = (char)tolower((unsigned char)*text);
  }
  while (length > 0 && isspace((unsigned char)folded[length - 1])) {
    --length;
  }
  folded[length] = '\0';
}

static inline int openclkit_detail_name_holds(const char* name, const char* folded_part) {
  char folded[256];
  openclkit_detail_fold(name, folded, sizeof folded);
  return strstr(folded, folded_part) != NULL;
}

/* `wanted` is "gpu", "cpu", "accelerator", "platform:device" indices, or part of the device's or its
   platform's name, in any letter case. An empty one matches every device. A simulator counts as a CPU. */
static inline int openclkit_device_matches(const openclkit_device* device, const char* wanted) {
  char folded[256];
  openclkit_detail_fold(wanted, folded, sizeof folded);
  if (strcmp(folded, "gpu") == 0) {
    return device->kind == OPENCLKIT_DISCRETE_GPU || device->kind == OPENCLKIT_INTEGRATED_GPU;
  }
  if (strcmp(folded, "cpu") == 0) {
    return device->kind == OPENCLKIT_CPU || device->kind == OPENCLKIT_SIMULATOR;
  }
  if (strcmp(folded, "accelerator") == 0) {
    return device->kind == OPENCLKIT_ACCELERATOR;
  }
  if (strchr(folded, ':') != NULL && folded[strspn(folded, "0123456789:")] == '\0') {
    char indices[32];
    snprintf(indices, sizeof indices, "%u:%u", device->platform_index, device->device_index);
    return strcmp(folded, indices) == 0;
  }
  return openclkit_detail_name_holds(device->name, folded) ||
         openclkit_detail_name_holds(device->platform_name, folded);
}

static inline int openclkit_detail_best_first(const void* left_device, const void* right_device) {
  const openclkit_device* left = (const openclkit_device*)left_device;
  const openclkit_device* right = (const openclkit_device*)right_device;
  if (left->kind != right->kind) {
    return left->kind > right->kind ? -1 : 1;
  }
  if (left->compute_units != right->compute_units) {
    return left->compute_units > right->compute_units ? -1 : 1;
  }
  if (left->platform_index != right->platform_index) {
    return left->platform_index < right->platform_index ? -1 : 1;
  }
  return (int)left->device_index - (int)right->device_index;
}

static inline const char* openclkit_detail_wanted_device(void) {
#ifdef _MSC_VER
#pragma warning(suppress : 4996)
#endif
  const char* wanted = getenv("OPENCLKIT_DEVICE");
  return wanted != NULL ? wanted : "";
}

static inline void openclkit_detail_explain_no_match(const openclkit_device_list* list, const char* setting,
                                                     const char* wanted, char* message, size_t size) {
  if (list->count == 0) {
    snprintf(
        message, size,
        "clGetDeviceIDs found no usable device on %u OpenCL platform(s) (CL_DEVICE_NOT_FOUND): the installed "
        "drivers are for other hardware. Install your GPU's driver, or PoCL for the CPU (pocl-opencl-icd). "
        "`openclkit doctor` says what this machine lacks.",
        list->platform_count);
    return;
  }
  size_t length = (size_t)snprintf(message, size,
                                   "No OpenCL device matches %s\"%s\" (CL_DEVICE_NOT_FOUND). Give gpu, cpu, "
                                   "accelerator, or the indices or part of the name of one of these:",
                                   setting, wanted);
  for (size_t index = 0; index < list->count && length < size; ++index) {
    const openclkit_device* device = &list->devices[index];
    length += (size_t)snprintf(message + length, size - length, "\n  %u:%u  %s (%s, %s)",
                               device->platform_index, device->device_index, device->name,
                               openclkit_device_kind_name(device->kind), device->platform_name);
  }
}

static inline void openclkit_detail_explain_no_platform(cl_int status, char* message, size_t size) {
#ifdef OPENCLKIT_DYNAMIC
  if (openclkit_dynamic_error() != NULL) {
    snprintf(message, size, "clGetPlatformIDs failed with %s (%d): %s", openclkit_status_name(status), status,
             openclkit_dynamic_error());
    return;
  }
#endif
  snprintf(message, size, "clGetPlatformIDs failed with %s (%d): %s.", openclkit_status_name(status), status,
           openclkit_status_cause(status));
}

/* Lists the devices that match `wanted` (OPENCLKIT_DEVICE if it is null), best first. With none, returns an
   error and explains it in `message`. Whatever it returns, give the list to openclkit_free_devices. */
static inline cl_int openclkit_rank_devices(const char* wanted, openclkit_device_list* list, char* message,
                                            size_t size) {
  const cl_int status = openclkit_list_devices(list);
  if (status != CL_SUCCESS) {
    openclkit_detail_explain_no_platform(status, message, size);
    return status;
  }
  const char* setting = wanted != NULL ? "" : "OPENCLKIT_DEVICE=";
  wanted = wanted != NULL ? wanted : openclkit_detail_wanted_device();
  size_t matches = 0;
  for (size_t index = 0; index < list->count; ++index) {
    if (openclkit_device_matches(&list->devices[index], wanted)) {
      list->devices[matches++] = list->devices[index];
    }
  }
  if (matches == 0) {
    openclkit_detail_explain_no_match(list, setting, wanted, message, size);
    list->count = 0;
    return CL_DEVICE_NOT_FOUND;
  }
  list->count = matches;
  qsort(list->devices, list->count, sizeof(openclkit_device), openclkit_detail_best_first);
  return CL_SUCCESS;
}

/* The best device that OPENCLKIT_DEVICE allows. With none, returns an error and explains it in `message`. */
static inline cl_int openclkit_choose_device(cl_device_id* device, char* message, size_t size) {
  openclkit_device_list list;
  const cl_int status = openclkit_rank_devices(NULL, &list, message, size);
  *device = status == CL_SUCCESS ? list.devices[0].id : NULL;
  openclkit_free_devices(&list);
  return status;
}

#endif
