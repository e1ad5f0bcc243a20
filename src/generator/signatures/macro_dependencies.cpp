#include "generator/signatures/macro_dependencies.hpp"

#include <algorithm>
#include <utility>

#include "generator/model/uses.hpp"

namespace openclkit::generator {
namespace {

// For an enumerator, from the last one before it that has a value. For any other name, all the tokens.
std::vector<Token> tokens_that_define(std::string_view name, const std::vector<Token>& tokens) {
  const auto is_keyword = [](const Token& token) { return token.text == "enum"; };
  const auto is_brace = [](const Token& token) { return token.text == "{"; };
  const auto brace =
      std::find_if(std::find_if(tokens.begin(), tokens.end(), is_keyword), tokens.end(), is_brace);
  std::vector<Token> since_value;
  for (const std::vector<Token>& item :
       split_list(tokens, static_cast<std::size_t>(brace - tokens.begin()))) {
    if (item.size() > 1) {
      since_value.clear();
    }
    since_value.insert(since_value.end(), item.begin(), item.end());
    if (!item.empty() && item.front().text == name) {
      return since_value;
    }
  }
  return tokens;
}

}  // namespace

MacroDependencies::MacroDependencies(const Model& model, std::set<std::string> variable_macros)
    : model_{model}, symbols_{model}, variable_macros_{std::move(variable_macros)} {
  for (std::size_t place = 0; place < model.directives().size(); ++place) {
    if (const Directive& directive = model.directives()[place]; directive.kind == Directive::Kind::undef) {
      undefs_[macro_name(directive.operand)].push_back(place);
    }
  }
}

std::string MacroDependencies::variable_behind(std::string_view name) const {
  return run({{name}, {}});
}

bool MacroDependencies::may_change(const Kernel& kernel, const Parameter& parameter) const {
  Search search;
  for (const Function* function : symbols_.functions(kernel.name)) {
    for (std::vector<Token>& tokens : model_.parameters(*function)) {
      const auto is_name = [&parameter](const Token& token) { return token.text == parameter.name; };
      if (const auto name = std::find_if(tokens.begin(), tokens.end(), is_name); name != tokens.end()) {
        tokens.erase(name, tokens.end());
        add_tokens(tokens, search);
      }
    }
  }
  const Type& type = *parameter.type;
  const bool is_hidden =
      search.pending.empty() || (type.kind == TypeKind::alias && !symbols_.find(type.name).is_type);
  return is_hidden || !run(std::move(search)).empty();
}

std::string MacroDependencies::run(Search search) const {
  std::set<std::string_view> seen;
  while (!search.pending.empty()) {
    const std::string_view name = search.pending.back();
    search.pending.pop_back();
    if (variable_macros_.count(std::string{name}) != 0) {
      return std::string{name};
    }
    if (seen.insert(name).second) {
      add_definitions(name, search);
    }
  }
  return {};
}

void MacroDependencies::add_definitions(std::string_view name, Search& search) const {
  const std::vector<Directive>& directives = model_.directives();
  if (const MacroTable::Macro* macro = model_.macros().find(name)) {
    for (const MacroTable::Definition& definition : macro->definitions) {
      const std::vector<std::string_view> names = definition.free_names();
      search.pending.insert(search.pending.end(), names.begin(), names.end());
      if (definition.place != Directive::none) {
        add_conditions(directives[definition.place].branch, search);
      }
    }
  }
  if (const auto undefs = undefs_.find(name); undefs != undefs_.end()) {
    for (const std::size_t place : undefs->second) {
      add_conditions(directives[place].branch, search);
    }
  }
  if (const Symbols::Symbol& symbol = symbols_.find(name); symbol.is_data) {
    for (const Declaration* declaration : symbol.declarations) {
      add_tokens(tokens_that_define(name, model_.code(declaration->text, declaration->block)), search);
    }
  }
}

void MacroDependencies::add_tokens(const std::vector<Token>& tokens, Search& search) const {
  for (const Token& token : tokens) {
    add_conditions(model_.branch_at(token.offset), search);
    if (token.kind == TokenKind::identifier) {
      search.pending.push_back(token.text);
    }
  }
}

// A branch depends on the conditions around it, and on those of the branches before it.
void MacroDependencies::add_conditions(std::size_t branch, Search& search) const {
  for (; branch != Directive::none && search.branches.insert(branch).second;
       branch = model_.directives()[branch].branch) {
    for (const MacroUse& use : macro_uses(model_.directives()[branch].operand)) {
      const auto undefs = undefs_.find(use.macro);
      const bool is_surely_defined = variable_macros_.count(std::string{use.macro}) != 0 &&
                                     (undefs == undefs_.end() || undefs->second.front() > branch);
      if (!use.is_test || !is_surely_defined) {
        search.pending.push_back(use.macro);
      }
    }
  }
}

}  // namespace openclkit::generator
