#pragma once

#include "test_runner/devices.hpp"
#include "test_runner/options.hpp"

namespace openclkit::test_runner {

// These run the program once under the checks that the options ask for, and return the verdict.
int run_on(const Device& device, const Options& options);
// For the second runner that run_on starts inside Oclgrind.
int run_directly(support::Command command, const Options& options);

}  // namespace openclkit::test_runner
