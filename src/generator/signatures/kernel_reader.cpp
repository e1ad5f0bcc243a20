#include "generator/signatures/kernel_reader.hpp"

namespace openclkit::generator {
namespace {

std::string type_problem(const Parameter& parameter) {
  const Type& real = resolved(*parameter.type);
  const bool is_pointer = parameter.space != AddressSpace::none;
  if (real.kind == (is_pointer ? TypeKind::nothing : TypeKind::handle)) {
    return {};
  }
  if (std::string problem = value_problem(real); !problem.empty()) {
    return problem;
  }
  if (real.name == "bool") {
    return "the size of bool depends on the device";
  }
  return named_part(*parameter.type).name.empty() ? "its type has no name; give it one with a typedef" : "";
}

Parameter to_parameter(const Declared& declared) {
  Parameter parameter{declared.name, AddressSpace::none, false, declared.type};
  std::string problem = declared.attributes.problem;
  if (const Type& real = resolved(*declared.type); real.kind == TypeKind::pointer) {
    parameter = {declared.name, real.space, declared.is_const, real.target};
    if (real.space == AddressSpace::none) {
      problem = "it points to neither global, constant nor local memory";
    }
  }
  if (problem.empty()) {
    problem = type_problem(parameter);
  }
  if (!problem.empty()) {
    throw Unreadable{problem};
  }
  return parameter;
}

}  // namespace

Kernel read_kernel(const Model& model, const Function& function, TypeReader& types) {
  Kernel kernel{std::string{function.name}, {}, {}};
  const std::vector<std::vector<Token>> parameters = model.parameters(function);
  if (parameters.size() == 1 && parameters[0].size() == 1 && parameters[0][0].text == "void") {
    return kernel;
  }
  try {
    for (const std::vector<Token>& tokens : parameters) {
      kernel.parameters.push_back(to_parameter(types.read_parameter(TokenCursor{tokens})));
    }
  } catch (const Unreadable& error) {
    kernel.problem = "in parameter " + std::to_string(kernel.parameters.size() + 1) + ", " + error.what();
    kernel.parameters.clear();
  }
  return kernel;
}

}  // namespace openclkit::generator
