#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "generator/model/symbols.hpp"

namespace openclkit::generator {

// Finds the arrays and structs that a function, or a macro's body, declares.
class Variables {
 public:
  Variables(const Model& model, const Symbols& symbols) : model_{model}, symbols_{symbols} {}

  // A struct counts as an array. True when in doubt.
  bool may_have_private_array(const std::vector<Token>& tokens);
  // In its own body, whatever the macros are. False when in doubt.
  bool has_local_array(const Function& function);

 private:
  // What a type's name or a macro brings to a declaration, as bits.
  using Meaning = unsigned;
  struct Found {
    bool may_be_private = false;
    bool is_local_array = false;
  };

  Meaning meaning_of(std::string_view name);
  Meaning meaning_of(const std::vector<Token>& definition, std::string_view defined);
  bool starts_declaration(const std::vector<Token>& tokens, std::size_t index);
  Found read_declaration(const std::vector<Token>& tokens, std::size_t index);
  Found find(const std::vector<Token>& tokens);

  const Model& model_;
  const Symbols& symbols_;
  std::unordered_map<std::string_view, Meaning> meanings_;
  int depth_ = 0;
};

}  // namespace openclkit::generator
