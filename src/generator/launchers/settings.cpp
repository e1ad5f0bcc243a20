#include "generator/launchers/settings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "generator/launchers/variant_macros.hpp"
#include "generator/model/constant_expression.hpp"
#include "generator/text.hpp"
#include "openclkit/detail/options.h"

namespace openclkit::generator {
namespace {

// For a default such as (REAL)0.5.
RuntimeDefinition with_type_of(const VariantMacro& macro, const char* keyword, const std::string& item) {
  const std::string number = item.substr(item.find(')') + 1);
  const std::optional<Constant> value = literal_value(number);
  if (!value) {
    return {defined_name(item), item.substr(item.find('=') + 1), nullptr};
  }
  const Type* widest = builtin_type("ulong");
  for (const Choice& choice : macro.listed) {
    const Type& scalar = choice.type->kind == TypeKind::vector ? *choice.type->target : *choice.type;
    if (scalar.name == "half" || Constant{&scalar}.is_floating()) {
      widest = builtin_type("double");
      continue;
    }
    const bool is_unsigned = Constant{&scalar}.is_unsigned();
    const bool is_negative = !value->is_unsigned() && value->value() < 0;
    if (value->is_floating() || cast(scalar, *value).bits != value->bits || (is_negative && is_unsigned)) {
      refuse_setting(
          keyword, item,
          "but " + number + " is no " + scalar.name + ". Give a default that every variant holds.");
    }
    widest = widest->name == "ulong" && !is_unsigned ? builtin_type("long") : widest;
  }
  return {defined_name(item), number, widest, macro.name};
}

RuntimeDefinition runtime_definition(const char* keyword, const std::string& item,
                                     const std::vector<VariantMacro>& macros) {
  const std::string value = defined_value(keyword, item, "TILE=16: each macro needs a default");
  if (value == "true" || value == "false") {
    return {defined_name(item), value == "true" ? "1" : "0", builtin_type("bool")};
  }
  const auto is_portable = [](char c) { return c > ' ' && c <= '~' && c != '"' && c != '\'' && c != '\\'; };
  if (!std::all_of(value.begin(), value.end(), is_portable)) {
    refuse_setting(
        keyword, item,
        "but drivers differ on spaces, quotes, backslashes and non-ASCII text in an option. Give a "
        "number or a word, and let the kernel's source choose by it.");
  }
  try {
    for (const VariantMacro& macro : macros) {
      if (macro.kind == VariantKind::type && starts_with(value, '(' + macro.name + ')')) {
        return with_type_of(macro, keyword, item);
      }
    }
    const std::optional<Constant> number = literal_value(value);
    return {defined_name(item), value, number ? number->type : nullptr};
  } catch (const Unreadable& error) {
    refuse_setting(keyword, item,
                   std::string{"but "} + error.what() + ". Write it like 16, 16u, 0.5f or 0.5.");
  }
}

void require_one_source_for_each_macro(const LauncherSettings& settings) {
  std::map<std::string, std::string> keywords;
  for (const std::string& item : settings.definitions) {
    keywords.emplace(defined_name(item), settings.wording.definitions);
  }
  for (const std::string& item : settings.assumed_definitions) {
    keywords.emplace(defined_name(item), settings.wording.assumed_definitions);
  }
  const auto claim = [&](const char* keyword, const std::vector<std::string>& items) {
    for (const std::string& item : items) {
      const std::string name = defined_name(item);
      if (openclkit_detail_macro_option(settings.options.c_str(), name.c_str(), name.size()) != 0) {
        keywords.emplace(name, settings.wording.options);
      }
      const auto [other, is_new] = keywords.emplace(name, keyword);
      if (!is_new) {
        refuse_setting(keyword, item,
                       "but " + other->first + " is in " + other->second + " already. Keep one of the two.");
      }
    }
  };
  claim(settings.wording.runtime_definitions, settings.runtime_definitions);
  claim(settings.wording.type_variants, settings.type_variants);
  claim(settings.wording.value_variants, settings.value_variants);
}

void require_constant_names(const LauncherSettings& settings) {
  const char* const keyword = settings.wording.host_constants;
  std::set<std::string> seen;
  for (const std::string& name : settings.host_constants) {
    if (!is_identifier(name)) {
      refuse_setting(keyword, name,
                     "which is not a macro's name. Give the name alone: the kernel has the value.");
    }
    if (is_one_of(name, {"source", "size", "options"})) {
      refuse_setting(keyword, name,
                     "which the C header has a macro of its own for. Rename it in the kernel.");
    }
    if (!seen.insert(name).second) {
      refuse_setting(keyword, name, "and holds it twice. Remove one.");
    }
  }
  for (const std::string& item : settings.runtime_definitions) {
    if (const std::string name = defined_name(item); seen.count(name) != 0) {
      refuse_setting(
          keyword, name,
          std::string{"which is in "} + settings.wording.runtime_definitions +
              ", so it has no value until the program runs. Read it from the program's Definitions.");
    }
  }
}

}  // namespace

void refuse_setting(const char* keyword, const std::string& item, const std::string& problem) {
  throw std::runtime_error{std::string{keyword} + " holds \"" + item + "\", " + problem};
}

std::string defined_value(const char* keyword, const std::string& item, const char* example) {
  const std::size_t equals = item.find('=');
  if (equals == std::string::npos || equals + 1 == item.size() || !is_identifier(item.substr(0, equals))) {
    refuse_setting(keyword, item, std::string{"which is not of the form "} + example + '.');
  }
  return item.substr(equals + 1);
}

std::optional<Constant> literal_value(const std::string& text) {
  const std::vector<Token> tokens = tokenize(text);
  const bool has_sign = !tokens.empty() && is_one_of(tokens.front().text, {"-", "+"});
  if (tokens.size() != (has_sign ? 2U : 1U) || tokens.back().kind != TokenKind::number) {
    return std::nullopt;
  }
  return evaluate_constant(TokenCursor{tokens}, {});
}

std::string defined_name(const std::string& definition) {
  return definition.substr(0, definition.find_first_of("=("));
}

void validate(const LauncherSettings& settings) {
  runtime_definitions(settings);
  require_one_source_for_each_macro(settings);
  require_constant_names(settings);
}

std::vector<RuntimeDefinition> runtime_definitions(const LauncherSettings& settings) {
  std::vector<RuntimeDefinition> definitions;
  const std::vector<VariantMacro> macros = variant_macros(settings);
  definitions.reserve(settings.runtime_definitions.size());
  for (const std::string& item : settings.runtime_definitions) {
    definitions.push_back(runtime_definition(settings.wording.runtime_definitions, item, macros));
  }
  return definitions;
}

std::string fingerprint(const LauncherSettings& settings) {
  std::string text = settings.options + (settings.is_strict ? "\nstrict" : "\n");
  for (const auto* list :
       {&settings.definitions, &settings.assumed_definitions, &settings.runtime_definitions,
        &settings.type_variants, &settings.value_variants, &settings.host_constants}) {
    text += "\n\n" + join(*list, "\n");
  }
  return text;
}

}  // namespace openclkit::generator
