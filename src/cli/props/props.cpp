#include "cli/props/props.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/props/property_sheet.hpp"
#include "cli/props/survey.hpp"
#include "cli/shared/exit_status.hpp"
#include "cli/shared/kit.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace openclkit::cli {
namespace {

using Json = nlohmann::json;

void append(std::vector<std::string>& list, const Json& items) {
  for (const auto& item : items) {
    list.push_back(item.get<std::string>());
  }
}

void take_choice(PlatformSettings& settings, const Json& chosen) {
  const std::string kit = support::to_utf8(kit_share_directory());
  const auto include = chosen.at("include").get<std::string>();
  const auto bindings = chosen.at("bindings").get<std::string>();
  // A project compiles C and C++ with one list, so opencl.hpp and its own C headers come first.
  if (!bindings.empty() && bindings != include) {
    settings.include_folders.push_back(bindings);
  }
  settings.include_folders.push_back(include);
  settings.include_folders.push_back(kit + "/include");
  // Last, where it only adds the cl2.hpp that the SDK lacks.
  settings.include_folders.push_back(kit + "/include/openclkit/detail/shims");
  append(settings.definitions, chosen.at("c_definitions"));
  append(settings.definitions, chosen.at("cpp_definitions"));

  if (chosen.at("dynamic").get<bool>()) {
    settings.loads_at_run_time = true;
    settings.include_folders.push_back(kit + "/src/loader/include");
    settings.definitions.emplace_back("OPENCLKIT_DYNAMIC=1");
  }
  chosen.at("library").get_to(settings.library);
  chosen.at("debug_library").get_to(settings.debug_library);
  chosen.at("dll").get_to(settings.dll);
  chosen.at("debug_dll").get_to(settings.debug_dll);
  append(settings.system_libraries, chosen.at("system_libraries"));
}

// The first root that fits decides: Khronos ships a folder for each architecture.
PlatformSettings locate(const std::string& platform, const PropsOptions& options) {
  PlatformSettings settings;
  settings.platform = platform;
  const auto roots = options.sdk_roots.empty() ? std::vector<std::string>{""} : options.sdk_roots;
  for (const auto& root : roots) {
    const Json survey = Json::parse(survey_sdks({
        "OpenCLKit_SYSTEM=Windows",
        "OpenCLKit_ARCH=" + platform,
        "OpenCLKit_SDK=" + options.sdk,
        "OpenCLKit_SDK_ROOT=" + root,
        "OpenCLKit_TARGET_VERSION=" + options.target_version,
        "OpenCLKit_LINK=" + options.link,
    }));
    if (const auto problem = survey.at("input_problem").get<std::string>(); !problem.empty()) {
      throw UsageError(problem);
    }
    if (survey.at("found").get<bool>()) {
      settings.found = true;
      survey.at("summary").get_to(settings.summary);
      take_choice(settings, survey.at("chosen"));
      return settings;
    }
    settings.summary += survey.at("report").get<std::string>();
  }
  settings.summary = "OpenCLKit: no SDK fits the platform " + platform + ".\n" + settings.summary +
                     "Run `openclkit props` with another --sdk-root, or with --sdk builtin to load OpenCL at "
                     "run time.";
  return settings;
}

void refuse_foreign_file(const std::filesystem::path& file) {
  if (std::filesystem::exists(file) && !is_generated_property_sheet(support::read_file(file))) {
    throw std::runtime_error(support::to_utf8(file) +
                             " exists and was not written by this command. Name another file with --output");
  }
}

}  // namespace

int run_props(const PropsOptions& options) {
  auto file = support::to_path(options.output);
  if (std::filesystem::is_directory(file)) {
    file /= PropsOptions{}.output;
  }
  refuse_foreign_file(file);

  std::vector<PlatformSettings> platforms;
  for (const char* platform : {"Win32", "x64", "ARM64", "ARM64EC"}) {
    platforms.push_back(locate(platform, options));
    std::cout << platform << ": " << platforms.back().summary << '\n';
  }
  if (std::none_of(platforms.begin(), platforms.end(), [](const auto& settings) { return settings.found; })) {
    throw std::runtime_error("no SDK fits any platform, so nothing was written");
  }

  const KitPlaces kit{support::to_utf8(support::own_executable()), support::to_utf8(kit_share_directory())};
  support::write_file(file, write_property_sheet(platforms, kit));
  std::cout << "\nWrote " << support::to_utf8(file)
            << ". In Visual Studio: View > Other Windows > Property Manager > Add Existing Property Sheet.\n";
  return exit_fine;
}

}  // namespace openclkit::cli
