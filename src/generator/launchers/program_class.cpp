#include "generator/launchers/program_class.hpp"

#include <algorithm>

#include "generator/launchers/descriptor_tables.hpp"
#include "generator/model/constant_expression.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

std::string refusal(const Kernel& kernel, const std::string& member, const Wording& wording) {
  const std::string reason = "The kernel " + kernel.name + " has no launcher: " + kernel.problem + '.';
  const std::string fix = std::string{" If it lacks a macro, give that in "} + wording.definitions +
                          ", or in " + wording.assumed_definitions + " or " + wording.runtime_definitions +
                          " if it comes at run time, or list its values in " + wording.value_variants +
                          ". Or call it with openclkit::launch(program, \"" + kernel.name +
                          "\", range, arguments...).";
  return "\n  template <typename... Arguments>\n  void " + member +
         "(const ::openclkit::Range&, const Arguments&...) const {\n"
         "    static_assert(::openclkit::detail::never<Arguments...>,\n                  " +
         c_string_literal(reason) + "\n                  " + c_string_literal(fix) + ");\n  }\n";
}

std::string default_value(const RuntimeDefinition& definition) {
  if (definition.type == nullptr) {
    return c_string_literal(definition.value);
  }
  if (definition.type->name == "bool") {
    return definition.value == "1" ? "true" : "false";
  }
  const std::vector<Token> tokens = tokenize(definition.value);
  return to_literal(evaluate_constant(TokenCursor{tokens}, {}), "LL");
}

// A further template argument, for what a parameter's type may become.
std::string other_type(const Type& type, bool has_any_width) {
  const Type& element = has_any_width && type.kind == TypeKind::vector ? *type.target : type;
  return ", ::openclkit::detail::Other< " + element.host_name + ", " +
         type_expression(type_number(element.name)) + (has_any_width ? ", true>" : ", false>");
}

}  // namespace

ProgramClasses::ProgramClasses(const LauncherRequest& request, Identifiers& identifiers, HostTypes& types)
    : request_{request},
      identifiers_{identifiers},
      types_{types},
      template_{request, identifiers},
      definitions_{runtime_definitions(request.settings)} {
  for (const RuntimeDefinition& definition : definitions_) {
    identifiers_.keep_spelling(definition.name);
  }
  definition_members_ = identifiers_.for_scope(names_of(definitions_), {"Definitions"});
}

std::string ProgramClasses::write(const Variant& variant, std::size_t index) {
  const std::vector<Kernel>& kernels = variant.signatures.kernels;
  std::set<std::string> taken{"Program", "kernel"};
  const std::vector<std::string> names = identifiers_.for_scope(names_of(kernels), taken);
  std::string members;
  std::size_t launcher_count = 0;
  types_.start_variant();
  for (std::size_t i = 0; i < names.size(); ++i) {
    members += kernels[i].problem.empty() ? launcher(kernels[i], names[i], launcher_count++)
                                          : refusal(kernels[i], names[i], request_.settings.wording);
  }
  const std::string tables = "openclkit_detail_variant_" + std::to_string(index);
  std::string text = descriptor_tables(request_, variant, tables, "inline constexpr") + '\n';
  text += template_.head(variant.choices) + " : public ::openclkit::Program {\n public:\n";
  if (!variant_macros(request_.settings).empty()) {
    taken.insert(names.begin(), names.end());
    text += types_.member_exports(taken);
  }
  return text + "  Program() = default;\n" + constructors(tables, variant, index) + members + "};\n\n";
}

std::string ProgramClasses::preamble() const {
  return (definitions_.empty() ? "" : definitions_struct()) + template_.declarations();
}

std::string ProgramClasses::definitions_struct() const {
  std::string text = "struct Definitions {\n";
  for (std::size_t i = 0; i < definitions_.size(); ++i) {
    const Type* type = definitions_[i].type;
    text += "  " + (type != nullptr ? type->host_name : "::std::string") + ' ' + definition_members_[i] +
            " = " + default_value(definitions_[i]) + ";\n";
  }
  return text + setter() + "};\n\n";
}

// For a host that has a macro with a member's name.
std::string ProgramClasses::setter() const {
  std::vector<std::string> attempts;
  for (std::size_t i = 0; i < definitions_.size(); ++i) {
    if (definition_members_[i] == "set") {
      return {};
    }
    attempts.push_back("!::openclkit::detail::set_definition(openclkit_name, " +
                       c_string_literal(definitions_[i].name) + ", " + definition_members_[i] +
                       ", openclkit_value)");
  }
  return "\n  template <typename OpenCLKitValue>\n"
         "  void set(::std::string_view openclkit_name, const OpenCLKitValue& openclkit_value) {\n    if (" +
         join(attempts, " &&\n        ") +
         ") {\n      ::openclkit::detail::no_such_definition(openclkit_name, " +
         c_string_literal(join(names_of(definitions_), ", ")) + ");\n    }\n  }\n";
}

// Those that take a Source are templates, so that empty braces are options. A program that is built already
// can take no Definitions: an empty one only tells the runtime that its types may have changed.
std::string ProgramClasses::constructors(const std::string& tables, const Variant& variant,
                                         std::size_t index) const {
  std::vector<std::string> values;
  for (std::size_t i = 0; i < definitions_.size(); ++i) {
    values.push_back(definition_row(
        definitions_[i], variant,
        "definitions." + definition_members_[i] + (definitions_[i].type != nullptr ? "" : ".c_str()")));
  }
  const std::string embedded = "::openclkit_detail_embedded" + embedded_forms(request_, index);

  const std::string context = "Program(const ::openclkit::Context& context, ";
  const std::string options = "const ::openclkit::detail::Options& options = {})\n      : ";
  const std::string from_source =
      "  template <typename = void>\n  " + context + "const ::openclkit::Source& source, ";
  const std::string from_built =
      "  template <typename OpenCLKitBuilt, ::openclkit::detail::If< "
      "::openclkit::detail::is_built_program<OpenCLKitBuilt>> = 0>\n  " +
      context + "const OpenCLKitBuilt& built)\n      : ";
  const auto base = [&](const std::string& origin, const std::string& macros) {
    return "::openclkit::Program{\n          context, " + origin + ",\n          &" + tables + ", " + macros +
           "} {}\n";
  };
  const std::string given = "options.text.c_str(), {" + join(values, ", ") + '}';
  if (definitions_.empty()) {
    return "  explicit " + context + options + base(embedded, given) + from_source + options +
           base("source", given) + from_built + base("built", "nullptr, {}");
  }
  const std::string definitions = "const Definitions& definitions";
  const std::string from_options =
      "  explicit " + context +
      "::openclkit::detail::NoOptions = {})\n      : Program{context, Definitions{}} {}\n"
      "  template <typename OpenCLKitText, ::openclkit::detail::If< "
      "::openclkit::detail::is_options<OpenCLKitText>> = 0>\n  " +
      context + "const OpenCLKitText& options)\n      : Program{context, Definitions{}, options} {}\n";
  return from_options + "  template <typename = void>\n  " + context + definitions + ", " + options +
         base(embedded, given) + from_source + options +
         "Program{context, source, Definitions{}, options} {}\n" + from_source + definitions + ", " +
         options + base("source", given) + from_built +
         base("built", R"(nullptr, {::openclkit_detail_definition{"", OPENCLKIT_DETAIL_TEXT_VALUE, "", 0}})");
}

std::string ProgramClasses::launcher(const Kernel& kernel, const std::string& member, std::size_t index) {
  const std::vector<Parameter> parameters = named_parameters(kernel);
  std::vector<std::string> names = names_of(parameters);
  names.emplace_back("range");
  names = identifiers_.for_scope(names);

  std::string text = "\n  void " + member + "(\n      const ::openclkit::Range& " + names.back();
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    text += ",\n      const ::openclkit::detail::" + argument_type(parameters[i]) + "& " + names[i];
  }
  return text + ") const {\n    ::openclkit::detail::launch_typed(*this, " + std::to_string(index) + ", " +
         names.back() + ", {" + join({names.begin(), names.end() - 1}, ", ") + "});\n  }\n";
}

std::string ProgramClasses::argument_type(const Parameter& parameter) {
  const Type& real = resolved(*parameter.type);
  std::string types = types_.use(*parameter.type);
  if (parameter.space == AddressSpace::none && real.kind == TypeKind::scalar) {
    if (real.name == "half" || Constant{&real}.is_floating()) {
      return "Floating<" + types + '>';
    }
    return "Integer<" + types + '>';
  }
  if (real.kind == TypeKind::handle) {
    return real.name == "sampler_t" ? "Sampler" : "Image<" + types + '>';
  }
  // The last one that an argument stands for counts.
  if (parameter.without_doubles != nullptr) {
    types += other_type(*parameter.without_doubles, false);
  }
  for (const Type* type : {parameter.without_doubles, &real}) {
    types += parameter.is_tuned && type != nullptr ? other_type(*type, true) : "";
  }
  if (parameter.space == AddressSpace::none) {
    return "Value<" + types + '>';
  }
  return (parameter.space == AddressSpace::local ? "LocalPointer<" : "Pointer<") + types + '>';
}

}  // namespace openclkit::generator
