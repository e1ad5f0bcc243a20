#pragma once

#include <cstddef>  // GCC's library removes min and max for good, so they must not be brought back

#include "openclkit/detail/language.hpp"

// X11 and Windows make macros of these names, which opencl.hpp uses.
#pragma push_macro("None")
#pragma push_macro("min")
#pragma push_macro("max")
#undef None
#undef min
#undef max
#include <CL/opencl.hpp>
#pragma pop_macro("max")
#pragma pop_macro("min")
#pragma pop_macro("None")

#if CL_HPP_TARGET_OPENCL_VERSION < 120
#error "OpenCLKit's C++ runtime needs OpenCL 1.2: set OpenCLKit_TARGET_VERSION to 1.2 or higher."
#endif

// It comes after opencl.hpp, which settles OpenCL's version. The runtime calls the C API and only holds
// CLHPP's handles, so CL_HPP_ENABLE_EXCEPTIONS makes no difference to it.
#include "openclkit/detail/runtime.h"
