#pragma once

#include <iostream>
#include <stdexcept>
#include <string>

namespace openclkit::test_runner {

// The runner's exit statuses. Any other is the program's own, and a failure.
inline constexpr int passed = 0;
inline constexpr int failed = 1;
inline constexpr int skipped = 77;

// The machine lacks what the test needs, such as a driver or Oclgrind. The text says what, and how to get it.
struct AbsentDevice : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// OpenCL works here, but has no device of the kind that the test asks for.
struct AbsentKind : AbsentDevice {
  using AbsentDevice::AbsentDevice;
};

// The test's FAIL_REGULAR_EXPRESSION matches this, so it fails a test that is judged by its output too.
inline int fail(const std::string& problem) {
  std::cout << "OpenCLKit: test failed: " << problem << std::endl;
  return failed;
}

}  // namespace openclkit::test_runner
