#include "generator/model/image_functions.hpp"

#include <algorithm>
#include <utility>

#include "generator/model/uses.hpp"
#include "support/text.hpp"

namespace openclkit::generator {
namespace {

bool is_image_function(std::string_view name) {
  return support::starts_with(name, "read_image") || support::starts_with(name, "write_image");
}

// The variables that start from a work-item's id. A test of one is no flag: other items pass it.
std::set<std::string_view> find_indexes(const std::vector<Token>& tokens) {
  std::set<std::string_view> indexes;
  std::string_view assigned;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    if (is_one_of(text, {"=", ";", ","})) {
      assigned = text == "=" ? tokens[i - 1].text : "";
    } else if (is_one_of(text, {"get_global_id", "get_local_id"}) && !assigned.empty()) {
      indexes.insert(assigned);
    }
  }
  return indexes;
}

// `has_mask`, `!options.is_plain`, `bits[0] & 1` or `mode == 2`, among conditions. `close` ends those of an
// `if`.
bool tests_flag(const std::vector<Token>& tokens, std::size_t name, std::size_t close) {
  if (name == 0 || name + 1 >= tokens.size() || tokens[name].kind != TokenKind::identifier) {
    return false;
  }
  const Token earlier = name > 1 ? tokens[name - 2] : Token{};
  if (is_one_of(tokens[name - 1].text, {"==", "!="})) {
    return earlier.kind == TokenKind::number && name < close && tokens[name + 1].text != "(";
  }
  std::size_t after = name + 1;
  while (after + 2 < tokens.size() && is_one_of(tokens[after].text, {".", "->"})) {
    after += 2;
  }
  if (after + 3 < tokens.size() && tokens[after].text == "[" && tokens[after + 1].kind == TokenKind::number) {
    after += tokens[after + 2].text == "]" ? 3 : 0;
  }
  const Token next = after + 1 < tokens.size() ? tokens[after + 1] : Token{};
  const std::string_view text = tokens[after].text;
  const bool is_in_parentheses = earlier.text == "(" && after + 1 == close;
  return is_one_of(tokens[name - 1].text, {"(", "!", "&&", "||", "=", ","}) &&
         (after == close || is_one_of(text, {"&&", "||", "?", "==", "!="}) || (text == "&" && name < close) ||
          (text == ")" && (next.text == "?" || is_in_parentheses)) ||
          (is_one_of(text, {">", ">="}) && next.kind == TokenKind::number &&
           !(text == ">=" && next.text == "0")));
}

// With any `else`. One that jumps out decides on all that follows.
std::size_t end_of_statement(const std::vector<Token>& tokens, std::size_t begin) {
  std::size_t end = begin;
  do {
    end = closing_bracket(tokens, end) + 1;
  } while (end < tokens.size() &&
           (!is_one_of(tokens[end - 1].text, {";", "}"}) || tokens[end].text == "else"));
  bool holds_target = false;  // of a break or a continue
  for (std::size_t i = begin; i < std::min(end, tokens.size()); ++i) {
    holds_target = holds_target || is_one_of(tokens[i].text, {"for", "while", "case"});
    if (is_one_of(tokens[i].text, {"return", "goto"}) ||
        (!holds_target && is_one_of(tokens[i].text, {"break", "continue"}))) {
      return tokens.size();
    }
  }
  return end;
}

bool may_drop_argument(const MacroTable& macros, std::string_view name) {
  for (const MacroDefinition* macro : macros.expansion_of(name)) {
    for (const std::string_view parameter : macro->parameters) {
      const auto is_it = [parameter](const Token& token) { return token.text == parameter; };
      if (std::none_of(macro->body.begin(), macro->body.end(), is_it)) {
        return true;
      }
    }
  }
  return false;
}

// For each token, whether a flag or a macro may keep a whole launch from it.
std::vector<bool> find_optional(const std::vector<Token>& tokens, const MacroTable& macros) {
  const std::set<std::string_view> indexes = find_indexes(tokens);
  std::vector<bool> is_optional(tokens.size());
  std::size_t end = 0;
  std::size_t close = 0;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    is_optional[i] = i < end;
    if (is_one_of(tokens[i].text, {"if", "switch"})) {
      close = closing_bracket(tokens, i + 1);
    } else if (i >= end && indexes.count(tokens[i].text) == 0 && tests_flag(tokens, i, close)) {
      std::size_t semicolon = i;
      while (semicolon < tokens.size() && tokens[semicolon].text != ";") {
        ++semicolon;
      }
      end = i < close ? end_of_statement(tokens, close + 1) : semicolon;
    } else if (tokens[i + 1].text == "(" && may_drop_argument(macros, tokens[i].text)) {
      end = std::max(end, closing_bracket(tokens, i + 1));
    }
  }
  return is_optional;
}

// An image cannot be assigned or returned, so it goes only where it is an argument.
class ImageFlow {
 public:
  ImageFlow(const Model& model, const Symbols& symbols) : model_{model}, symbols_{symbols} {}

  std::set<ImageUse> follow(std::string_view kernel, std::size_t parameter) {
    pass(parameter, {kernel, {}, false});
    return finish();
  }

  std::set<ImageUse> follow(std::string_view kernel, std::string_view parameter) {
    std::set<const Declaration*> shown;
    for (const Function* function : symbols_.functions(kernel)) {
      shown.insert(function->declaration);
      trace_body(*function, parameter, within({}, model_.offset_of(function->head)));
    }
    const std::vector<const Declaration*>& disguises = symbols_.find(kernel).disguises;
    if (model_.macros().find(kernel) != nullptr ||
        std::any_of(disguises.begin(), disguises.end(), [&](auto* one) { return shown.count(one) == 0; })) {
      lose({});
    }
    return finish();
  }

 private:
  static constexpr std::size_t most_calls = 1000;  // each mix of branches counts

  std::set<ImageUse> finish() {
    while (!pending_.empty() && passed_.size() <= most_calls) {
      const auto [argument, call] = pending_.back();
      pending_.pop_back();
      enter(argument, call);
    }
    if (!pending_.empty()) {
      lose({});
    }
    return std::move(uses_);
  }

  ImageUse within(ImageUse path, std::size_t offset) const {
    if (const std::size_t branch = model_.branch_at(offset); branch != Directive::none) {
      path.branches.insert(branch);
    }
    return path;
  }

  // One from outside the text is only assumed.
  ImageUse within(ImageUse path, const MacroTable::Definition& macro) const {
    path.is_optional = path.is_optional || macro.place == Directive::none;
    return macro.place == Directive::none ? path : within(path, model_.directives()[macro.place].begin);
  }

  void lose(ImageUse path) {
    path.function = {};
    path.is_optional = true;
    uses_.insert(std::move(path));
  }

  void pass(std::size_t argument, const ImageUse& call) {
    if (passed_.emplace(argument, call).second) {
      pending_.emplace_back(argument, call);
    }
  }

  void enter(std::size_t argument, ImageUse call) {
    const std::string_view callee = call.function;
    const std::vector<const Function*> functions = symbols_.functions(callee);
    const MacroTable::Macro* const macro = model_.macros().find(callee);
    const bool is_built_in = is_image_function(callee) || support::starts_with(callee, "get_image_");
    if (is_built_in) {
      uses_.insert(call);
    }
    if ((!is_built_in && functions.empty() && macro == nullptr) || is_disguised(callee)) {
      lose(call);
    }
    call.is_optional = call.is_optional || has_rivals(functions, macro);
    for (const Function* function : functions) {
      enter(*function, argument, within(call, model_.offset_of(function->head)));
    }
    for (std::size_t i = 0; macro != nullptr && i < macro->definitions.size(); ++i) {
      enter(macro->definitions[i], argument, within(call, macro->definitions[i]));
    }
  }

  // Whether two definitions can both be compiled, as overloads are, so that a call may mean either.
  bool has_rivals(const std::vector<const Function*>& functions, const MacroTable::Macro* macro) const {
    std::multiset<std::size_t> branches;
    for (const Function* function : functions) {
      branches.insert(model_.branch_at(model_.offset_of(function->head)));
    }
    for (std::size_t i = 0; macro != nullptr && i < macro->definitions.size(); ++i) {
      if (const std::size_t place = macro->definitions[i].place; place != Directive::none) {
        branches.insert(model_.directives()[place].branch);
      }
    }
    return (branches.size() > 1 && branches.count(Directive::none) != 0) ||
           std::adjacent_find(branches.begin(), branches.end()) != branches.end();
  }

  void enter(const MacroDefinition& macro, std::size_t argument, ImageUse path) {
    if (macro.has_parameters && argument + (macro.is_variadic ? 1 : 0) < macro.parameters.size()) {
      trace(macro.body, macro.parameters[argument], &macro, path);
    } else if (!macro.has_parameters && macro.body.size() == 1) {
      path.function = macro.body[0].text;
      pass(argument, path);
    } else {
      lose(path);
    }
  }

  // Whether it may have a definition that does not show its name.
  bool is_disguised(std::string_view name) const {
    const Symbols::Symbol& symbol = symbols_.find(name);
    const auto shows_it = [&symbol](const Declaration* declaration) {
      return std::count(symbol.declarations.begin(), symbol.declarations.end(), declaration) != 0;
    };
    return !std::all_of(symbol.disguises.begin(), symbol.disguises.end(), shows_it);
  }

  void enter(const Function& function, std::size_t argument, const ImageUse& path) {
    const std::vector<std::vector<Token>> parameters = model_.parameters(function);
    // A macro or a conditional may change the number of parameters.
    const auto is_plain = [this](const std::vector<Token>& parameter) {
      return parameter.size() > 1 &&
             std::none_of(parameter.begin(), parameter.end(),
                          [this](const Token& token) { return may_hold_comma(token.text); });
    };
    const std::size_t begin = model_.offset_of(function.head);
    const std::size_t end = begin + function.head.size();
    if (argument >= parameters.size() || !std::all_of(parameters.begin(), parameters.end(), is_plain) ||
        model_.directive_at(begin) != model_.directive_at(end)) {
      lose(path);
    } else {
      trace_body(function, parameters[argument].back().text, path);
    }
  }

  void trace_body(const Function& function, std::string_view image, const ImageUse& path) {
    const std::string_view whole = function.declaration->text;
    const std::size_t head_end = model_.offset_of(function.head) + function.head.size();
    trace(model_.code(whole.substr(head_end - model_.offset_of(whole))), image, nullptr, path);
  }

  // `macro` is the one whose body the tokens are, if any.
  void trace(const std::vector<Token>& tokens, std::string_view image, const MacroDefinition* macro,
             const ImageUse& path) {
    const std::vector<bool> is_optional = find_optional(tokens, model_.macros());
    const auto path_to = [&](const Use& use) {
      ImageUse longer = macro != nullptr ? path : within(path, tokens[use.index].offset);
      longer.is_optional = longer.is_optional || is_optional[use.index];
      return longer;
    };
    std::set<std::size_t> shifted;  // the calls whose later arguments a macro may move
    for (const Use& use : uses_in(tokens, model_.macros())) {
      if (use.name == image && shifted.count(use.callee) == 0 && shows_callee(tokens, use, macro)) {
        ImageUse call = path_to(use);
        call.function = tokens[use.callee].text;
        pass(use.argument, call);
      } else if (use.name == image) {
        lose(path_to(use));
      } else if (macro == nullptr && model_.macros().find(use.name) != nullptr) {
        trace_capture(use.name, image, path_to(use));
      }
      if (may_hold_comma(use.name) || use.name == "__VA_ARGS__") {
        shifted.insert(use.callee);
      }
    }
  }

  bool shows_callee(const std::vector<Token>& tokens, const Use& use, const MacroDefinition* macro) const {
    if (use.callee == Use::none || tokens[use.callee].kind != TokenKind::identifier) {
      return false;
    }
    const Token& callee = tokens[use.callee];
    return macro != nullptr
               ? !macro->is_parameter(callee.text) && !macro->pastes()
               : model_.directive_at(callee.offset) == model_.directive_at(tokens[use.index].offset);
  }

  // A macro may name the image without being given it.
  void trace_capture(std::string_view name, std::string_view image, const ImageUse& path) {
    for (const MacroTable::Definition* macro : model_.macros().expansion_of(name)) {
      const std::vector<std::string_view> names = macro->free_names();
      if (std::find(names.begin(), names.end(), image) != names.end()) {
        ImageUse longer = within(path, *macro);
        longer.is_optional = longer.is_optional || macro->name != name;  // what leads to it may be left out
        trace(macro->body, image, macro, longer);
      }
    }
  }

  bool may_hold_comma(std::string_view name) const {
    for (const MacroDefinition* macro : model_.macros().expansion_of(name)) {
      for (std::size_t i = 0; i < macro->body.size(); i = closing_bracket(macro->body, i) + 1) {
        if (macro->body[i].text == "," || macro->is_variadic) {
          return true;
        }
      }
    }
    return false;
  }

  const Model& model_;
  const Symbols& symbols_;
  std::set<std::pair<std::size_t, ImageUse>> passed_;  // the place among the arguments, and the call
  std::vector<std::pair<std::size_t, ImageUse>> pending_;
  std::set<ImageUse> uses_;
};

// Those that are applied to any image.
void add_all_functions(const Model& model, const IsCompiled& is_compiled, std::set<std::string>& functions) {
  const auto add = [&](std::string_view name, std::size_t branch) {
    if (is_image_function(name) && (branch == Directive::none || is_compiled(branch))) {
      functions.emplace(name);
    }
  };
  for (const Token& token : model.code(model.text())) {
    add(token.text, model.branch_at(token.offset));
  }
  for (const auto& [name, macro] : model.macros().all()) {
    for (const MacroTable::Definition& definition : macro.definitions) {
      for (const std::string_view used : definition.free_names()) {
        add(used, definition.place == Directive::none ? Directive::none
                                                      : model.directives()[definition.place].branch);
      }
    }
  }
}

}  // namespace

std::set<ImageUse> image_uses(const Model& model, const Symbols& symbols, std::string_view kernel,
                              std::string_view parameter) {
  return ImageFlow{model, symbols}.follow(kernel, parameter);
}

std::optional<std::set<std::string>> image_functions(const Model& model, const Symbols& symbols,
                                                     std::string_view kernel, std::size_t parameter,
                                                     const IsCompiled& is_compiled) {
  std::set<std::string> functions;
  bool is_lost = false;
  for (const ImageUse& use : ImageFlow{model, symbols}.follow(kernel, parameter)) {
    if (std::all_of(use.branches.begin(), use.branches.end(), is_compiled)) {
      is_lost = is_lost || use.function.empty();
      if (is_image_function(use.function)) {
        functions.emplace(use.function);
      }
    }
  }
  if (is_lost && model.macros().has(syntax::paste)) {
    return std::nullopt;
  }
  if (is_lost) {
    add_all_functions(model, is_compiled, functions);
  }
  return functions;
}

}  // namespace openclkit::generator
