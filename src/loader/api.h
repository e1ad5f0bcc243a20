/* The OpenCL headers as entry_points.h needs them: at OpenCL 1.2 or later. */
#ifndef OPENCLKIT_LOADER_API_H
#define OPENCLKIT_LOADER_API_H

#if !defined(CL_TARGET_OPENCL_VERSION) || CL_TARGET_OPENCL_VERSION < 120
#undef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif

#include <CL/cl.h>
#include <CL/cl_gl.h>
#include <stdint.h>

/* CL_PLATFORM_NOT_FOUND_KHR, which is in cl_ext.h. */
#define OPENCLKIT_DETAIL_NO_PLATFORM (-1001)

/* clGetPlatformIDs where there is no library. Callers often read the count without looking at the status. */
static __inline cl_int CL_API_CALL openclkit_detail_no_platforms(cl_uint capacity, cl_platform_id* platforms,
                                                                 cl_uint* count) {
  (void)capacity;
  (void)platforms;
  if (count != NULL) {
    *count = 0;
  }
  return OPENCLKIT_DETAIL_NO_PLATFORM;
}

#endif
