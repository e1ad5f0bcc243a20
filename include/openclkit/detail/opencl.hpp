#pragma once

#include <CL/opencl.hpp>

#if CL_HPP_TARGET_OPENCL_VERSION < 120
#error "OpenCLKit's C++ runtime needs OpenCL 1.2: set OpenCLKit_TARGET_VERSION to 1.2 or higher."
#endif

// The runtime calls the C API and only holds CLHPP's handles, so CL_HPP_ENABLE_EXCEPTIONS makes no difference
// to it.
