/* The kinds of device, and their names. C99. */
#ifndef OPENCLKIT_DEVICE_KIND_H
#define OPENCLKIT_DEVICE_KIND_H

/* From the least wanted to the most. */
typedef enum openclkit_device_kind {
  OPENCLKIT_SIMULATOR,
  OPENCLKIT_CPU,
  OPENCLKIT_ACCELERATOR,
  OPENCLKIT_INTEGRATED_GPU,
  OPENCLKIT_DISCRETE_GPU
} openclkit_device_kind;

static inline const char* openclkit_device_kind_name(openclkit_device_kind kind) {
  static const char* const names[] = {"simulator", "CPU", "accelerator", "integrated GPU", "GPU"};
  return names[kind];
}

static inline int openclkit_detail_is_gpu(openclkit_device_kind kind) {
  return kind == OPENCLKIT_DISCRETE_GPU || kind == OPENCLKIT_INTEGRATED_GPU;
}

#endif
