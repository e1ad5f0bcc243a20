#include "generator/signatures/kernel_reader.hpp"

#include "generator/model/macro_table.hpp"

namespace openclkit::generator {
namespace {

struct Head {
  std::string_view name;
  TokenCursor parameters;
};

// The last bracket that is not an attribute's holds the parameters, whatever stands before it.
std::optional<Head> find_head(TokenCursor tokens) try {
  std::optional<Head> head;
  bool is_kernel = false;
  std::string_view word;
  while (!tokens.at_end()) {
    if (tokens.peek() == "(") {
      const TokenCursor inside = tokens.take_group();
      if (!is_attribute_keyword(word)) {
        head = Head{word, inside};
      }
      word = {};
    } else {
      word = tokens.take();
      is_kernel |= syntax_of_keyword(word) == syntax::kernel;
    }
  }
  return is_kernel && head && is_identifier(head->name) ? head : std::nullopt;
} catch (const Unreadable&) {
  return std::nullopt;
}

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
  return parameter.type->name.empty() ? "its type has no name; give it one with a typedef" : "";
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

bool has_no_parameters(TokenCursor parameters) {
  parameters.accept("void");
  return parameters.at_end();
}

}  // namespace

std::optional<Kernel> read_kernel(const std::vector<Token>& tokens, TypeReader& types) {
  std::optional<Head> head = find_head(TokenCursor{tokens});
  if (!head) {
    return std::nullopt;
  }
  Kernel kernel{std::string{head->name}, {}, {}};
  if (has_no_parameters(head->parameters)) {
    return kernel;
  }
  try {
    while (!head->parameters.at_end()) {
      kernel.parameters.push_back(to_parameter(types.read_parameter(head->parameters.take_until(","))));
    }
  } catch (const Unreadable& error) {
    kernel.problem = "in parameter " + std::to_string(kernel.parameters.size() + 1) + ", " + error.what();
    kernel.parameters.clear();
  }
  return kernel;
}

}  // namespace openclkit::generator
