/* What generated C launchers are made of. NAME.cl.launchers.h includes it. C99. */
#ifndef OPENCLKIT_LAUNCHERS_H
#define OPENCLKIT_LAUNCHERS_H

#include "openclkit/cache.h"
#include "openclkit/range.h"
#include "openclkit/status.h"

#ifndef CL_VERSION_1_2
#error "OpenCLKit's launchers need OpenCL 1.2: set OpenCLKit_TARGET_VERSION to 1.2 or higher."
#endif

/* The room for a program's `problem`. A longer text is cut. */
#define OPENCLKIT_PROBLEM_SIZE 8192

/* The argument for a `local` pointer. */
typedef struct openclkit_local {
  size_t bytes;
} openclkit_local;

/* `count` elements for each work-group. */
static inline openclkit_local openclkit_local_array(size_t count, size_t element_size) {
  const size_t most = (size_t)-1;
  const openclkit_local local = {element_size == 0 || count <= most / element_size ? count * element_size
                                                                                   : most};
  return local;
}

#include "openclkit/detail/c_launch.h"

#endif
