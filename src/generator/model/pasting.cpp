#include "generator/model/pasting.hpp"

#include <openclkit/detail/traits.h>

#include <algorithm>

#include "generator/model/built_ins.hpp"
#include "generator/model/symbols.hpp"
#include "generator/model/uses.hpp"
#include "support/text.hpp"

namespace openclkit::generator {

Pasting::Pasting(const Model& model, const MacroTable& option_macros)
    : tables_{&model.macros(), &option_macros} {
  for (const MacroTable* table : tables_) {
    for (const auto& [name, macro] : table->all()) {
      if (pastes(name)) {
        add_piece(name);
      }
    }
  }
  if (is_used()) {
    for (const Declaration& declaration : model.declarations()) {
      read_calls(model.code(declaration.text));
    }
  }
}

bool Pasting::pastes(std::string_view name) const {
  return std::any_of(tables_.begin(), tables_.end(), [name](const MacroTable* table) {
    return (table->syntax_of(name) & syntax::paste) != 0;
  });
}

// Takes all words of a macro's call, if any of them pastes.
void Pasting::read_calls(const std::vector<Token>& tokens) {
  for (std::size_t start = 0, end = 0; start < tokens.size(); start = end) {
    const std::string_view name = tokens[start].text;
    const bool is_macro = std::any_of(tables_.begin(), tables_.end(), [name](const MacroTable* table) {
      return table->find(name) != nullptr;
    });
    for (end = start + 1; is_macro && end < tokens.size() && tokens[end].text == "(";) {
      end = std::min(closing_bracket(tokens, end) + 1, tokens.size());
    }
    const auto first = tokens.begin() + static_cast<std::ptrdiff_t>(start);
    const auto last = tokens.begin() + static_cast<std::ptrdiff_t>(end);
    if (is_macro && std::any_of(first, last, [this](const Token& token) { return pastes(token.text); })) {
      std::for_each(first, last, [this](const Token& token) { add_piece(token.text); });
    }
  }
}

// With the words that it may expand to.
void Pasting::add_piece(std::string_view word) {
  for (std::vector<std::string_view> pending{word}; !pending.empty();) {
    const std::string_view piece = pending.back();
    pending.pop_back();
    const bool is_new = pieces_.insert(piece).second;
    for (const MacroTable* table : tables_) {
      const MacroTable::Macro* const macro = is_new ? table->find(piece) : nullptr;
      for (std::size_t i = 0; macro != nullptr && i < macro->definitions.size(); ++i) {
        for (const Token& token : macro->definitions[i].body) {
          if (!macro->definitions[i].is_parameter(token.text)) {
            pending.push_back(token.text);
          }
        }
      }
    }
  }
}

// Whether two pieces or more give the name or, if it `may_go_on`, a longer one that starts with it.
bool Pasting::may_join(std::string_view name, bool may_go_on) const {
  std::vector<bool> is_joint(name.size() + 1);
  is_joint[0] = true;
  for (std::size_t start = 0; start < name.size(); ++start) {
    const std::string_view rest = name.substr(start);
    const auto longer = pieces_.lower_bound(rest);
    if (is_joint[start] && start != 0 && may_go_on && longer != pieces_.end() &&
        support::starts_with(*longer, rest)) {
      return true;
    }
    for (std::size_t length = 1; is_joint[start] && length <= rest.size() && length < name.size(); ++length) {
      const std::string_view piece = rest.substr(0, length);
      if (pieces_.count(piece) != 0 || is_plain_word(piece) ||
          piece.find_first_not_of("0123456789") == std::string_view::npos) {
        is_joint[start + length] = true;
      }
    }
  }
  return is_joint.back();
}

bool Pasting::may_make_group_function() const {
  const auto is_unknown_start = [](std::string_view piece) {
    return piece.size() > 2 && support::starts_with(piece, "__") &&
           find_built_in(piece).kind == BuiltIn::Kind::none;
  };
  for (const std::string& stem : support::split(OPENCLKIT_DETAIL_GROUP_STEMS, ' ')) {
    for (auto piece = pieces_.lower_bound(stem);
         !stem.empty() && piece != pieces_.end() && support::starts_with(*piece, stem); ++piece) {
      if (find_built_in(*piece).kind == BuiltIn::Kind::none) {  // a whole one counts where it stands
        return true;
      }
    }
    if (!stem.empty() && may_join(stem, true)) {
      return true;
    }
  }
  return may_make("asm") || may_make("_Pragma") ||
         std::any_of(pieces_.begin(), pieces_.end(), is_unknown_start);
}

}  // namespace openclkit::generator
