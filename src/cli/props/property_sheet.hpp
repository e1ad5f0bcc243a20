#pragma once

#include <string>
#include <string_view>
#include <vector>

// MSBuild property sheets. Paths have forward slashes.
namespace openclkit::cli {

struct PlatformSettings {
  std::string platform;  // as $(Platform) has it
  bool found = false;
  std::string summary;  // what the locator chose, or why nothing fits
  std::vector<std::string> include_folders;
  std::vector<std::string> definitions;
  bool loads_at_run_time = false;
  std::string library;
  std::string debug_library;
  std::vector<std::string> system_libraries;
  std::string dll;
  std::string debug_dll;
};

struct KitPlaces {
  std::string command;
  std::string share;
};

std::string write_property_sheet(const std::vector<PlatformSettings>& platforms, const KitPlaces& kit);

// Whether the text came from write_property_sheet().
bool is_generated_property_sheet(std::string_view text);

}  // namespace openclkit::cli
