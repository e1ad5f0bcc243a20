#include "generator/model/variables.hpp"

#include <algorithm>

#include "generator/model/built_ins.hpp"
#include "generator/model/uses.hpp"

namespace openclkit::generator {
namespace {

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

}  // namespace

bool Variables::may_have_private_array(const std::vector<Token>& tokens) {
  return find(tokens).may_be_private;
}

bool Variables::has_local_array(const Function& function) {
  const std::string_view block = function.declaration->block;
  if (block.empty() || block.data() != function.head.data() + function.head.size() + 1) {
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

// What is sure must hold for every definition of the name, and what is possible for one.
Variables::Meaning Variables::meaning_of(std::string_view name) {
  constexpr int max_depth = 100;
  if (const auto known = meanings_.find(name); known != meanings_.end()) {
    return known->second;
  }
  Meaning all;
  all.may_be_type = find_built_in(name).kind == BuiltIn::Kind::specifier;
  all.may_be_aggregate =
      is_one_of(name, {"struct", "union", "typeof", "__typeof__", "__typeof"}) || depth_ > max_depth;
  all.is_local = is_one_of(name, {"local", "__local"});
  all.is_shared = all.is_local || is_one_of(name, {"constant", "__constant", "global", "__global"});
  meanings_[name] = all;  // a macro may mention itself
  if (depth_ > max_depth) {
    return all;
  }
  ++depth_;
  std::vector<Meaning> each;
  if (const MacroTable::Macro* macro = model_.macros().find(name)) {
    for (const MacroDefinition& definition : macro->definitions) {
      each.push_back(meaning_of(definition.body, {}));
    }
  } else if (const Symbols::Symbol& symbol = symbols_.find(name); symbol.is_type) {
    for (const Declaration* declaration : symbol.declarations) {
      each.push_back(meaning_of(model_.code(declaration->text, declaration->block), name));
      each.back().may_be_type = true;
    }
  }
  --depth_;
  const auto any = [&each](bool Meaning::*flag) {
    return std::any_of(each.begin(), each.end(), [flag](const Meaning& one) { return one.*flag; });
  };
  const auto every = [&each](bool Meaning::*flag) {
    return !each.empty() &&
           std::all_of(each.begin(), each.end(), [flag](const Meaning& one) { return one.*flag; });
  };
  return meanings_[name] = {all.may_be_type || any(&Meaning::may_be_type),
                            all.may_be_aggregate || any(&Meaning::may_be_aggregate),
                            all.is_local || every(&Meaning::is_local),
                            all.is_shared || every(&Meaning::is_shared),
                            every(&Meaning::is_array),
                            every(&Meaning::declares_local_array)};
}

// Of a macro's body, or of the declaration of the type `defined`.
Variables::Meaning Variables::meaning_of(const std::vector<Token>& definition, std::string_view defined) {
  Meaning whole;
  bool is_plain = true;  // only specifiers, and an array's length
  for (std::size_t i = 0; i < definition.size(); ++i) {
    const std::string_view text = definition[i].text;
    if (definition[i].kind == TokenKind::identifier && text != defined) {
      const Meaning part = meaning_of(text);
      whole.may_be_type = whole.may_be_type || (part.may_be_type && is_plain);
      whole.may_be_aggregate = whole.may_be_aggregate || part.may_be_aggregate;
      whole.is_local = whole.is_local || part.is_local;
      whole.is_shared = whole.is_shared || part.is_shared;
      whole.is_array = whole.is_array || part.is_array;
    } else if (text == "[") {
      whole.may_be_aggregate = true;
      whole.is_array = whole.is_array || (i > 0 && definition[i - 1].text == defined);
      i = closing_bracket(definition, i);
    } else {
      is_plain = is_plain && (text == defined || (text == ";" && !defined.empty()));
    }
  }
  whole.is_local = whole.is_local && is_plain;
  whole.is_shared = whole.is_shared && is_plain;
  whole.is_array = whole.is_array && is_plain;
  whole.declares_local_array = defined.empty() && find(definition).is_local_array;
  return whole;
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
  return meaning_of(tokens[index].text).may_be_type || is_name_at(tokens, next) ||
         (starts_statement && text_at(tokens, next) == "*");
}

Variables::Found Variables::read_declaration(const std::vector<Token>& tokens, std::size_t index) {
  Found found;
  Meaning type;
  bool is_pointer = false;
  bool has_length = false;
  for (std::size_t depth = 0;; ++index) {
    const std::string_view text = text_at(tokens, index);
    if (is_name_at(tokens, index)) {
      const Meaning part = meaning_of(text);
      const bool has_arguments = text_at(tokens, index + 1) == "(" && !find_built_in(text).is_reserved();
      // A macro in the place of a declarator may hold a length, and its arguments may hold anything.
      has_length = has_length || (part.may_be_aggregate && is_pointer);
      type.may_be_aggregate = type.may_be_aggregate || part.may_be_aggregate;
      type.is_local = type.is_local || part.is_local;
      type.is_shared = type.is_shared || part.is_shared;
      type.is_array = type.is_array || part.is_array;
      index = has_arguments || is_attribute_keyword(text) ? closing_bracket(tokens, index + 1) : index;
    } else if (text == "[") {
      has_length = true;
      found.is_local_array = found.is_local_array || (type.is_local && !is_pointer);
      index = closing_bracket(tokens, index);
    } else if (text == "=") {
      index = end_of_initializer(tokens, index);
    } else if (text == "*" || text == "(" || (text == ")" && depth > 0)) {
      is_pointer = is_pointer || text == "*";
      depth += static_cast<int>(text == "(") - static_cast<int>(text == ")");
    } else if (index >= tokens.size() || tokens[index].kind != TokenKind::directive) {
      found.may_be_private =
          found.may_be_private ||
          (is_pointer ? has_length : !type.is_shared && (has_length || type.may_be_aggregate));
      found.is_local_array =
          found.is_local_array || (type.is_local && type.is_array && !is_pointer && text == ";");
      is_pointer = has_length = false;
      if (text != "," || starts_declaration(tokens, index + 1)) {
        return found;
      }
    }
  }
}

Variables::Found Variables::find(const std::vector<Token>& tokens) {
  Found all;
  std::ptrdiff_t parentheses = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    parentheses += static_cast<int>(tokens[i].text == "(") - static_cast<int>(tokens[i].text == ")");
    if (starts_declaration(tokens, i)) {
      const Found found = read_declaration(tokens, i);
      all.may_be_private = all.may_be_private || found.may_be_private;
      all.is_local_array = all.is_local_array || (found.is_local_array && parentheses == 0);
    }
    if (tokens[i].kind == TokenKind::identifier && parentheses == 0) {
      all.is_local_array = all.is_local_array || meaning_of(tokens[i].text).declares_local_array;
    }
  }
  return all;
}

}  // namespace openclkit::generator
