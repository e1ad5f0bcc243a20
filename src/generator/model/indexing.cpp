#include "generator/model/indexing.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "generator/model/built_ins.hpp"
#include "generator/model/symbols.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

bool is_assignment(std::string_view text) {
  return is_one_of(text, {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "++", "--"});
}

// One that holds any id whole.
bool is_wide_integer_word(std::string_view word) {
  return is_one_of(word, {"const", "int", "uint", "unsigned", "long", "ulong", "size_t", "ptrdiff_t"});
}

// A function's tokens, and the variables among them that hold a global id and never change.
class Body {
 public:
  struct Id {
    int dimension;
    std::size_t end;  // the index of the token after it
  };

  explicit Body(std::vector<Token> tokens) : tokens_{std::move(tokens)} {
    for (std::size_t i = 0; i < size(); ++i) {
      const bool has_address_taken = at(i - 1) == "&" && at(i + 1) != "[";
      if (is_name(i) && (is_assignment(at(i + 1)) || has_address_taken ||
                         (is_one_of(at(i - 1), {"++", "--"}) && at(i + 1) != "["))) {
        ++changes_[at(i)];
      }
    }
    bool declares_integers = false;
    for (std::size_t i = 0; i < size(); ++i) {
      if (is_one_of(at(i - 1), {"", ";", "{", "}"}) || tokens_[i - 1].kind == TokenKind::directive) {
        std::size_t name = i;
        while (is_wide_integer_word(at(name))) {
          ++name;
        }
        declares_integers = name != i && at(name + 1) == "=";
      }
      const std::optional<Id> id = at(i + 1) == "=" ? id_at(i + 2) : std::nullopt;
      if (id && declares_integers && is_one_of(at(id->end), {";", ","}) && changes(at(i)) == 1) {
        ids_[at(i)] = id->dimension;
      }
    }
  }

  std::size_t size() const { return tokens_.size(); }
  // Empty past either end.
  std::string_view at(std::size_t index) const { return index < size() ? tokens_[index].text : ""; }
  bool is(std::size_t index, TokenKind kind) const { return index < size() && tokens_[index].kind == kind; }
  bool is_name(std::size_t index) const {
    return is(index, TokenKind::identifier) && !is_one_of(at(index - 1), {".", "->"});
  }

  int changes(std::string_view name) const {
    const auto found = changes_.find(name);
    return found != changes_.end() ? found->second : 0;
  }

  std::optional<Id> id_at(std::size_t index) const {
    if (at(index) == "(" && is_wide_integer_word(at(index + 1)) && at(index + 2) == ")") {
      index += 3;
    }
    if (at(index) == "get_global_id" && at(index + 1) == "(" && is_one_of(at(index + 2), {"0", "1", "2"}) &&
        at(index + 3) == ")") {
      return Id{at(index + 2).front() - '0', index + 4};
    }
    const auto found = ids_.find(at(index));
    return found != ids_.end() && is_name(index) ? std::optional{Id{found->second, index + 1}} : std::nullopt;
  }

 private:
  std::vector<Token> tokens_;
  std::map<std::string_view, int> changes_;
  std::map<std::string_view, int> ids_;
};

bool walks_columns(const Body& body) {
  bool has_strided_x = false;
  bool has_plain_y = false;
  for (std::size_t i = 0; i < body.size() && !(has_strided_x && has_plain_y); ++i) {
    if (is_one_of(body.at(i), {"[", "]", ";", "=", "{", "}"})) {
      has_strided_x = has_plain_y = false;
    }
    if (const std::optional<Body::Id> id = body.id_at(i)) {
      const bool is_first_factor = body.at(i - 1) == "(" && is_one_of(body.at(i - 2), {"mad24", "mul24"});
      const bool is_factor = is_first_factor || body.at(i - 1) == "*" || body.at(id->end) == "*";
      const std::string_view other = body.at(body.at(i - 1) == "*" ? i - 2 : id->end + 1);
      const bool is_small_stride = other.size() == 1 && other.front() >= '1' && other.front() <= '4';
      has_strided_x = has_strided_x || (id->dimension == 0 && is_factor && !is_small_stride);
      const bool is_in_factor = body.at(i - 1) == "(" && body.at(id->end + 2) == ")";  // (y + 1) * width
      has_plain_y = has_plain_y || (id->dimension == 1 && !is_factor && !is_in_factor);
      i = id->end - 1;
    }
  }
  return has_strided_x && has_plain_y;
}

// Whether `p[i]`, between these tokens, reads or writes. An array, as an element or a member, only gives its
// address.
bool is_access(const Body& body, std::size_t pointer, std::size_t after, bool may_be_array) {
  std::size_t before = pointer - 1;
  while (body.at(before) == "(") {
    --before;
  }
  for (; body.at(after) == "."; after += 2) {
    may_be_array = true;
  }
  const bool is_value = is_assignment(body.at(after)) || is_one_of(body.at(after), {"*", "/"}) ||
                        is_one_of(body.at(pointer - 1), {"*", "/"});
  return body.at(before) != "&" && (is_value || !may_be_array);
}

bool may_branch(const MacroTable& macros, std::string_view name) {
  const auto branches = [](const Token& token) {
    return is_one_of(token.text, {"if", "else", "for", "while", "switch", "?", "&&", "||"});
  };
  const std::vector<const MacroTable::Definition*> all = macros.expansion_of(name);
  return std::any_of(all.begin(), all.end(), [&](const MacroTable::Definition* definition) {
    return std::any_of(definition->body.begin(), definition->body.end(), branches);
  });
}

}  // namespace

IndexReader::IndexReader(const Model& model, const std::vector<std::string>& runtime_macros)
    : model_{model}, runtime_macros_{runtime_macros} {
  for (const Declaration& declaration : model.declarations()) {
    const std::string_view declarators = declaration.text.substr(declaration.text.rfind('}') + 1);
    has_array_typedef_ = has_array_typedef_ || (declaration.has(syntax::type_alias) &&
                                                declarators.find('[') != std::string_view::npos);
  }
}

bool IndexReader::is_macro(std::string_view name) const {
  return model_.macros().find(name) != nullptr ||
         std::find(runtime_macros_.begin(), runtime_macros_.end(), name) != runtime_macros_.end();
}

std::map<std::string_view, bool> IndexReader::plain_parameters(const Function& kernel) const {
  const auto is_bracket = [](const Token& token) { return token.text == "(" || token.text == "["; };
  const auto is_built_in_type = [](const Token& token) { return is_plain_word(token.text); };
  std::map<std::string_view, bool> found;
  for (const std::vector<Token>& tokens : model_.parameters(kernel)) {
    if (tokens.size() > 1 && std::none_of(tokens.begin(), tokens.end(), is_bracket) &&
        !is_macro(tokens.back().text)) {
      found[tokens.back().text] =
          has_array_typedef_ && std::none_of(tokens.begin(), tokens.end(), is_built_in_type);
    }
  }
  return found;
}

Indexing IndexReader::read(const Function& kernel) const {
  const std::string_view block = kernel.own_body();
  if (block.empty()) {
    return {};
  }
  const Body body{model_.tokens(block)};
  Indexing indexing{{}, walks_columns(body)};
  const std::map<std::string_view, bool> may_point_to_array = plain_parameters(kernel);
  // A macro, also one that an option defines, may be a guard unless it stands as an operand.
  const auto may_leave = [&](std::size_t i) {
    const std::string_view text = body.at(i);
    const bool may_be_macro =
        is_macro(text) || (text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos &&
                           may_point_to_array.count(text) == 0);
    const bool is_type = body.is(i + 1, TokenKind::identifier) && body.at(i + 2) == "=";
    const bool is_operand = body.is(i + 1, TokenKind::punctuator) && !is_one_of(body.at(i + 1), {"(", "{"}) &&
                            !is_one_of(body.at(i - 1), {"", ";", "{", "}", ")", "else"});
    const Syntax hidden = model_.macros().syntax_of(text) & (syntax::terminator | syntax::unbalanced);
    return body.is(i, TokenKind::directive) || is_one_of(text, {"return", "goto"}) ||
           (body.is_name(i) && may_be_macro &&
            (hidden != 0 || may_branch(model_.macros(), text) || !(is_operand || is_type)));
  };
  int depth = 0;
  bool is_conditional = false;
  for (std::size_t i = 0; i < body.size() && !may_leave(i); ++i) {
    const std::string_view text = body.at(i);
    depth += static_cast<int>(is_one_of(text, {"{", "("})) - static_cast<int>(is_one_of(text, {"}", ")"}));
    if (is_one_of(text, {"if", "else", "for", "while", "do", "switch", "{", "?", "&&", "||", "sizeof",
                         "vec_step", "typeof", "__typeof__", "__typeof", "_Generic"})) {
      is_conditional = true;
    } else if (depth == 0 && (text == ";" || (text == "}" && body.is_name(i + 1)))) {
      is_conditional = false;
    }
    const auto pointer = may_point_to_array.find(text);
    if (!is_conditional && pointer != may_point_to_array.end() && body.is_name(i) && body.at(i + 1) == "[" &&
        body.changes(text) == 0) {
      const std::optional<Body::Id> id = body.id_at(i + 2);
      if (id && body.at(id->end) == "]" && !is_macro(body.at(id->end - 1)) &&
          is_access(body, i, id->end + 1, pointer->second)) {
        indexing.unguarded.emplace(id->dimension, text);
      }
    }
  }
  return indexing;
}

}  // namespace openclkit::generator
