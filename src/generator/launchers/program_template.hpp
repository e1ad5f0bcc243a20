#pragma once

#include <string>
#include <vector>

#include "generator/launchers/identifiers.hpp"
#include "generator/launchers/request.hpp"
#include "generator/launchers/variant_macros.hpp"

namespace openclkit::generator {

// Program as a C++ template, with a parameter for each macro of TYPE_VARIANTS and VALUE_VARIANTS.
class ProgramTemplate {
 public:
  ProgramTemplate(const LauncherRequest& request, Identifiers& identifiers);

  // All that precedes the base class of a variant's class: "template <>\nclass Program<float, 64>".
  std::string head(const Choices& variant) const;

  // What must come before those classes: an enum for each list of words, and the primary template.
  std::string declarations() const;

 private:
  struct Parameter {
    VariantMacro macro;
    std::string name;
    std::string declared_as;             // "typename", "bool"
    std::vector<std::string> arguments;  // for each of the macro's list
  };

  std::string primary_template() const;

  const LauncherRequest& request_;
  std::vector<Parameter> parameters_;
  std::string enums_;
};

}  // namespace openclkit::generator
