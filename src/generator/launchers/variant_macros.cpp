#include "generator/launchers/variant_macros.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

#include "generator/signatures/type_reader.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// Null unless the text is a built-in scalar or vector type.
const Type* number_type(const std::string& text) try {
  TypeTable table;
  const std::vector<Token> tokens = tokenize(text);
  const Declared declared = TypeReader{table}.read_parameter(TokenCursor{tokens});
  const Type* type = builtin_type(declared.type->name);
  const bool is_plain = declared.name.empty() && !declared.is_const && declared.space == AddressSpace::none;
  if (type == nullptr || !is_plain || type->name == "bool" || starts_with(type->name, "atomic_")) {
    return nullptr;
  }
  if (type->name == "signed char") {
    return builtin_type("char");
  }
  return type->kind == TypeKind::scalar || type->kind == TypeKind::vector ? type : nullptr;
} catch (const Unreadable&) {
  return nullptr;
}

std::optional<std::int64_t> integer_value(const std::string& text) try {
  const std::optional<Constant> number = literal_value(text);
  const bool is_integer = number && !number->is_floating() && !(number->is_unsigned() && number->value() < 0);
  return is_integer ? std::optional{number->value()} : std::nullopt;
} catch (const Unreadable&) {
  return std::nullopt;
}

void require_distinct(const char* keyword, const std::string& item, const VariantMacro& macro) {
  std::set<std::string> seen;
  for (const Choice& choice : macro.listed) {
    const std::string key = macro.kind == VariantKind::integer ? std::to_string(choice.number) : choice.label;
    if (!seen.insert(key).second) {
      refuse_setting(keyword, item, "which lists " + key + " twice. Remove one.");
    }
  }
}

VariantMacro type_macro(const char* keyword, const std::string& item) {
  VariantMacro macro{defined_name(item), VariantKind::type, {}};
  for (const std::string& text :
       support::split_at_each(defined_value(keyword, item, "REAL=float,double"), ",")) {
    const Type* type = number_type(text);
    if (type == nullptr) {
      refuse_setting(keyword, item,
                     "but \"" + text +
                         "\" is not a scalar or vector type of OpenCL C. List types such as float, uint or "
                         "half2, with commas and no spaces between them.");
    }
    macro.listed.push_back({macro.name, type->name, type});
  }
  require_distinct(keyword, item, macro);
  return macro;
}

VariantMacro value_macro(const Wording& wording, const std::string& item) {
  const char* const keyword = wording.value_variants;
  VariantMacro macro{defined_name(item), VariantKind::flag, {}};
  for (const std::string& text :
       support::split_at_each(defined_value(keyword, item, "PRECISION=32,64"), ",")) {
    const std::optional<std::int64_t> number = integer_value(text);
    if (!number && !is_identifier(text)) {
      refuse_setting(
          keyword, item,
          "but \"" + text +
              "\" is neither an integer nor a word. List those, or false and true, with commas and no "
              "spaces between them. Other values go in " +
              wording.runtime_definitions + '.');
    }
    if (!is_one_of(text, {"false", "true"})) {
      const VariantKind kind = number ? VariantKind::integer : VariantKind::word;
      if (std::exchange(macro.kind, kind) == (number ? VariantKind::word : VariantKind::integer)) {
        refuse_setting(keyword, item, "which mixes integers and words. List only one of the two.");
      }
    }
    macro.listed.push_back({macro.name, text, nullptr, number.value_or(text == "true" ? 1 : 0)});
  }
  require_distinct(keyword, item, macro);
  return macro;
}

using Words = std::set<std::string, std::less<>>;

void add_words(std::string_view text, Lexer::Text kind, Words& words) {
  Lexer lexer{text, kind};
  for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
    if (token.kind == TokenKind::directive) {
      add_words(token.text, Lexer::Text::fragment, words);
    } else if (token.kind != TokenKind::literal) {
      words.insert(unspliced(token.text));
    }
  }
}

// Whether ## could make the name of those words.
bool can_be_pasted(std::string_view name, const Words& words) {
  std::vector<bool> is_reached(name.size() + 1);
  is_reached[0] = true;
  for (std::size_t end = 1; end <= name.size(); ++end) {
    for (std::size_t begin = 0; begin < end && !is_reached[end]; ++begin) {
      is_reached[end] = is_reached[begin] && words.count(name.substr(begin, end - begin)) != 0;
    }
  }
  return is_reached.back();
}

// As a literal where the type has one, so that #if can read it. The runtime writes its values alike.
std::string typed_literal(const Type& type, const std::string& number) {
  if (type.kind != TypeKind::scalar || type.size < 4) {
    return "((" + type.name + ')' + number + ')';
  }
  const std::vector<Token> tokens = tokenize(number);
  const std::string literal = to_literal(cast(type, evaluate_constant(TokenCursor{tokens}, {})), "L");
  return literal.front() == '-' ? '(' + literal + ')' : literal;
}

}  // namespace

std::vector<VariantMacro> variant_macros(const LauncherSettings& settings) {
  std::vector<VariantMacro> macros;
  macros.reserve(settings.type_variants.size() + settings.value_variants.size());
  for (const std::string& item : settings.type_variants) {
    macros.push_back(type_macro(settings.wording.type_variants, item));
  }
  for (const std::string& item : settings.value_variants) {
    macros.push_back(value_macro(settings.wording, item));
  }
  for (VariantMacro& macro : macros) {
    macro.is_unused =
        std::count(settings.unused_variants.begin(), settings.unused_variants.end(), macro.name) != 0;
  }
  return macros;
}

bool has_too_many_variants(const LauncherSettings& settings) {
  std::size_t count = 1;
  for (const VariantMacro& macro : variant_macros(settings)) {
    count = std::min(count * (macro.is_unused ? 1 : macro.listed.size()), max_variants + 1);
  }
  return count > max_variants;
}

LauncherSettings narrowed(LauncherSettings settings, std::string_view text, const std::string& file_name) {
  if (!has_too_many_variants(settings)) {
    return settings;
  }
  const std::vector<VariantMacro> macros = variant_macros(settings);
  Words words;
  add_words(text, Lexer::Text::file, words);
  add_words(join({settings.options, join(settings.assumed_definitions, " "),
                  join(settings.runtime_definitions, " ")},
                 " "),
            Lexer::Text::fragment, words);
  for (const VariantMacro& macro : macros) {
    for (const Choice& choice : macro.listed) {
      words.insert(choice.value());
    }
  }
  std::vector<std::string> used;
  for (const VariantMacro& macro : macros) {
    const bool is_used =
        words.count("##") != 0 ? can_be_pasted(macro.name, words) : words.count(macro.name) != 0;
    (is_used ? used : settings.unused_variants).push_back(macro.name);
  }
  if (has_too_many_variants(settings)) {
    const Wording& wording = settings.wording;
    throw std::runtime_error{
        file_name + " uses " + join(used, ", ") + ", which make more than " + std::to_string(max_variants) +
        " combinations. Move those that change no signature to " + wording.runtime_definitions +
        ", list fewer, or share them among calls with a " + wording.cpp_namespace + " each."};
  }
  return settings;
}

std::vector<Choices> variant_choices(const LauncherSettings& settings) {
  std::vector<Choices> variants(1);
  for (const VariantMacro& macro : variant_macros(settings)) {
    if (macro.is_unused) {
      continue;
    }
    for (const Choices& earlier : std::exchange(variants, {})) {
      for (const Choice& choice : macro.listed) {
        variants.emplace_back(earlier).push_back(choice);
      }
    }
  }
  return variants;
}

Choices first_variant(const LauncherSettings& settings) {
  Choices variant;
  for (const VariantMacro& macro : variant_macros(settings)) {
    if (!macro.is_unused) {
      variant.push_back(macro.listed.front());
    }
  }
  return variant;
}

std::vector<std::string> definitions_of(const Choices& variant, const LauncherSettings& settings) {
  std::vector<std::string> definitions;
  for (const Choice& choice : variant) {
    if (!choice.is_undefined()) {
      definitions.push_back(choice.name + '=' + choice.value());
    }
  }
  for (const RuntimeDefinition& definition : runtime_definitions(settings)) {
    const Type* type = type_in_variant(definition, variant);
    definitions.push_back(definition.name + '=' +
                          (type != nullptr ? typed_literal(*type, definition.value) : definition.value));
  }
  return definitions;
}

std::vector<std::vector<std::string>> variant_definitions(const LauncherSettings& settings) {
  std::vector<std::vector<std::string>> variants;
  for (const Choices& variant : variant_choices(settings)) {
    variants.push_back(definitions_of(variant, settings));
  }
  return variants;
}

std::string to_text(const Choices& variant) {
  std::vector<std::string> labels;
  labels.reserve(variant.size());
  for (const Choice& choice : variant) {
    labels.push_back(choice.name + '=' + choice.label);
  }
  return join(labels, " ");
}

const Type* type_in_variant(const RuntimeDefinition& definition, const Choices& variant) {
  const auto found = std::find_if(variant.begin(), variant.end(),
                                  [&](const Choice& choice) { return choice.name == definition.type_macro; });
  return found != variant.end() ? found->type : nullptr;
}

}  // namespace openclkit::generator
