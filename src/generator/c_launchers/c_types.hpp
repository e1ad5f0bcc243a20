#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/launchers/identifiers.hpp"
#include "generator/model/types.hpp"

namespace openclkit::generator {

// "cl_float4" for a scalar or a vector, or for a typedef of one.
std::string c_builtin_name(const Type& type);

// A name that is to follow a prefix, where a keyword does no harm.
std::string c_suffix(const std::string& name);

// The C side of the types that a program's kernels take. C has one scope for them, so each name has a prefix.
class CTypes {
 public:
  // `taken` are the names that the header has given out after `prefix` and an underscore, and `constants`
  // those of them that stand for the kernel's macro or enumerator of that name.
  CTypes(std::string prefix, std::set<std::string> taken, std::set<std::string> constants,
         Identifiers& identifiers);

  // The type's name in C. Defines it, and what it holds, if that has not been done.
  std::string use(const Type& type);

  const std::string& definitions() const { return definitions_; }

 private:
  std::string new_name(std::string name);
  std::string define(const Type& type, const std::string& name);
  std::string declare(const Type& type, const std::string& name);
  void define_record(const Type& record, const std::string& name);
  void define_enumeration(const Type& enumeration, const std::string& name);

  std::string prefix_;
  std::set<std::string> taken_;
  std::set<std::string> constants_;
  Identifiers& identifiers_;
  std::map<const Type*, std::string> names_;
  std::string definitions_;
};

}  // namespace openclkit::generator
