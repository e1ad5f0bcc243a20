#include "generator/launchers/program_template.hpp"

#include <algorithm>
#include <cstdint>

#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

bool fits_int(const Choice& choice) {
  return choice.number >= INT32_MIN && choice.number <= INT32_MAX;
}

// "REAL: float, openclkit::Half (half)", as C++ has them.
std::string listed_for(const VariantMacro& macro) {
  std::vector<std::string> names;
  for (const Choice& choice : macro.listed) {
    const bool is_renamed = choice.type != nullptr && choice.type->host_name != choice.label;
    names.push_back(is_renamed ? choice.type->host_name.substr(2) + " (" + choice.label + ')' : choice.label);
  }
  return macro.name + ": " + join(names, ", ");
}

}  // namespace

ProgramTemplate::ProgramTemplate(const LauncherRequest& request, Identifiers& identifiers)
    : request_{request} {
  const std::vector<VariantMacro> macros = variant_macros(request.settings);
  const std::vector<std::string> names = identifiers.for_scope(names_of(macros), {"Program", "Definitions"});
  for (std::size_t i = 0; i < macros.size(); ++i) {
    const Choices& listed = macros[i].listed;
    std::vector<std::string> arguments;
    std::string declared_as = macros[i].kind == VariantKind::type ? "typename" : "bool";
    for (const Choice& choice : listed) {
      const bool is_integer = macros[i].kind == VariantKind::integer;
      arguments.push_back(choice.type != nullptr ? choice.type->host_name
                          : is_integer           ? std::to_string(choice.number)
                                                 : choice.label);
    }
    if (macros[i].kind == VariantKind::integer) {
      declared_as = std::all_of(listed.begin(), listed.end(), fits_int) ? "int" : "long long";
    } else if (macros[i].kind == VariantKind::word) {
      declared_as = "::" + request.cpp_namespace + "::" + names[i];
      arguments = identifiers.for_scope(arguments);
      enums_ += "enum class " + names[i] + " { " + join(arguments, ", ") + " };\n\n";
      for (std::string& argument : arguments) {
        argument.insert(0, declared_as + "::");
      }
    }
    parameters_.push_back({macros[i], names[i], declared_as, arguments});
  }
}

// A macro that the source does without stays a parameter of the specialisation.
std::string ProgramTemplate::head(const Choices& variant) const {
  if (parameters_.empty()) {
    return "class Program";
  }
  std::vector<std::string> open;
  std::vector<std::string> arguments;
  auto choice = variant.begin();
  for (const Parameter& parameter : parameters_) {
    if (parameter.macro.is_unused) {
      arguments.push_back("OpenCLKit_" + parameter.name);
      open.push_back(parameter.declared_as + ' ' + arguments.back());
      continue;
    }
    std::size_t place = 0;
    while (parameter.macro.listed[place].label != choice->label) {
      ++place;
    }
    arguments.push_back(parameter.arguments[place]);
    ++choice;
  }
  return "template < " + join(open, ", ") + ">\nclass Program" +
         (variant.empty() ? "" : "< " + join(arguments, ", ") + '>');
}

std::string ProgramTemplate::declarations() const {
  return first_variant(request_.settings).empty() ? enums_ : enums_ + primary_template();
}

// It takes another spelling of a listed type to that type's class, and refuses all else.
std::string ProgramTemplate::primary_template() const {
  std::vector<std::string> declared;
  std::vector<std::string> respelled;
  std::vector<std::string> types;
  std::vector<std::string> lists[2];  // of types, and of values
  for (const Parameter& parameter : parameters_) {
    const bool is_type = parameter.macro.kind == VariantKind::type;
    declared.push_back(parameter.declared_as + ' ' + parameter.name);
    respelled.push_back(is_type ? "::openclkit::detail::Spelling<" + parameter.name + '>' : parameter.name);
    types.push_back(is_type ? parameter.name : "void");
    lists[is_type ? 0 : 1].push_back(listed_for(parameter.macro));
  }
  const Wording& wording = request_.settings.wording;
  const auto sentence = [](const char* keyword, const std::vector<std::string>& items) {
    return items.empty() ? "" : keyword + (" lists, for " + join(items, "; for ")) + ". ";
  };
  const std::string message =
      request_.file_name + " has no variant of this " + (lists[1].empty() ? "type. " : "kind. ") +
      sentence(wording.type_variants, lists[0]) + sentence(wording.value_variants, lists[1]) +
      "Use one of those, or add yours there.";
  return fill(R"(template < @DECLARED@>
class Program : public @BASE@ {
  static_assert(::openclkit::detail::has_other_spelling<@TYPES@> || ::openclkit::detail::never<Program>,
                @MESSAGE@);
  using openclkit_detail_base = @BASE@;

 public:
  using openclkit_detail_base::openclkit_detail_base;
};

)",
              {{"DECLARED", join(declared, ", ")},
               {"BASE", "::openclkit::detail::VariantBase<Program< " + join(respelled, ", ") + ">, " +
                            join(types, ", ") + '>'},
               {"TYPES", join(types, ", ")},
               {"MESSAGE", c_string_literal(message)}});
}

}  // namespace openclkit::generator
