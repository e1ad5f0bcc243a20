#include "generator/model/macro_table.hpp"

#include <string>
#include <unordered_set>

namespace openclkit::generator {
namespace {

constexpr std::pair<std::string_view, Syntax> structural_keywords[] = {
    {"kernel", syntax::kernel},      {"__kernel", syntax::kernel},
    {"kernel_exec", syntax::kernel}, {"__kernel_exec", syntax::kernel},
    {"struct", syntax::tag},         {"union", syntax::tag},
    {"enum", syntax::tag},           {"typedef", syntax::type_alias},
    {"using", syntax::type_alias},   {"_Pragma", syntax::pragma},
    {"__pragma", syntax::pragma}};

Syntax syntax_of_body(const MacroDefinition& definition) {
  Syntax found = syntax::macro | (definition.pastes() ? syntax::paste : 0);
  std::string open;
  for (const Token& token : definition.body) {
    const char c = token.text.front();
    if (token.kind == TokenKind::identifier) {
      found |= definition.is_parameter(token.text) ? 0 : syntax_of_keyword(token.text);
    } else if (c == '(' || c == '{') {
      open += c == '(' ? ')' : '}';
    } else if (!open.empty() && c == open.back()) {
      open.pop_back();
    } else if (c == ')' || c == '}' || is_alternative_spelling(token.text)) {
      found |= syntax::unbalanced;
    }
    found |= c == ';' || c == '}' ? syntax::terminator : 0;
  }
  return found | (open.empty() ? 0 : syntax::unbalanced);
}

}  // namespace

Syntax syntax_of_keyword(std::string_view word) {
  for (const auto& [keyword, meaning] : structural_keywords) {
    if (word == keyword) {
      return meaning;
    }
  }
  return 0;
}

bool is_attribute_keyword(std::string_view word) {
  return word == "__attribute__" || word == "__attribute";
}

MacroTable::MacroTable(const std::vector<Directive>& external, const std::vector<Directive>& directives) {
  for (const auto& [keyword, meaning] : structural_keywords) {
    may_be_known_.set(filter_bit(keyword));
  }
  add(external, true);
  add(directives, false);
  if (has(syntax::unbalanced)) {
    for (auto& [name, macro] : macros_) {
      macro.syntax |= (macro.syntax & syntax::paste) != 0 ? syntax::unbalanced : 0;  // it may name any macro
    }
  }
  propagate_syntax();
}

std::vector<const MacroTable::Definition*> MacroTable::expansion_of(std::string_view name) const {
  std::vector<const Definition*> found;
  std::unordered_set<const Macro*> seen{nullptr};
  const auto add_macro = [&](const Macro* macro) {
    if (seen.insert(macro).second) {
      for (const Definition& definition : macro->definitions) {
        found.push_back(&definition);
      }
    }
  };
  add_macro(find(name));
  for (std::size_t next = 0; next < found.size();) {
    for (const std::string_view used : found[next++]->free_names()) {
      add_macro(find(used));
    }
  }
  return found;
}

Syntax MacroTable::look_up_syntax(std::string_view name) const {
  const Macro* macro = find(name);
  return syntax_of_keyword(name) | (macro != nullptr ? macro->syntax : 0);
}

void MacroTable::add(const std::vector<Directive>& directives, bool is_external) {
  for (std::size_t i = 0; i < directives.size(); ++i) {
    if (directives[i].kind == Directive::Kind::define) {
      Definition definition{MacroDefinition{directives[i].operand}, is_external ? Directive::none : i};
      Macro& macro = macros_[definition.name];
      may_be_known_.set(filter_bit(definition.name));
      macro.syntax |= syntax_of_body(definition);
      macro.definitions.push_back(std::move(definition));
      syntax_ |= macro.syntax;
    }
  }
}

void MacroTable::propagate_syntax() {
  std::unordered_map<std::string_view, std::vector<std::string_view>> users;
  std::vector<std::string_view> changed;
  for (const auto& [name, macro] : macros_) {
    for (const Definition& definition : macro.definitions) {
      for (const std::string_view used : definition.free_names()) {
        if (find(used) != nullptr) {
          users[used].push_back(name);
        }
      }
    }
    changed.push_back(name);
  }
  while (!changed.empty()) {
    const std::string_view used = changed.back();
    changed.pop_back();
    const Syntax inherited = macros_[used].syntax;
    for (const std::string_view user : users[used]) {
      if (Syntax& own = macros_[user].syntax; (inherited & ~own) != 0) {
        own |= inherited;
        changed.push_back(user);
      }
    }
  }
}

}  // namespace openclkit::generator
