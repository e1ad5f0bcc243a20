#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "generator/model/model.hpp"

namespace openclkit::generator {

// The names that ## may make in a text. Macros are not expanded: any word that can reach the operator counts
// as a piece, as does any number or type, and pieces may join in any order.
class Pasting {
 public:
  Pasting(const Model& model, const MacroTable& option_macros);

  bool is_used() const { return !pieces_.empty(); }
  bool is_piece(std::string_view word) const { return pieces_.count(word) != 0; }
  bool may_make(std::string_view name) const { return may_join(name, false); }
  // Or a built-in one that we do not know.
  bool may_make_group_function() const;

 private:
  bool pastes(std::string_view name) const;
  void read_calls(const std::vector<Token>& tokens);
  void add_piece(std::string_view word);
  bool may_join(std::string_view name, bool may_go_on) const;

  std::vector<const MacroTable*> tables_;
  std::set<std::string_view> pieces_;
};

}  // namespace openclkit::generator
