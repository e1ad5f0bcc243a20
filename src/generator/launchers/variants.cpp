#include "generator/launchers/variants.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <stdexcept>

#include "generator/launchers/switches.hpp"
#include "generator/signatures/assumed_macros.hpp"
#include "generator/signatures/macro_dependencies.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

bool is_number(const Type& type) {
  return type.kind == TypeKind::scalar || type.kind == TypeKind::vector;
}

bool holds_doubles(const Parameter& parameter) {
  const Type& type = resolved(*parameter.type);
  return is_number(type) && starts_with(type.name, "double");
}

// Three elements take the room of four, so no buffer of scalars is one of those.
void mark_tuned_pointers(Signatures& signatures, const MacroDependencies& dependencies) {
  for (Kernel& kernel : signatures.kernels) {
    for (Parameter& parameter : kernel.parameters) {
      const Type& type = resolved(*parameter.type);
      parameter.is_tuned = parameter.space != AddressSpace::none && is_number(type) && type.count != 3 &&
                           !starts_with(type.name, "atomic_") && dependencies.may_change(kernel, parameter);
    }
  }
}

void mark_fallbacks(Kernel& kernel, const Kernel& without_doubles) {
  for (std::size_t i = 0; i < kernel.parameters.size() && i < without_doubles.parameters.size(); ++i) {
    Parameter& parameter = kernel.parameters[i];
    const Parameter& other = without_doubles.parameters[i];
    if (holds_doubles(parameter) && !holds_doubles(other) && is_number(resolved(*other.type))) {
      parameter.without_doubles = &resolved(*other.type);
    }
  }
}

void mark_fallbacks(Signatures& signatures, const Model& model, SignatureSettings settings,
                    const Preprocess& preprocess) {
  const auto takes_doubles = [](const Kernel& kernel) {
    return std::any_of(kernel.parameters.begin(), kernel.parameters.end(), holds_doubles);
  };
  if (std::none_of(signatures.kernels.begin(), signatures.kernels.end(), takes_doubles) ||
      model.text().find("_fp64") == std::string_view::npos) {
    return;
  }
  settings.options += " -Ucl_khr_fp64 -U__opencl_c_fp64";
  settings.constants.clear();
  const Signatures without_doubles = read_signatures(model, settings, preprocess);
  for (Kernel& kernel : signatures.kernels) {
    for (const Kernel& other : without_doubles.kernels) {
      if (other.name == kernel.name) {
        mark_fallbacks(kernel, other);
      }
    }
  }
}

[[noreturn]] void refuse_constant(const LauncherRequest& request, const std::string& name,
                                  const std::string& problem) {
  throw std::runtime_error{request.settings.wording.host_constants + (" holds " + name) + ", but in " +
                           request.file_name + ' ' + problem};
}

void require_number(const LauncherRequest& request, const NamedConstant& constant) {
  const std::string problem = std::isfinite(constant.value.real) ? constant.problem : "it is not finite";
  if (!problem.empty()) {
    refuse_constant(
        request, constant.name,
        "it is not a number that the host can have: " + problem +
            ". Define it by arithmetic on literals, macros, enumerators and sizeof, or take it out "
            "of " +
            request.settings.wording.host_constants + '.');
  }
}

bool has_constant(const Variant& variant, const NamedConstant& wanted) {
  const std::vector<NamedConstant>& constants = variant.signatures.constants;
  return std::any_of(constants.begin(), constants.end(), [&wanted](const NamedConstant& constant) {
    return constant.name == wanted.name && constant.value.type == wanted.value.type &&
           to_literal(constant.value, "L") == to_literal(wanted.value, "L");
  });
}

void require_same_constants(const LauncherRequest& request, const Variant& variant, const Variant& other) {
  for (const NamedConstant& constant : variant.signatures.constants) {
    if (!has_constant(other, constant)) {
      refuse_constant(request, constant.name,
                      "it differs between " + to_text(variant.choices) + " and " + to_text(other.choices) +
                          ". Compute it on the host from the template's argument.");
    }
  }
}

// Those are left to the check at run time.
std::vector<std::string> without_device_macros(std::vector<std::string> definitions) {
  const auto is_devices = [](const std::string& text) {
    return starts_with(text, "__") || starts_with(text, "cl_");
  };
  definitions.erase(std::remove_if(definitions.begin(), definitions.end(), is_devices), definitions.end());
  return definitions;
}

std::set<std::string> defined_names(const std::vector<std::string>& definitions) {
  std::set<std::string> names;
  for (const std::string& definition : definitions) {
    names.insert(defined_name(definition));
  }
  return names;
}

void require_constants_without(const LauncherRequest& request, const Model& model, const char* keyword,
                               const std::vector<std::string>& definitions) {
  if (request.settings.host_constants.empty() || definitions.empty()) {
    return;
  }
  const MacroDependencies dependencies{model, defined_names(definitions)};
  for (const std::string& name : request.settings.host_constants) {
    if (const std::string macro = dependencies.variable_behind(name); !macro.empty()) {
      refuse_constant(request, name,
                      "it depends on " + macro + ", which is in " + keyword +
                          " and has no value until the program runs. Compute it on the host, or fix that "
                          "macro in " +
                          request.settings.wording.definitions + '.');
    }
  }
}

[[noreturn]] void refuse_redefinition(const std::string& keyword, const std::string& name,
                                      const std::string& file) {
  throw std::runtime_error{keyword + " holds " + name + ", but " + file +
                           " or a header of it has a #define of its own, which would override it. Remove "
                           "that, or put it under #ifndef " +
                           name + '.'};
}

// The text's own #define comes later than the program's choice, and a driver would only warn of it.
void require_no_redefinition(const LauncherRequest& request, const Model& model, const char* keyword,
                             const std::vector<std::string>& chosen) {
  std::set<std::string> names = defined_names(chosen);
  const std::size_t start = start_of_files(request.text);
  for (const Directive& directive : model.directives()) {
    const std::string name{directive.sets_macro() && directive.begin >= start ? macro_name(directive.operand)
                                                                              : ""};
    if (directive.kind == Directive::Kind::undef) {
      names.erase(name);
    } else if (names.count(name) != 0 && model.is_live(directive.begin) == Truth::yes) {
      refuse_redefinition(keyword, name, request.file_name);
    }
  }
}

}  // namespace

std::unique_ptr<Model> read_model(const LauncherRequest& request) {
  const LauncherSettings& settings = request.settings;
  std::vector<std::string> definitions = definitions_of(first_variant(settings), settings);
  for (const VariantMacro& macro : variant_macros(settings)) {
    for (const Choice& choice : macro.kind != VariantKind::type ? macro.listed : Choices{}) {
      definitions.push_back(choice.name + '=' + choice.value());
    }
  }
  return std::make_unique<Model>(request.text,
                                 assumed_macros({settings.assumed_definitions, settings.options}) +
                                     definition_lines(settings.definitions) + definition_lines(definitions));
}

std::vector<Variant> read_variants(const LauncherRequest& request, const Preprocess& preprocess) {
  return read_variants(request, *read_model(request), preprocess);
}

std::vector<Variant> read_variants(const LauncherRequest& request, const Model& model,
                                   const Preprocess& preprocess) {
  const LauncherSettings& keywords = request.settings;
  const Wording& wording = keywords.wording;
  require_no_redefinition(request, model, wording.runtime_definitions, keywords.runtime_definitions);
  require_no_redefinition(request, model, wording.type_variants, keywords.type_variants);
  require_no_redefinition(request, model, wording.value_variants, keywords.value_variants);
  require_constants_without(request, model, wording.runtime_definitions, keywords.runtime_definitions);
  require_constants_without(request, model, wording.assumed_definitions,
                            without_device_macros(keywords.assumed_definitions));
  std::optional<MacroDependencies> dependencies;
  if (!keywords.runtime_definitions.empty()) {
    dependencies.emplace(model, defined_names(keywords.runtime_definitions));
  }
  std::vector<Variant> variants;
  for (const Choices& choices : variant_choices(keywords)) {
    const std::vector<std::string> definitions = definitions_of(choices, keywords);
    SignatureSettings settings{keywords.assumed_definitions, keywords.options, keywords.host_constants};
    settings.assumed_definitions.insert(settings.assumed_definitions.end(), definitions.begin(),
                                        definitions.end());
    variants.push_back({choices, read_signatures(model, settings, preprocess)});
    Signatures& signatures = variants.back().signatures;
    for (const NamedConstant& constant : signatures.constants) {
      require_number(request, constant);
    }
    require_same_constants(request, variants.front(), variants.back());
    require_same_constants(request, variants.back(), variants.front());
    if (dependencies) {
      mark_tuned_pointers(signatures, *dependencies);
    }
    mark_fallbacks(signatures, model, settings, preprocess);
  }
  return variants;
}

}  // namespace openclkit::generator
