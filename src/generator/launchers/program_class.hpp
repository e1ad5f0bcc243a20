#pragma once

#include <string>
#include <vector>

#include "generator/launchers/host_types.hpp"
#include "generator/launchers/identifiers.hpp"
#include "generator/launchers/program_template.hpp"
#include "generator/launchers/variants.hpp"

namespace openclkit::generator {

// Writes the C++ class of each variant of a program, and what those classes share.
class ProgramClasses {
 public:
  ProgramClasses(const LauncherRequest& request, Identifiers& identifiers, HostTypes& types);

  // The class with its tables. `index` is the variant's place.
  std::string write(const Variant& variant, std::size_t index);

  // What must come before the classes that have been written.
  std::string preamble() const;

 private:
  std::string definitions_struct() const;
  std::string setter() const;
  std::string constructors(const std::string& tables, const Variant& variant, std::size_t index) const;
  std::string launcher(const Kernel& kernel, const std::string& member, std::size_t index);
  std::string argument_type(const Parameter& parameter);

  const LauncherRequest& request_;
  Identifiers& identifiers_;
  HostTypes& types_;
  ProgramTemplate template_;
  std::vector<RuntimeDefinition> definitions_;
  std::vector<std::string> definition_members_;
};

}  // namespace openclkit::generator
