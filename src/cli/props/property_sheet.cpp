#include "cli/props/property_sheet.hpp"

#include <filesystem>
#include <sstream>

namespace openclkit::cli {
namespace {

constexpr std::string_view signature = "Written by `openclkit props`";

// MSBuild's %XX keeps text from being read as a property, a list or a wildcard, and covers XML's characters
// too.
std::string escaped(std::string_view text) {
  constexpr std::string_view special = "%$@;'?*&<>\"\n";
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string result;
  for (const char character : text) {
    if (special.find(character) == std::string_view::npos) {
      result += character;
    } else {
      const auto code = static_cast<unsigned char>(character);
      result += {'%', digits[code / 16], digits[code % 16]};
    }
  }
  return result;
}

std::string escaped_path(std::string path) {
  for (char& character : path) {
    if (character == '/') {
      character = static_cast<char>(std::filesystem::path::preferred_separator);
    }
  }
  return escaped(path);
}

// A list that goes before what the project has already.
std::string list_element(const std::string& name, const std::vector<std::string>& items,
                         const std::string& condition = "") {
  std::string text = "      <" + name + condition + ">";
  for (const auto& item : items) {
    text += escaped_path(item) + ";";
  }
  return text + "%(" + name + ")</" + name + ">\n";
}

std::string when(const std::string& condition) {
  return " Condition=\"" + condition + "\"";
}

std::string is_platform(const PlatformSettings& settings) {
  return "'$(Platform)'=='" + settings.platform + "'";
}

const char* const is_debug = "'$(UseDebugLibraries)'=='true'";
const char* const is_not_debug = "'$(UseDebugLibraries)'!='true'";

std::string dependencies(const PlatformSettings& settings, const std::string& library,
                         const std::string& condition) {
  std::vector<std::string> items{library};
  for (const auto& name : settings.system_libraries) {
    items.push_back(name + ".lib");
  }
  return list_element("AdditionalDependencies", items, condition);
}

void write_item_definitions(std::ostream& out, const PlatformSettings& settings) {
  out << "  <ItemDefinitionGroup" << when(is_platform(settings)) << ">\n"
      << "    <ClCompile>\n"
      << list_element("AdditionalIncludeDirectories", settings.include_folders)
      << list_element("PreprocessorDefinitions", settings.definitions) << "    </ClCompile>\n";
  if (!settings.library.empty()) {
    out << "    <Link>\n";
    if (settings.debug_library.empty()) {
      out << dependencies(settings, settings.library, "");
    } else {
      out << dependencies(settings, settings.library, when(is_not_debug))
          << dependencies(settings, settings.debug_library, when(is_debug));
    }
    out << "    </Link>\n";
  }
  out << "  </ItemDefinitionGroup>\n";
}

std::string property(const std::string& name, const std::string& value) {
  return value.empty() ? "" : "    <" + name + ">" + value + "</" + name + ">\n";
}

void write_platform(std::ostream& out, const PlatformSettings& settings) {
  out << "\n  <PropertyGroup" << when(is_platform(settings)) << ">\n"
      << "    <OpenCLKitProblem>" << (settings.found ? "" : escaped(settings.summary))
      << "</OpenCLKitProblem>\n"
      << property("OpenCLKitLoadsAtRunTime", settings.loads_at_run_time ? "true" : "")
      << property("OpenCLKitDll", escaped_path(settings.dll))
      << property("OpenCLKitDebugDll", escaped_path(settings.debug_dll)) << "  </PropertyGroup>\n";
  if (settings.found) {
    write_item_definitions(out, settings);
  }
}

// The wildcard lets a project load, so that its sheet can be replaced, after the kit has been moved.
void write_kernel_support(std::ostream& out, const KitPlaces& kit) {
  out << "\n  <PropertyGroup>\n"
      << "    <OpenCLKitCommand>" << escaped_path(kit.command) << "</OpenCLKitCommand>\n"
      << "  </PropertyGroup>\n"
      << "  <Import Project=\"" << escaped_path(kit.share + "/msbuild/") << "*.targets\" />\n";
}

constexpr std::string_view opening = R"xml(
<Project xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <PropertyGroup>
    <OpenCLKitProblem>OpenCLKit.props has no settings for the platform $(Platform).</OpenCLKitProblem>
  </PropertyGroup>
)xml";

constexpr std::string_view closing = R"xml(
  <Target Name="OpenCLKitCheckPlatform" BeforeTargets="PrepareForBuild" Condition="'$(OpenCLKitProblem)'!=''">
    <Error Text="$(OpenCLKitProblem)" />
  </Target>
  <Target Name="OpenCLKitCheckPlace" BeforeTargets="PrepareForBuild" Condition="!Exists('$(OpenCLKitCommand)')">
    <Error Text="$(OpenCLKitCommand) is gone. Run `openclkit props` again, from the kit's new place." />
  </Target>
  <Target Name="OpenCLKitCopyDll" AfterTargets="Link" Condition="'$(OpenCLKitDll)'!=''">
    <PropertyGroup Condition="'$(UseDebugLibraries)'=='true' and '$(OpenCLKitDebugDll)'!=''">
      <OpenCLKitDll>$(OpenCLKitDebugDll)</OpenCLKitDll>
    </PropertyGroup>
    <Copy SourceFiles="$(OpenCLKitDll)" DestinationFolder="$(OutDir)" SkipUnchangedFiles="true" />
  </Target>
</Project>
)xml";

}  // namespace

std::string write_property_sheet(const std::vector<PlatformSettings>& platforms, const KitPlaces& kit) {
  std::ostringstream out;
  out << "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
      << "<!-- " << signature << ". Run it again after you change an SDK; that replaces this file. -->"
      << opening;
  for (const auto& settings : platforms) {
    write_platform(out, settings);
  }
  write_kernel_support(out, kit);
  out << closing;
  return out.str();
}

bool is_generated_property_sheet(std::string_view text) {
  return text.find(signature) != std::string_view::npos;
}

}  // namespace openclkit::cli
