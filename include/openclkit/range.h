/* The work-items of a launch from C, and how to run them. C99. */
#ifndef OPENCLKIT_RANGE_H
#define OPENCLKIT_RANGE_H

#include <CL/cl.h>

/* Make one with the functions below, and set what else you need. Zeros mean "not given". */
typedef struct openclkit_range {
  cl_uint dimensions;
  size_t global[3];
  size_t local[3];
  size_t offset[3];
  int round_up; /* rounds `global` up to whole work-groups; the kernel must test its index */
  cl_uint wait_count;
  const cl_event* wait_list;
  cl_event* event; /* gets the launch's event, which is yours to release */
} openclkit_range;

static inline openclkit_range openclkit_range_3d(size_t x, size_t y, size_t z) {
  const openclkit_range range = {3, {x, y, z}, {0, 0, 0}, {0, 0, 0}, 0, 0, NULL, NULL};
  return range;
}

static inline openclkit_range openclkit_range_2d(size_t x, size_t y) {
  openclkit_range range = openclkit_range_3d(x, y, 1);
  range.dimensions = 2;
  return range;
}

static inline openclkit_range openclkit_range_1d(size_t x) {
  openclkit_range range = openclkit_range_3d(x, 1, 1);
  range.dimensions = 1;
  return range;
}

#endif
