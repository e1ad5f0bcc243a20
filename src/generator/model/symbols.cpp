#include "generator/model/symbols.hpp"

#include <functional>
#include <string>

#include "generator/model/built_ins.hpp"
#include "generator/model/scalars.hpp"
#include "generator/model/uses.hpp"

namespace openclkit::generator {
namespace {

// Calls visit(index, depth of parentheses) for each identifier outside braces.
template <typename Visit>
void for_outer_names(const std::vector<Token>& tokens, Visit visit) {
  std::ptrdiff_t braces = 0;
  std::ptrdiff_t parentheses = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const char c = tokens[i].text.front();
    braces += static_cast<int>(c == '{') - static_cast<int>(c == '}');
    parentheses += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    if (braces <= 0 && tokens[i].kind == TokenKind::identifier) {
      visit(i, parentheses);
    }
  }
}

// Whether the group that opens here has a body or a semicolon straight after it.
bool ends_head(const std::vector<Token>& tokens, std::size_t open) {
  const std::size_t next = closing_bracket(tokens, open) + 1;
  return next < tokens.size() && is_one_of(tokens[next].text, {"{", ";"});
}

std::vector<std::string_view> enumerators_in(const std::vector<Token>& tokens) {
  std::vector<std::string_view> names;
  bool is_in_enum = false;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const std::string_view before = tokens[i - 1].text;
    is_in_enum = before == "enum" || (is_in_enum && !is_one_of(before, {"}", ";"}));
    if (is_in_enum && tokens[i].kind == TokenKind::identifier && is_one_of(before, {"{", ","})) {
      names.push_back(tokens[i].text);
    }
  }
  return names;
}

}  // namespace

Symbols::Symbols(const Model& model)
    : model_{model}, first_function_(model.functions().size() + 1, Directive::none) {
  for (const Function& function : model.functions()) {
    std::size_t& first =
        first_function_[std::hash<std::string_view>{}(function.name) % first_function_.size()];
    next_function_.push_back(first);
    first = next_function_.size() - 1;
  }
  for (const Declaration& declaration : model.declarations()) {
    if ((declaration.syntax & ~(syntax::kernel | syntax::tag)) != syntax::function) {
      read(declaration);
    }
  }
  // What is pasted together may be a macro's name.
  for (std::size_t known = 0; known != pasted_pieces_.size();) {
    known = pasted_pieces_.size();
    for (const auto& [name, macro] : model.macros().all()) {
      if (may_be_pasted(name)) {
        expand(name, pasted_pieces_);
      }
    }
  }
}

const Symbols::Symbol& Symbols::find(std::string_view name) const {
  static const Symbol none;
  const auto found = symbols_.find(name);
  return found != symbols_.end() ? found->second : none;
}

std::vector<const Function*> Symbols::functions(std::string_view name) const {
  std::vector<const Function*> found;
  std::size_t place = first_function_[std::hash<std::string_view>{}(name) % first_function_.size()];
  for (; place != Directive::none; place = next_function_[place]) {
    if (const Function& function = model_.functions()[place]; function.name == name) {
      found.push_back(&function);
    }
  }
  return found;
}

bool Symbols::may_be_pasted(std::string_view name) const {
  const auto is_piece = [this](std::string_view piece) {
    return pasted_pieces_.count(piece) != 0 || is_plain_word(piece);
  };
  bool may_start = false;
  bool may_end = false;
  for (std::size_t length = 1; length <= name.size() && !pasted_pieces_.empty(); ++length) {
    const std::string_view end = name.substr(name.size() - length);
    may_start = may_start || is_piece(name.substr(0, length));
    may_end = may_end || is_piece(end) || (end[0] >= '0' && end[0] <= '9');
  }
  return may_start && may_end;
}

void Symbols::read(const Declaration& declaration) {
  std::vector<Token> tokens = model_.code(declaration.text, declaration.block);
  std::vector<std::string_view> candidates;
  if (declaration.has(syntax::unbalanced)) {
    for (const Token& token : tokens) {
      candidates.push_back(token.text);
    }
  }
  tokens.push_back({TokenKind::punctuator, "."});
  bool is_in_parameters = false;
  for_outer_names(tokens, [&](std::size_t i, std::ptrdiff_t depth) {
    const std::string_view name = tokens[i].text;
    const std::string_view next = tokens[i + 1].text;
    const bool is_own = model_.macros().find(name) == nullptr && !find_built_in(name).is_reserved();
    // To count the names of parameters would tie unrelated functions together.
    if (depth == 0 || !is_in_parameters || next == "(") {
      candidates.push_back(name);
    }
    if (depth == 0) {
      is_in_parameters = is_own && next == "(" && ends_head(tokens, i + 1);
    }
    if (depth == 0 && is_own &&
        (is_one_of(next, {"(", ";", ",", "=", "[", "{"}) || is_attribute_keyword(next))) {
      declare(name, declaration, next != "(", next == "{" || declaration.has(syntax::type_alias));
    }
  });
  for (const std::string_view name : enumerators_in(tokens)) {
    declare(name, declaration, true, false);
  }
  if (declaration.has(syntax::function | syntax::macro | syntax::unbalanced)) {
    read_disguises(candidates, declaration);
  }
}

void Symbols::declare(std::string_view name, const Declaration& declaration, bool is_data, bool is_type) {
  Symbol& symbol = symbols_[name];
  symbol.declarations.push_back(&declaration);
  symbol.is_data = symbol.is_data || is_data;
  symbol.is_type = symbol.is_type || (is_data && is_type);
}

void Symbols::read_disguises(const std::vector<std::string_view>& names, const Declaration& declaration) {
  Names expanded;
  for (const std::string_view name : names) {
    expand(name, expanded);
  }
  const bool hides_types =
      declaration.has(syntax::macro | syntax::unbalanced) && declaration.has(syntax::type_alias);
  for (const std::string_view name : expanded) {
    const BuiltIn built_in = find_built_in(name);
    if (hides_types && built_in.kind == BuiltIn::Kind::none && model_.macros().find(name) == nullptr) {
      declare(name, declaration, true, true);
    } else if (!built_in.is_reserved()) {
      symbols_[name].disguises.push_back(&declaration);
    }
  }
  if (declaration.has(syntax::paste)) {
    pasted_pieces_.insert(expanded.begin(), expanded.end());
  }
}

// Adds the name, and those that its expansion has outside braces.
void Symbols::expand(std::string_view name, Names& names) const {
  for (std::vector<std::string_view> pending{name}; !pending.empty();) {
    const MacroTable::Macro* macro = model_.macros().find(pending.back());
    const bool is_new = names.insert(pending.back()).second;
    pending.pop_back();
    for (std::size_t i = 0; is_new && macro != nullptr && i < macro->definitions.size(); ++i) {
      const MacroDefinition& definition = macro->definitions[i];
      for_outer_names(definition.body, [&](std::size_t index, std::ptrdiff_t) {
        if (!definition.is_parameter(definition.body[index].text)) {
          pending.push_back(definition.body[index].text);
        }
      });
    }
  }
}

bool is_plain_word(std::string_view word) {
  word = word.substr(0, word.find_last_not_of("0123456789") + 1);
  return find_scalar(word) != nullptr || is_one_of(word, {"true", "false", "INFINITY", "NAN"});
}

}  // namespace openclkit::generator
