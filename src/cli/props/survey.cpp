#include "cli/props/survey.hpp"

#include <stdexcept>

#include "cli/shared/kit.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace openclkit::cli {
namespace {

// Visual Studio has a CMake of its own, which only its prompts put on the PATH.
std::optional<std::filesystem::path> find_cmake() {
  auto cmake = support::find_program("cmake");
  if (const auto studio = support::environment_variable("VSINSTALLDIR"); !cmake && studio) {
    cmake = support::find_program(*studio + "/Common7/IDE/CommonExtensions/Microsoft/CMake/CMake/bin/cmake");
  }
  return cmake;
}

}  // namespace

std::string survey_sdks(const std::vector<std::string>& settings) {
  const auto cmake = find_cmake();
  if (!cmake) {
    throw std::runtime_error(
        "the search for SDKs runs in CMake, which is not on the PATH. Install CMake 3.21 or newer, or "
        "Visual Studio's \"C++ CMake tools for Windows\", which its builds and its Developer Command Prompt "
        "find");
  }
  const support::TemporaryFolder folder;
  const auto output = folder.path() / "survey.json";

  support::Command command{{support::to_utf8(*cmake), "-DOpenCLKit_OUTPUT=" + support::to_utf8(output)}};
  for (const auto& setting : settings) {
    command.arguments.push_back("-D" + setting);
  }
  command.arguments.emplace_back("-P");
  command.arguments.push_back(support::to_utf8(kit_share_directory() / "cmake/detail/locator/survey.cmake"));

  const auto outcome = support::run_captured(command);
  if (outcome.exit_status != 0) {
    throw std::runtime_error("CMake failed while it searched for SDKs:\n" + outcome.err);
  }
  return support::read_file(output);
}

}  // namespace openclkit::cli
