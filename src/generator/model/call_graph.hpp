#pragma once

#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "generator/model/built_ins.hpp"
#include "generator/model/pasting.hpp"
#include "generator/model/uses.hpp"
#include "generator/model/variables.hpp"

namespace openclkit::generator {

// The effects of some names, through any chain of macros, types and calls, in every branch at once. It reads
// only what those names can reach.
class CallGraph {
 public:
  // `option_macros` are those of -D options. The model's other external macros count for nothing, since they
  // may stand in for a driver's own functions. `plain_macros` will be numbers or types.
  CallGraph(const Model& model, const MacroTable& option_macros, const std::vector<std::string>& plain_macros,
            const std::vector<std::string_view>& roots);

  Effects effects_of(std::string_view root) const { return names_.at(root).as_function.effects; }
  bool pastes() const { return pasting_.is_used(); }
  const Symbols& symbols() const { return symbols_; }
  // Whether each of the function's definitions surely has one in its own body.
  bool has_local_array(std::string_view function);

 private:
  struct Node {
    Effects effects = 0;
    std::vector<Node*> users;
  };
  // There are no scopes, but a variable that shares a function's name gets nothing from it.
  struct Name {
    Node as_value;
    Node as_function;
    BuiltIn built_in;
    bool is_macro = false;
    bool has_body = false;
    bool is_function = false;  // it is called, or is defined as something that can be
    bool is_value = false;
  };
  // One of the two is null.
  struct Definition {
    const Declaration* declaration;
    const MacroDefinition* macro;
  };

  void link(Node* user, const Use& use, bool is_in_macro);
  void define(std::string_view text, Name& name);
  void mark_function(std::string_view text, Name& name);
  void add_definition(Definition definition, Node& defined);
  void read(Node& node, Definition definition);
  void link_pasted_names();
  void propagate();
  std::vector<const MacroDefinition*> macro_definitions(std::string_view name) const;
  bool is_specifier_macro(std::string_view name) const;
  bool may_be_the_drivers(std::string_view text, const Name& name) const;

  const Model& model_;
  const MacroTable& option_macros_;
  const std::vector<std::string>& plain_macros_;
  Symbols symbols_;
  Variables variables_;
  Pasting pasting_;
  Node pasted_;  // all that ## may make
  std::unordered_map<std::string_view, Name> names_;
  std::unordered_map<const void*, Node> definitions_;
  std::vector<std::pair<Node*, Definition>> unread_;
};

// Of the text's macros and functions, and of the options' macros.
std::set<std::string_view> defined_names(const Model& model, const MacroTable& option_macros);

// Whether it may change what the code around it means, in a way that we do not know.
bool is_unknown_directive(const Directive& directive);

}  // namespace openclkit::generator
