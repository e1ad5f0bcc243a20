#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/signatures/signatures.hpp"

namespace openclkit::generator {

// A driver reports a parameter as `real*` whatever `real` is there. So each named type gets a piece of OpenCL
// C, which the runtime puts after the source, and which compiles only if the type is what the host has.
class DeviceChecks {
 public:
  struct Check {
    std::string type;
    std::string meaning;
    std::vector<std::string> lines;
  };

  // The places in checks() of all that this kernel relies on.
  std::set<std::size_t> add(const Kernel& kernel);

  const std::vector<Check>& checks() const { return checks_; }

  // The words of the checks that a macro could change the meaning of.
  std::set<std::string> words_to_undefine(const std::set<std::string>& macros) const;

 private:
  struct Entry {
    std::vector<std::size_t> places;
    std::vector<const Type*> uses;
  };

  void collect(const Type& type, std::set<const Type*>& seen, std::set<std::size_t>& places);
  const Entry& entry_for(const Type& type);

  std::map<const Type*, Entry> entries_;
  std::vector<Check> checks_;
};

}  // namespace openclkit::generator
