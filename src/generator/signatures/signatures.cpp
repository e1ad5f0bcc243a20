#include "generator/signatures/signatures.hpp"

#include <map>
#include <utility>

#include "generator/signatures/assumed_macros.hpp"
#include "generator/signatures/kernel_reader.hpp"

namespace openclkit::generator {
namespace {

struct Reading {
  std::vector<Kernel> kernels;
  bool is_complete = true;  // the preprocessor would change nothing
};

void give_up(Kernel& kernel, const char* problem) {
  kernel.parameters.clear();
  kernel.problem = problem;
}

void drop_repeats(std::vector<Kernel>& kernels) {
  std::vector<Kernel> distinct;
  std::map<std::string, std::size_t> places;
  for (Kernel& kernel : kernels) {
    const auto [place, is_new] = places.emplace(kernel.name, distinct.size());
    if (is_new) {
      distinct.push_back(std::move(kernel));
    } else {
      give_up(distinct[place->second], "which of its definitions is compiled is not known at build time");
    }
  }
  kernels = std::move(distinct);
}

// Trusts only the types that no macro or conditional touches. A kernel in a conditional is read all the same:
// if a device has it, that is its signature.
Reading read_as_written(const Outline& outline, Signatures& owner) {
  TypeReader types{*owner.type_tables.emplace_back(std::make_unique<TypeTable>())};
  Reading reading;
  reading.is_complete =
      outline.bodies_are_certain && !outline.macros_mention_kernel && !outline.may_hide_pragmas;
  for (const Declaration& declaration : outline.declarations) {
    const bool is_plain = !declaration.uses_macros && !declaration.is_conditional;
    if (!declaration.mentions_kernel) {
      if (is_plain) {
        types.learn(declaration);
      }
      continue;
    }
    std::optional<Kernel> kernel = read_kernel(declaration, types);
    reading.is_complete &= is_plain && (!kernel || kernel->problem.empty());
    if (kernel && outline.macros.count(kernel->name) == 0) {
      if (declaration.uses_macros) {
        give_up(*kernel, "its signature uses macros");
      }
      reading.kernels.push_back(std::move(*kernel));
    }
  }
  drop_repeats(reading.kernels);
  return reading;
}

// Adds the kernels that the preprocessor did not yield.
void add_missing(std::vector<Kernel> as_written, const std::string& reason, std::vector<Kernel>& kernels) {
  std::set<std::string> known;
  for (const Kernel& kernel : kernels) {
    known.insert(kernel.name);
  }
  for (Kernel& kernel : as_written) {
    if (known.count(kernel.name) == 0) {
      if (!kernel.problem.empty()) {
        kernel.problem = reason + ", and " + kernel.problem;
      }
      kernels.push_back(std::move(kernel));
    }
  }
}

}  // namespace

Signatures read_signatures(std::string_view text, const SignatureSettings& settings,
                           const Preprocess& preprocess) {
  const std::string assumed = assumed_macros(settings);
  const Outline outline = make_outline(text, assumed);
  Signatures signatures;
  for (const auto& [name, has_no_parameters] : outline.macros) {
    if (has_no_parameters) {
      signatures.macros.emplace(name);
    }
  }
  Reading as_written = read_as_written(outline, signatures);
  if (as_written.is_complete) {
    signatures.kernels = std::move(as_written.kernels);
    return signatures;
  }
  const std::optional<std::string> expanded = preprocess(assumed + skeleton(text, outline));
  if (expanded) {
    signatures.kernels = read_as_written(make_outline(*expanded), signatures).kernels;
  }
  signatures.may_lack_kernels = !expanded && outline.macros_mention_kernel;
  add_missing(std::move(as_written.kernels),
              expanded ? "it lies in an #if branch that is off at build time"
                       : "the text does not preprocess at build time",
              signatures.kernels);
  return signatures;
}

std::string to_text(AddressSpace space) {
  constexpr const char* names[] = {"", "global", "constant", "local"};
  return names[static_cast<int>(space)];
}

std::string to_text(const Parameter& parameter) {
  std::string text = parameter.type->name;
  if (parameter.space != AddressSpace::none) {
    text = to_text(parameter.space) + (parameter.points_to_const ? " const " : " ") + text + '*';
  }
  return parameter.name.empty() ? text : text + ' ' + parameter.name;
}

}  // namespace openclkit::generator
