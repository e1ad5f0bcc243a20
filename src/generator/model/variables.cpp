#include "generator/model/variables.hpp"

#include <algorithm>
#include <optional>

#include "generator/model/built_ins.hpp"
#include "generator/model/uses.hpp"

namespace openclkit::generator {
namespace {

// These hold for a name if they do for one of its definitions.
constexpr unsigned may_be_type = 1U << 0;
constexpr unsigned may_be_aggregate = 1U << 1;
constexpr unsigned may_hide_star = 1U << 2;
constexpr unsigned of_any_definition = may_be_type | may_be_aggregate | may_hide_star;
// These must hold for all.
constexpr unsigned in_local_memory = 1U << 3;
constexpr unsigned not_private = 1U << 4;
constexpr unsigned is_array_type = 1U << 5;
constexpr unsigned declares_local_array = 1U << 6;

unsigned meaning_of_keyword(std::string_view word) {
  if (find_built_in(word).kind != BuiltIn::Kind::specifier) {
    return 0;
  }
  if (is_one_of(word, {"struct", "union", "typeof", "__typeof__", "__typeof"})) {
    return may_be_type | may_be_aggregate;
  }
  if (is_one_of(word, {"local", "__local"})) {
    return may_be_type | in_local_memory | not_private;
  }
  return may_be_type | (is_one_of(word, {"constant", "__constant", "global", "__global"}) ? not_private : 0);
}

std::string_view text_at(const std::vector<Token>& tokens, std::size_t index) {
  return index < tokens.size() ? tokens[index].text : ";";
}

bool is_name_at(const std::vector<Token>& tokens, std::size_t index) {
  return index < tokens.size() && tokens[index].kind == TokenKind::identifier &&
         find_built_in(tokens[index].text).kind != BuiltIn::Kind::keyword;
}

// The last token of what follows an `=`.
std::size_t end_of_initializer(const std::vector<Token>& tokens, std::size_t index) {
  while (!is_one_of(text_at(tokens, index + 1), {",", ";", ")", "}"})) {
    index = closing_bracket(tokens, index + 1);
  }
  return index;
}

// The name itself, unless a macro's, an attribute's or a function's parenthesis follows it.
std::size_t end_of_arguments(const std::vector<Token>& tokens, std::size_t name) {
  const std::string_view text = tokens[name].text;
  const bool takes_arguments = is_attribute_keyword(text) || !find_built_in(text).is_reserved();
  return takes_arguments && text_at(tokens, name + 1) == "(" ? closing_bracket(tokens, name + 1) : name;
}

// What stands around one variable's name.
struct Declarator {
  bool is_pointer = false;
  bool has_length = false;
  int parentheses = 0;

  // Whether the token is part of it. Passes over an array's length.
  bool takes(const std::vector<Token>& tokens, std::size_t& index) {
    const std::string_view text = text_at(tokens, index);
    is_pointer |= text == "*";
    has_length |= text == "[";
    parentheses += static_cast<int>(text == "(") - static_cast<int>(text == ")");
    index = text == "[" ? closing_bracket(tokens, index) : index;
    return (is_one_of(text, {"*", "[", "(", ")"}) && parentheses >= 0) ||
           (index < tokens.size() && tokens[index].kind == TokenKind::directive);
  }
  bool may_be_private(unsigned type) const {
    return is_pointer ? has_length
                      : (type & not_private) == 0 && (has_length || (type & may_be_aggregate) != 0);
  }
  bool is_local_array(unsigned type) const {
    return !is_pointer && (type & in_local_memory) != 0 && (has_length || (type & is_array_type) != 0);
  }
};

}  // namespace

bool Variables::may_have_private_array(const std::vector<Token>& tokens) {
  return find(tokens).may_be_private;
}

bool Variables::has_local_array(const Function& function) {
  const std::string_view block = function.own_body();
  if (block.empty()) {
    return false;
  }
  // Leaves out each statement that a conditional touches.
  const std::size_t branch = model_.branch_at(model_.offset_of(block));
  std::vector<Token> certain;
  std::size_t statement = 0;
  bool is_certain = true;
  for (const Token& token : model_.code(block)) {
    certain.push_back(token);
    is_certain = is_certain && model_.branch_at(token.offset) == branch;
    if (is_one_of(token.text, {";", "{", "}"})) {
      certain.resize(is_certain ? certain.size() : statement);
      statement = certain.size();
      is_certain = true;
    }
  }
  certain.resize(is_certain ? certain.size() : statement);
  return find(certain).is_local_array;
}

Variables::Meaning Variables::meaning_of(std::string_view name) {
  constexpr int max_expansion_depth = 100;
  if (model_.macros().find(name) == nullptr && !symbols_.find(name).is_type) {
    return meaning_of_keyword(name);
  }
  const Meaning own = depth_ < max_expansion_depth ? meaning_of_keyword(name) : of_any_definition;
  if (const auto [known, is_new] = meanings_.emplace(name, own); !is_new || depth_ >= max_expansion_depth) {
    return known->second;
  }
  std::optional<Meaning> all;
  const auto add = [&all](Meaning one) {
    all = (all.value_or(one) & one) | ((all.value_or(0) | one) & of_any_definition);
  };
  ++depth_;
  if (const MacroTable::Macro* macro = model_.macros().find(name)) {
    for (const MacroDefinition& definition : macro->definitions) {
      add(meaning_of(definition.body, {}) |
          (find(definition.body).is_local_array ? declares_local_array : 0));
    }
  }
  if (const Symbols::Symbol& symbol = symbols_.find(name); symbol.is_type) {
    for (const Declaration* declaration : symbol.declarations) {
      add(meaning_of(model_.code(declaration->text, declaration->block), name) | may_be_type);
    }
  }
  --depth_;
  return meanings_[name] = own | all.value_or(0);
}

// Of a macro's body, or of the declaration of the type `defined`.
Variables::Meaning Variables::meaning_of(const std::vector<Token>& definition, std::string_view defined) {
  Meaning whole = 0;
  bool is_plain = true;  // only specifiers, and an array's length
  for (std::size_t i = 0; i < definition.size(); ++i) {
    const std::string_view text = definition[i].text;
    if (definition[i].kind == TokenKind::identifier && text != defined) {
      whole |= meaning_of(text) & (is_plain ? ~declares_local_array : may_be_aggregate);
    } else if (text == "[") {
      whole |= may_be_aggregate | (i > 0 && definition[i - 1].text == defined ? is_array_type : 0);
      i = closing_bracket(definition, i);
    } else {
      whole |= text == "*" && defined.empty() ? may_hide_star : 0;
      is_plain = is_plain && (text == defined || (text == ";" && !defined.empty()));
    }
  }
  return is_plain ? whole : whole & of_any_definition;
}

// A name that is not known may be a type where an expression would make no sense.
bool Variables::starts_declaration(const std::vector<Token>& tokens, std::size_t index) {
  if (!is_name_at(tokens, index) || (index > 0 && is_name_at(tokens, index - 1))) {
    return false;
  }
  const bool starts_statement = index == 0 || is_one_of(tokens[index - 1].text, {";", "{", "}"});
  const bool calls_macro =
      text_at(tokens, index + 1) == "(" && model_.macros().find(tokens[index].text) != nullptr;
  const std::size_t next =
      calls_macro && starts_statement ? closing_bracket(tokens, index + 1) + 1 : index + 1;
  return (meaning_of(tokens[index].text) & may_be_type) != 0 || is_name_at(tokens, next) ||
         (starts_statement && text_at(tokens, next) == "*");
}

Variables::Found Variables::read_declaration(const std::vector<Token>& tokens, std::size_t index) {
  Found found;
  Meaning type = 0;
  Declarator declarator;
  for (;; ++index) {
    const std::string_view text = text_at(tokens, index);
    if (is_name_at(tokens, index)) {
      type |= meaning_of(text);
      type &= (type & may_hide_star) != 0 ? of_any_definition : ~0U;  // the address space may be its target's
      // After a star, such a name is a macro that holds a length.
      declarator.has_length |= declarator.is_pointer && (meaning_of(text) & may_be_aggregate) != 0;
      index = end_of_arguments(tokens, index);
    } else if (text == "=") {
      index = end_of_initializer(tokens, index);
    } else if (!declarator.takes(tokens, index)) {
      found.may_be_private |= declarator.may_be_private(type);
      found.is_local_array |= declarator.is_local_array(type);
      declarator = {};
      if (text != "," || starts_declaration(tokens, index + 1)) {
        return found;
      }
    }
  }
}

Variables::Found Variables::find(const std::vector<Token>& tokens) {
  Found all;
  const auto may_matter = [this](const Token& token) {
    return token.kind == TokenKind::identifier ? (meaning_of(token.text) & may_be_aggregate) != 0
                                               : token.text.front() == '[';
  };
  if (std::none_of(tokens.begin(), tokens.end(), may_matter)) {
    return all;
  }
  std::ptrdiff_t parentheses = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    parentheses += static_cast<int>(tokens[i].text == "(") - static_cast<int>(tokens[i].text == ")");
    if (starts_declaration(tokens, i)) {
      const Found found = read_declaration(tokens, i);
      all.may_be_private = all.may_be_private || found.may_be_private;
      all.is_local_array = all.is_local_array || (found.is_local_array && parentheses == 0);
    }
    if (tokens[i].kind == TokenKind::identifier && parentheses == 0) {
      all.is_local_array = all.is_local_array || (meaning_of(tokens[i].text) & declares_local_array) != 0;
    }
  }
  return all;
}

}  // namespace openclkit::generator
