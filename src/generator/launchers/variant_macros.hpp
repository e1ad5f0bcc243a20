#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "generator/launchers/settings.hpp"

// The macros of TYPE_VARIANTS and VALUE_VARIANTS, and their combinations.
namespace openclkit::generator {

constexpr std::size_t max_variants = 64;

// What a macro's list holds. `false` may stand among integers or words.
enum class VariantKind { type, flag, integer, word };

// One of a macro's types or values.
struct Choice {
  std::string name;            // the macro's
  std::string label;           // "float", "true", "0x40", "relu"
  const Type* type = nullptr;  // if it is one
  std::int64_t number = 0;     // if it is among integers

  bool is_undefined() const { return label == "false"; }
  // As the driver gets it.
  std::string value() const { return label == "true" ? "1" : label; }
};

using Choices = std::vector<Choice>;

struct VariantMacro {
  std::string name;
  VariantKind kind = VariantKind::type;
  Choices listed;
  bool is_unused = false;  // see narrowed()
};

// The types first. Throws std::runtime_error for a list that is not valid.
std::vector<VariantMacro> variant_macros(const LauncherSettings& settings);

bool has_too_many_variants(const LauncherSettings& settings);

// The settings for one flattened text. If there are too many variants, it does without the macros that it
// cannot depend on. Throws std::runtime_error if there are still too many.
LauncherSettings narrowed(LauncherSettings settings, std::string_view text, const std::string& file_name);

// Each combination, for narrowed settings. The last macro changes fastest. With none there is one variant.
std::vector<Choices> variant_choices(const LauncherSettings& settings);

// The first of those, for any settings.
Choices first_variant(const LauncherSettings& settings);

// NAME=value for the variant's macros that are defined, and then for the run-time defaults.
std::vector<std::string> definitions_of(const Choices& variant, const LauncherSettings& settings);

// The same for each variant.
std::vector<std::vector<std::string>> variant_definitions(const LauncherSettings& settings);

// "REAL=float BIAS=false"
std::string to_text(const Choices& variant);

// The type that the variant gives to a run-time definition such as ALPHA=(REAL)0.5. Null for any other.
const Type* type_in_variant(const RuntimeDefinition& definition, const Choices& variant);

}  // namespace openclkit::generator
