#pragma once

#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "generator/model/symbols.hpp"
#include "generator/signatures/signatures.hpp"

namespace openclkit::generator {

// Which of a text's macros, types and enumerators may change with the values of some variable macros, which
// are always defined. It follows names through every branch and expands nothing, so it misses a name that is
// pasted together; the check at a kernel's first launch does not.
class MacroDependencies {
 public:
  MacroDependencies(const Model& model, std::set<std::string> variable_macros);

  // One of the variable macros that the name depends on, or nothing.
  std::string variable_behind(std::string_view name) const;

  // True also where macros hide how the parameter is declared.
  bool may_change(const Kernel& kernel, const Parameter& parameter) const;

 private:
  struct Search {
    std::vector<std::string_view> pending;
    std::set<std::size_t> branches;  // those whose conditions are among the names already
  };

  std::string run(Search search) const;
  void add_definitions(std::string_view name, Search& search) const;
  void add_tokens(const std::vector<Token>& tokens, Search& search) const;
  void add_conditions(std::size_t branch, Search& search) const;

  const Model& model_;
  Symbols symbols_;
  std::set<std::string> variable_macros_;
  std::unordered_map<std::string_view, std::vector<std::size_t>> undefs_;  // the places of each macro's
};

}  // namespace openclkit::generator
