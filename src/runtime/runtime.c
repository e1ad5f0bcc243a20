/* OpenCLKit's runtime. Compile this file, or runtime.cpp, once into each program or library that uses the
 * kit's headers, with the same include folders. It needs the C library, so a freestanding build has none. */
#if !defined(__STDC_HOSTED__) || __STDC_HOSTED__
#include "parts.h"
#else
typedef int openclkit_detail_no_runtime;
#endif
