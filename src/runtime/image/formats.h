/* The names of images' formats. It stands alone, so that the tracer can use it too. */
#ifndef OPENCLKIT_RUNTIME_IMAGE_FORMATS_H
#define OPENCLKIT_RUNTIME_IMAGE_FORMATS_H

#include <CL/cl.h>

/* Both give null for a value of an extension. OpenCL numbers each list without gaps. */

static inline const char* channel_order_name(cl_channel_order order) {
  static const char* const names[] = {"CL_R",    "CL_A",     "CL_RG",    "CL_RA",        "CL_RGB",
                                      "CL_RGBA", "CL_BGRA",  "CL_ARGB",  "CL_INTENSITY", "CL_LUMINANCE",
                                      "CL_Rx",   "CL_RGx",   "CL_RGBx",  "CL_DEPTH",     "CL_DEPTH_STENCIL",
                                      "CL_sRGB", "CL_sRGBx", "CL_sRGBA", "CL_sBGRA",     "CL_ABGR"};
  return order - CL_R < sizeof names / sizeof names[0] ? names[order - CL_R] : NULL;
}

static inline const char* channel_type_name(cl_channel_type type) {
  static const char* const names[] = {"CL_SNORM_INT8",       "CL_SNORM_INT16",       "CL_UNORM_INT8",
                                      "CL_UNORM_INT16",      "CL_UNORM_SHORT_565",   "CL_UNORM_SHORT_555",
                                      "CL_UNORM_INT_101010", "CL_SIGNED_INT8",       "CL_SIGNED_INT16",
                                      "CL_SIGNED_INT32",     "CL_UNSIGNED_INT8",     "CL_UNSIGNED_INT16",
                                      "CL_UNSIGNED_INT32",   "CL_HALF_FLOAT",        "CL_FLOAT",
                                      "CL_UNORM_INT24",      "CL_UNORM_INT_101010_2"};
  return type - CL_SNORM_INT8 < sizeof names / sizeof names[0] ? names[type - CL_SNORM_INT8] : NULL;
}

#endif
