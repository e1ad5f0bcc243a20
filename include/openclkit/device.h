/* Chooses a device: the best one, or the one that OPENCLKIT_DEVICE names. C99.
 *
 * A null `wanted` stands for OPENCLKIT_DEVICE. A function that fails explains why in `message`. */
#ifndef OPENCLKIT_DEVICE_H
#define OPENCLKIT_DEVICE_H

#include "openclkit/device_list.h"
#include "openclkit/status.h"

/* `wanted` is "gpu", "cpu", "accelerator", "platform:device" indices, or part of the device's or its
   platform's name, in any letter case. An empty one matches every device. A simulator counts as a CPU. */
static inline int openclkit_device_matches(const openclkit_device* device, const char* wanted) {
  return OPENCLKIT_DETAIL_RUNTIME()->device_matches(device, wanted);
}

/* Lists the devices that match, best first. Whatever it returns, give the list to openclkit_free_devices. */
static inline cl_int openclkit_rank_devices(const char* wanted, openclkit_device_list* list, char* message,
                                            size_t size) {
  openclkit_detail_text problem = {NULL, 0, 0, 0};
  const cl_int status = OPENCLKIT_DETAIL_RUNTIME()->rank_devices(wanted, list, &problem);
  return OPENCLKIT_DETAIL_RUNTIME()->report(status, &problem, message, size);
}

/* A device with a context and a queue of its own. */
typedef struct openclkit_opened_device {
  cl_device_id id;
  cl_context context;
  cl_command_queue queue;
} openclkit_opened_device;

/* Opens the best device that matches. A half-installed driver lists a device that it cannot open: then the
   next best is taken, and a line on stderr says so. */
static inline cl_int openclkit_open_device(const char* wanted, cl_command_queue_properties properties,
                                           openclkit_opened_device* opened, char* message, size_t size) {
  openclkit_detail_text problem = {NULL, 0, 0, 0};
  const cl_int status = OPENCLKIT_DETAIL_RUNTIME()->open_device(wanted, properties, opened, &problem);
  return OPENCLKIT_DETAIL_RUNTIME()->report(status, &problem, message, size);
}

/* Releases the queue and the context. It accepts what a failed openclkit_open_device left. */
static inline void openclkit_close_device(openclkit_opened_device* opened) {
  OPENCLKIT_DETAIL_RUNTIME()->close_device(opened);
}

/* The device that openclkit_open_device gives, for a program that makes its own context. */
static inline cl_int openclkit_choose_device(cl_device_id* device, char* message, size_t size) {
  openclkit_opened_device opened;
  const cl_int status = openclkit_open_device(NULL, 0, &opened, message, size);
  *device = opened.id;
  openclkit_close_device(&opened);
  return status;
}

#endif
