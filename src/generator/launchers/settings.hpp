#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "generator/model/types.hpp"
#include "generator/wording.hpp"

namespace openclkit::generator {

// The keywords of openclkit_add_kernels that bear on generated code, as the user wrote them.
struct LauncherSettings {
  std::vector<std::string> definitions;          // NAME[=value]; the flattened text already holds them
  std::vector<std::string> assumed_definitions;  // NAME[=value]
  std::string options;
  std::vector<std::string> runtime_definitions;  // NAME=default
  std::vector<std::string> type_variants;        // NAME=type,type...
  std::vector<std::string> host_constants;       // NAME
  bool is_strict = false;
  Wording wording = {};
};

constexpr std::size_t max_variants = 64;

// "N" for "N=4" and for "N(x)=x".
std::string defined_name(const std::string& definition);

// Throws std::runtime_error with the cause and the fix. The functions below take valid settings.
void validate(const LauncherSettings& settings);

// NAME=value for each variant: its types, then the run-time defaults. The last macro of TYPE_VARIANTS changes
// fastest. Without that keyword there is one variant.
std::vector<std::vector<std::string>> variant_definitions(const LauncherSettings& settings);

// Text that differs whenever the settings do.
std::string fingerprint(const LauncherSettings& settings);

struct RuntimeDefinition {
  std::string name;
  std::string value;  // the default, as the driver gets it
  const Type* type;   // of the literal; null for any other text
};

std::vector<RuntimeDefinition> runtime_definitions(const LauncherSettings& settings);

struct TypeChoice {
  std::string name;
  const Type* type;
};

// In the order of variant_definitions.
std::vector<std::vector<TypeChoice>> variant_types(const LauncherSettings& settings);

}  // namespace openclkit::generator
