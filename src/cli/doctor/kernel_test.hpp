#pragma once

#include <CL/cl_icd.h>

#include <functional>
#include <string>

namespace openclkit::cli::doctor {

// Builds and runs a small kernel and checks every result. Throws std::runtime_error with what went wrong.
// It is for a process that is about to end, and releases nothing.
void run_test_kernel(const cl_icd_dispatch& api, cl_platform_id platform, cl_device_id device,
                     const std::function<void(const std::string& call)>& before_call);

}  // namespace openclkit::cli::doctor
