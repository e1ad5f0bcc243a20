/* Every usable device of every platform, in one list. C99. */
#ifndef OPENCLKIT_DEVICE_LIST_H
#define OPENCLKIT_DEVICE_LIST_H

#include "openclkit/detail/runtime.h"
#include "openclkit/device_kind.h"

/* What puts a device behind others of its kind, from the mildest to the worst. */
typedef enum openclkit_detail_drawback {
  OPENCLKIT_DETAIL_NO_DRAWBACK,
  OPENCLKIT_DETAIL_SECOND_DRIVER, /* its card is listed by the vendor's own driver too */
  OPENCLKIT_DETAIL_TOO_OLD,
  OPENCLKIT_DETAIL_NO_COMPILER
} openclkit_detail_drawback;

typedef struct openclkit_device {
  cl_platform_id platform;
  cl_device_id id;
  cl_uint platform_index;
  cl_uint device_index;
  openclkit_device_kind kind;
  cl_uint compute_units;
  char platform_name[256];
  char name[256];
  /* The kit's own. openclkit_rank_devices sets them. */
  openclkit_detail_drawback detail_drawback;
  int detail_rank;
  cl_uint detail_cores;
} openclkit_device;

typedef struct openclkit_device_list {
  openclkit_device* devices;
  size_t count;
  cl_uint platform_count; /* with the empty and the broken ones */
} openclkit_device_list;

/* Lists devices in the loader's order, passing over empty and broken platforms. Returns -1001 if there is no
   platform. Whatever it returns, give the list to openclkit_free_devices. */
static inline cl_int openclkit_list_devices(openclkit_device_list* list) {
  return OPENCLKIT_DETAIL_RUNTIME()->list_devices(list);
}

static inline void openclkit_free_devices(openclkit_device_list* list) {
  OPENCLKIT_DETAIL_RUNTIME()->free_devices(list);
}

#endif
