#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/model/arithmetic.hpp"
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
  std::vector<std::string> value_variants = {};   // NAME=value,value...
  std::vector<std::string> unused_variants = {};  // NAME, for one source: see narrowed()
};

// "N" for "N=4" and for "N(x)=x".
std::string defined_name(const std::string& definition);

// Throws std::runtime_error with the cause and the fix. The functions below take valid settings.
void validate(const LauncherSettings& settings);

// Text that differs whenever the settings do.
std::string fingerprint(const LauncherSettings& settings);

struct RuntimeDefinition {
  std::string name;
  std::string value;  // the default, as the driver gets it
  const Type* type;   // of the literal; null for any other text
  std::string type_macro =
      {};  // REAL in "(REAL)0.5". Then `value` is the number, and `type` holds any variant's
};

std::vector<RuntimeDefinition> runtime_definitions(const LauncherSettings& settings);

// Throws std::runtime_error about one of a keyword's items.
[[noreturn]] void refuse_setting(const char* keyword, const std::string& item, const std::string& problem);

// What follows NAME= in one of a keyword's items.
std::string defined_value(const char* keyword, const std::string& item, const char* example);

// Nothing unless the text is one number, with or without a sign. Throws Unreadable for a wrong number.
std::optional<Constant> literal_value(const std::string& text);

}  // namespace openclkit::generator
