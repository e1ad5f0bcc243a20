#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/launchers/settings.hpp"

// A switch is a bool of RUNTIME_DEFINITIONS of which a text asks whether it is defined, and whose value at
// most #if reads. The driver gets 0 for false, which #ifdef would take for true.
namespace openclkit::generator {

// Where the definitions that a flattened text starts with end.
std::size_t start_of_files(std::string_view text);

std::vector<RuntimeDefinition> switches_of(std::string_view flattened_text, const LauncherSettings& settings);

// Directives that undefine each switch of a flattened text if it is 0.
std::string switch_lines(std::string_view text, const LauncherSettings& settings);

// Puts those lines after the definitions that the text starts with. Throws SourceError if the text asks
// whether a macro is defined to learn whether it is on, and that macro is no switch.
void add_switch_lines(std::string& text, const LauncherSettings& settings);

}  // namespace openclkit::generator
