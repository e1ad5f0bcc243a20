#pragma once

#include <string>
#include <vector>

namespace openclkit::cli {

// Runs the locator that find_package(OpenCLKit) uses, with settings such as "OpenCLKit_ARCH=x86", and returns
// the JSON of cmake/detail/locator/survey.cmake. Throws if CMake is not on the PATH or fails.
std::string survey_sdks(const std::vector<std::string>& settings);

}  // namespace openclkit::cli
