#include "generator/model/call_graph.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace openclkit::generator {
namespace {

bool is_harmless_pragma(std::string_view operand) {
  if (operand.find("_function_pointers") != std::string_view::npos) {
    return false;  // clang's extension, with which a call need show no name
  }
  std::vector<Token> words = tokenize(operand);
  words.resize(2);
  return is_one_of(words[0].text, {"OPENCL", "STDC", "unroll", "nounroll", "ivdep", "pack", "push_macro",
                                   "message", "warning", "mark", "region", "endregion"}) ||
         (is_one_of(words[0].text, {"clang", "GCC"}) &&
          is_one_of(words[1].text, {"diagnostic", "loop", "unroll", "fp"}));
}

// Those that no single name stands for.
Effects effects_of_syntax(const std::vector<Token>& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    const std::string_view operand = i + 2 < tokens.size() ? tokens[i + 2].text : "";
    if (is_alternative_spelling(text) ||
        (text == "_Pragma" && (operand.size() < 2 || operand[0] != '"' ||
                               !is_harmless_pragma(operand.substr(1, operand.size() - 2))))) {
      return effect::unknown;
    }
  }
  return 0;
}

bool is_obscure(const Model& model, const Declaration& declaration, const std::vector<Token>& tokens) {
  const auto is_unknown = [&model](const Token& token) {
    return token.kind == TokenKind::directive &&
           is_unknown_directive(model.directives()[model.directive_at(token.offset)]);
  };
  return declaration.has(syntax::unbalanced) || std::any_of(tokens.begin(), tokens.end(), is_unknown);
}

}  // namespace

std::set<std::string_view> defined_names(const Model& model, const MacroTable& option_macros) {
  std::set<std::string_view> names;
  for (const MacroTable* macros : {&model.macros(), &option_macros}) {
    for (const auto& [name, macro] : macros->all()) {
      if (macro.definitions.back().place != Directive::none) {
        names.insert(name);
      }
    }
  }
  for (const Function& function : model.functions()) {
    names.insert(function.name);
  }
  for (const Declaration& declaration : model.declarations()) {
    // A macro may make a function of any of these.
    const bool may_hide_names = declaration.has(syntax::terminator) && !declaration.has(syntax::kernel);
    for (const Token& token :
         may_hide_names ? model.code(declaration.text, declaration.block) : std::vector<Token>{}) {
      if (token.kind == TokenKind::identifier && find_built_in(token.text).kind == BuiltIn::Kind::none) {
        names.insert(token.text);
      }
    }
  }
  names.erase("");
  return names;
}

bool is_unknown_directive(const Directive& directive) {
  return (directive.kind == Directive::Kind::pragma && !is_harmless_pragma(directive.operand)) ||
         is_one_of(directive.name, {"include", "include_next", "import", "embed"});
}

CallGraph::CallGraph(const Model& model, const MacroTable& option_macros,
                     const std::vector<std::string>& plain_macros, const std::vector<std::string_view>& roots)
    : model_{model},
      option_macros_{option_macros},
      plain_macros_{plain_macros},
      symbols_{model},
      variables_{model, symbols_},
      pasting_{model, option_macros} {
  for (const std::string_view root : roots) {
    link(nullptr, {root}, false);
  }
  if (pasting_.is_used()) {
    link_pasted_names();
  }
  while (!unread_.empty()) {
    const auto [node, definition] = unread_.back();
    unread_.pop_back();
    read(*node, definition);
  }
  propagate();
}

void CallGraph::link_pasted_names() {
  pasted_.effects = pasting_.may_make_group_function() ? effect::unknown : effect::private_array;
  for (const std::string_view name : defined_names(model_, option_macros_)) {
    if (pasting_.may_make(name)) {
      link(&pasted_, {name}, true);
    }
  }
  for (const auto& [name, symbol] : symbols_.all()) {
    if (pasting_.may_make(name)) {
      link(&pasted_, {name}, true);
      for (const Declaration* declaration : symbol.disguises) {
        add_definition({declaration, nullptr}, pasted_);
      }
    }
  }
  // Nothing lists the names of the functions that these define.
  for (const Declaration& declaration : model_.declarations()) {
    if (declaration.has(syntax::paste) && !declaration.has(syntax::kernel)) {
      add_definition({&declaration, nullptr}, pasted_);
    }
  }
}

bool CallGraph::has_local_array(std::string_view function) {
  const std::vector<const Function*> all = symbols_.functions(function);
  return std::all_of(all.begin(), all.end(),
                     [this](const Function* one) { return variables_.has_local_array(*one); });
}

void CallGraph::link(Node* user, const Use& use, bool is_in_macro) {
  const auto [entry, is_new] = names_.try_emplace(use.name);
  Name& name = entry->second;
  if (is_new) {
    define(use.name, name);
  }
  if (use.is_call) {
    mark_function(use.name, name);
  }
  name.is_value = name.is_value || use.is_value;
  std::vector<Node*>& users = (use.may_be_call || is_in_macro ? name.as_function : name.as_value).users;
  if (user != nullptr && (users.empty() || users.back() != user)) {
    users.push_back(user);
  }
}

void CallGraph::define(std::string_view text, Name& name) {
  name.built_in = find_built_in(text);
  (name.built_in.is_reserved() ? name.as_value : name.as_function).effects = name.built_in.effects;
  name.as_value.users.push_back(&name.as_function);
  name.is_macro = std::find(plain_macros_.begin(), plain_macros_.end(), text) != plain_macros_.end();
  bool has_parameters = false;
  for (const MacroDefinition* macro : macro_definitions(text)) {
    name.is_macro = true;
    has_parameters = has_parameters || macro->has_parameters;
    add_definition({nullptr, macro}, name.as_value);
  }
  const Symbols::Symbol& symbol = symbols_.find(text);
  for (const Declaration* declaration : symbol.declarations) {
    add_definition({declaration, nullptr}, symbol.is_data ? name.as_value : name.as_function);
  }
  for (const Function* function : symbols_.functions(text)) {
    if (name.built_in.kind != BuiltIn::Kind::specifier) {  // as in `int (f(void)) {}`
      name.has_body = true;
      add_definition({function->declaration, nullptr}, name.as_function);
    }
  }
  if (has_parameters || name.has_body || name.built_in.kind == BuiltIn::Kind::function) {
    mark_function(text, name);
  }
}

// What is a macro or a plain function in one branch may be a function that a macro defines in another.
void CallGraph::mark_function(std::string_view text, Name& name) {
  if (std::exchange(name.is_function, true) || name.built_in.is_reserved() || text == "get_global_id" ||
      is_specifier_macro(text)) {
    return;
  }
  for (const Declaration* declaration : symbols_.find(text).disguises) {
    add_definition({declaration, nullptr}, name.as_function);
  }
  name.as_function.effects |= symbols_.may_be_pasted(text) ? effect::unknown : 0;
}

void CallGraph::add_definition(Definition definition, Node& defined) {
  const void* const key =
      definition.macro != nullptr ? static_cast<const void*>(definition.macro) : definition.declaration;
  const auto [entry, is_new] = definitions_.try_emplace(key);
  entry->second.users.push_back(&defined);
  if (is_new) {
    unread_.emplace_back(&entry->second, definition);
  }
}

void CallGraph::read(Node& node, Definition definition) {
  const MacroDefinition* const macro = definition.macro;
  const std::vector<Token> tokens =
      macro != nullptr ? macro->body : model_.tokens(definition.declaration->text);
  node.effects = effects_of_syntax(tokens);
  if (macro != nullptr && macro->pastes()) {
    pasted_.users.push_back(&node);
  }
  if (macro == nullptr && is_obscure(model_, *definition.declaration, tokens)) {
    node.effects = effect::unknown;
  }
  if ((macro != nullptr || definition.declaration->has(syntax::function)) &&
      variables_.may_have_private_array(tokens)) {
    node.effects |= effect::private_array;
  }
  for (const Use& use : uses_in(tokens, model_.macros())) {
    const bool is_attribute = find_built_in(use.name).kind == BuiltIn::Kind::attribute &&
                              (use.is_attribute || (!use.is_call && symbols_.functions(use.name).empty() &&
                                                    macro_definitions(use.name).empty()));
    const bool is_piece = (use.index > 0 && tokens[use.index - 1].text == "##") ||
                          (use.index + 1 < tokens.size() && tokens[use.index + 1].text == "##");
    // A piece stands alone if the other is empty, but is then no name that the driver alone knows.
    const auto is_known = [&] {
      return !macro_definitions(use.name).empty() || !symbols_.functions(use.name).empty() ||
             find_built_in(use.name).effects != 0;
    };
    if (!is_attribute && (!is_piece || is_known()) && (macro == nullptr || !macro->is_parameter(use.name))) {
      link(&node, use, macro != nullptr);
    }
  }
}

void CallGraph::propagate() {
  std::vector<Node*> changed{&pasted_};
  for (auto& [text, name] : names_) {
    name.as_value.effects |= may_be_the_drivers(text, name) ? effect::unknown : 0;
    changed.insert(changed.end(), {&name.as_value, &name.as_function});
  }
  for (auto& [key, node] : definitions_) {
    changed.push_back(&node);
  }
  while (!changed.empty()) {
    const Node& used = *changed.back();
    changed.pop_back();
    for (Node* user : used.users) {
      if ((used.effects & ~user->effects) != 0) {
        user->effects |= used.effects;
        changed.push_back(user);
      }
    }
  }
}

std::vector<const MacroDefinition*> CallGraph::macro_definitions(std::string_view name) const {
  std::vector<const MacroDefinition*> found;
  for (const MacroTable::Macro* macro : {model_.macros().find(name), option_macros_.find(name)}) {
    for (std::size_t i = 0; macro != nullptr && i < macro->definitions.size(); ++i) {
      if (macro->definitions[i].place != Directive::none) {
        found.push_back(&macro->definitions[i]);
      }
    }
  }
  return found;
}

// A macro that starts with a type or a qualifier is part of many functions' heads, and the name of none.
bool CallGraph::is_specifier_macro(std::string_view name) const {
  constexpr int max_steps = 16;
  for (int step = 0; step < max_steps; ++step) {
    const std::vector<const MacroDefinition*> definitions = macro_definitions(name);
    if (definitions.empty() || definitions.front()->body.empty()) {
      break;
    }
    name = definitions.front()->body.front().text;
  }
  return find_built_in(name).kind == BuiltIn::Kind::specifier;
}

bool CallGraph::may_be_the_drivers(std::string_view text, const Name& name) const {
  if (name.built_in.is_reserved() || name.built_in.kind == BuiltIn::Kind::function) {
    return false;
  }
  // One with a capital first can only come from an option, which the runtime judges.
  if (text.front() >= 'A' && text.front() <= 'Z') {
    return false;
  }
  if (name.is_macro || name.has_body) {
    return name.is_function && is_reserved_for_drivers(text);
  }
  const bool is_constant = text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
  return name.is_function ||
         (!is_constant && ((!name.is_value && !pasting_.is_piece(text)) || support::starts_with(text, "__")));
}

}  // namespace openclkit::generator
