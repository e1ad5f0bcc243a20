#include "generator/launchers/descriptor_tables.hpp"

#include <openclkit/detail/options.h>

#include "generator/launchers/device_checks.hpp"
#include "generator/launchers/switches.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

using Rows = std::vector<std::string>;

// A literal for each line, since MSVC limits the length of one.
std::string literal_lines(const std::string& text) {
  std::vector<std::string> literals;
  for (const std::string& line : split(text, '\n')) {
    literals.push_back(c_string_literal(line + '\n'));
  }
  return literals.empty() ? "\"\"" : join(literals, "\n    ");
}

std::string braced(const std::vector<std::string>& members) {
  return '{' + join(members, ", ") + '}';
}

const char* flag(bool is_set) {
  return is_set ? "1" : "0";
}

// An array, of which each owner takes the rows that it has added.
class Table {
 public:
  Table(std::string type, std::string name) : type_{std::move(type)}, name_{std::move(name)} {}

  // Returns their address and their count.
  std::string add(const Rows& rows) {
    const std::size_t first = rows_.size();
    rows_.insert(rows_.end(), rows.begin(), rows.end());
    return rows.empty() ? "NULL, 0"
                        : name_ + " + " + std::to_string(first) + ", " + std::to_string(rows.size());
  }

  std::string definition(const std::string& qualifier) const {
    return rows_.empty()
               ? ""
               : qualifier + ' ' + type_ + ' ' + name_ + "[] = {\n    " + join(rows_, ",\n    ") + ",\n};\n";
  }

 private:
  std::string type_;
  std::string name_;
  Rows rows_;
};

Rows option_rows(const std::string& options) {
  Rows rows;
  openclkit_detail_option option;
  for (const char* rest = options.c_str(); openclkit_detail_next_option(&rest, &option) != 0;) {
    rows.push_back(braced({c_string_literal({option.text, option.length}), std::to_string(option.length),
                           option.letter != 0 ? std::string{'\'', option.letter, '\''} : "0",
                           c_string_literal({option.value, option.value_length}),
                           std::to_string(option.value_length), std::to_string(option.name_length)}));
  }
  return rows;
}

// Each is NAME, NAME=value or NAME(x)=value.
Rows macro_rows(const std::vector<std::string>& definitions, const Choices& variant) {
  Rows rows;
  for (const std::string& definition : definitions) {
    const std::string name = defined_name(definition);
    const std::size_t equals = definition.find('=');
    rows.push_back(braced(
        {c_string_literal(name), c_string_literal(definition.substr(0, equals).substr(name.size())),
         c_string_literal(equals == std::string::npos ? "1" : definition.substr(equals + 1)), flag(false)}));
  }
  for (const Choice& choice : variant) {
    rows.push_back(braced({c_string_literal(choice.name), "\"\"",
                           choice.is_undefined() ? "NULL" : c_string_literal(choice.value()), flag(true)}));
  }
  return rows;
}

// Other text must not take a macro that the embedded one does without for undefined.
std::string lines_for_other_text(const LauncherRequest& request) {
  std::string lines = switch_lines(request.text, request.settings);
  for (const std::string& name : request.settings.unused_variants) {
    lines += "#pragma GCC poison " + name + '\n';
  }
  return lines;
}

Rows parameter_rows(const DescribedKernel& kernel) {
  static constexpr const char* passings[] = {"BY_VALUE",      "GLOBAL_POINTER", "CONSTANT_POINTER",
                                             "LOCAL_POINTER", "IMAGE_HANDLE",   "SAMPLER_HANDLE"};
  Rows rows;
  for (const DescribedParameter& parameter : kernel.parameters) {
    rows.push_back(braced({c_string_literal(parameter.name),
                           std::string{"OPENCLKIT_DETAIL_"} + passings[parameter.passing],
                           flag(parameter.is_const), c_string_literal(parameter.spelling),
                           c_string_literal(parameter.meaning), type_expression(parameter.type),
                           type_expression(parameter.number), std::to_string(parameter.size)}));
  }
  return rows;
}

std::string type_row(const DeviceCheck& check, Table& uses) {
  Rows conditions;
  // The runtime itself finds out what a typedef of a built-in type stands for.
  if (builtin_type(check.meaning) == nullptr) {
    for (const std::string& condition : check.conditions) {
      conditions.push_back(c_string_literal((conditions.empty() ? "" : " && ") + condition));
    }
  }
  Rows places;
  for (const std::size_t place : check.uses) {
    places.push_back(std::to_string(place));
  }
  return braced({c_string_literal(check.name), flag(check.meaning.empty()),
                 type_expression(type_number(check.meaning)), c_string_literal(check.layout),
                 conditions.empty() ? "\"\"" : join(conditions, "\n     "), uses.add(places)});
}

}  // namespace

std::vector<DescribedKernel> described_kernels(const LauncherRequest& request, const Signatures& signatures) {
  std::vector<DescribedKernel> kernels;
  for (const Kernel& kernel : signatures.kernels) {
    if (kernel.problem.empty()) {
      kernels.push_back(describe(kernel));
    }
  }
  kernels.insert(kernels.end(), request.module_kernels.begin(), request.module_kernels.end());
  return kernels;
}

std::string descriptor_tables(const LauncherRequest& request, const Variant& variant, const std::string& stem,
                              const std::string& qualifier) {
  Table options{"openclkit_detail_option", stem + "_options"};
  Table macros{"openclkit_detail_macro", stem + "_macros"};
  Table parameters{"openclkit_detail_parameter", stem + "_parameters"};
  Table launchers{"openclkit_detail_launcher", stem + "_launchers"};
  Table uses{"size_t", stem + "_uses"};
  Table types{"openclkit_detail_named_type", stem + "_types"};

  Rows launcher_rows;
  for (const DescribedKernel& kernel : described_kernels(request, variant.signatures)) {
    launcher_rows.push_back(braced({c_string_literal(kernel.name), parameters.add(parameter_rows(kernel)),
                                    flag(kernel.is_from_module)}));
  }
  const std::vector<DeviceCheck> checks = device_checks(variant.signatures);
  Rows type_rows;
  for (const DeviceCheck& check : checks) {
    type_rows.push_back(type_row(check, uses));
  }
  const Rows members{c_string_literal(request.file_name),
                     options.add(option_rows(request.settings.options)),
                     macros.add(macro_rows(request.settings.definitions, variant.choices)),
                     launchers.add(launcher_rows),
                     types.add(type_rows),
                     literal_lines(lines_for_other_text(request)),
                     literal_lines(before_checks(variant.signatures, checks))};
  std::string text;
  for (const Table* table : {&options, &macros, &parameters, &launchers, &uses, &types}) {
    text += table->definition(qualifier);
  }
  return text + qualifier + " openclkit_detail_signatures " + stem + " = {\n    " + join(members, ",\n    ") +
         "};\n";
}

std::string definition_row(const RuntimeDefinition& definition, const Variant& variant,
                           const std::string& member) {
  if (definition.type == nullptr) {
    return braced({c_string_literal(definition.name), "OPENCLKIT_DETAIL_TEXT_VALUE", member, "0"});
  }
  const std::string& type = definition.type->name;
  const Type* converted = type_in_variant(definition, variant.choices);
  return braced({c_string_literal(definition.name),
                 type == "bool" ? "OPENCLKIT_DETAIL_BOOL_VALUE" : type_expression(type_number(type)),
                 '&' + member, type_expression(converted != nullptr ? type_number(converted->name) : 0)});
}

std::string embedded_forms(const LauncherRequest& request, std::size_t variant) {
  return fill("{@P@_source, @P@_size, @P@_detail_spirv(@N@), @P@_detail_spirv_size(@N@), @P@_detail_traits}",
              {{"P", request.c_prefix}, {"N", std::to_string(variant)}});
}

}  // namespace openclkit::generator
