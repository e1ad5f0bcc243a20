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

// An image cannot be assigned or returned, so it goes only where it is an argument.
class ImageFlow {
 public:
  ImageFlow(const Model& model, const Symbols& symbols, const IsCompiled& is_compiled)
      : model_{model}, symbols_{symbols}, is_compiled_{is_compiled} {}

  // False if it loses sight of the image.
  bool follow(std::string_view kernel, std::size_t parameter) {
    pass(kernel, parameter);
    while (!pending_.empty()) {
      const auto [callee, argument] = pending_.back();
      pending_.pop_back();
      enter(callee, argument);
    }
    return is_whole_;
  }

  // Adds those that are applied to any image.
  void add_all() {
    for (const Token& token : model_.code(model_.text())) {
      if (is_image_function(token.text) && is_compiled_at(token.offset)) {
        functions.emplace(token.text);
      }
    }
    for (const auto& [name, macro] : model_.macros().all()) {
      for (const MacroTable::Definition& definition : macro.definitions) {
        for (const std::string_view used : definition.free_names()) {
          if (is_image_function(used) && is_compiled(definition)) {
            functions.emplace(used);
          }
        }
      }
    }
  }

  std::set<std::string> functions;

 private:
  bool is_compiled(const MacroTable::Definition& definition) const {
    return definition.place == Directive::none || is_compiled_at(model_.directives()[definition.place].begin);
  }

  bool is_compiled_at(std::size_t offset) const {
    const std::size_t branch = model_.branch_at(offset);
    return branch == Directive::none || is_compiled_(branch);
  }

  void pass(std::string_view callee, std::size_t argument) {
    if (passed_.emplace(callee, argument).second) {
      pending_.emplace_back(callee, argument);
    }
  }

  void enter(std::string_view callee, std::size_t argument) {
    bool is_known = is_image_function(callee) || support::starts_with(callee, "get_image_");
    if (is_image_function(callee)) {
      functions.emplace(callee);
    }
    for (const Function* function : symbols_.functions(callee)) {
      if (is_compiled_at(model_.offset_of(function->head))) {
        is_known = true;
        enter(*function, argument);
      }
    }
    for (const MacroDefinition* macro : definitions(callee)) {
      is_known = true;
      if (macro->has_parameters && argument + (macro->is_variadic ? 1 : 0) < macro->parameters.size()) {
        trace(macro->body, macro->parameters[argument], macro);
      } else if (!macro->has_parameters && macro->body.size() == 1) {
        pass(macro->body[0].text, argument);
      } else {
        is_whole_ = false;
      }
    }
    is_whole_ = is_whole_ && is_known && !is_disguised(callee);
  }

  // Whether it may have a definition that does not show its name.
  bool is_disguised(std::string_view name) const {
    const Symbols::Symbol& symbol = symbols_.find(name);
    const auto shows_it = [&symbol](const Declaration* declaration) {
      return std::count(symbol.declarations.begin(), symbol.declarations.end(), declaration) != 0;
    };
    return !std::all_of(symbol.disguises.begin(), symbol.disguises.end(), shows_it);
  }

  void enter(const Function& function, std::size_t argument) {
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
      is_whole_ = false;
      return;
    }
    const std::string_view whole = function.declaration->text;
    trace(model_.code(whole.substr(end - model_.offset_of(whole))), parameters[argument].back().text,
          nullptr);
  }

  // `macro` is the one whose body the tokens are, if any.
  void trace(const std::vector<Token>& tokens, std::string_view image, const MacroDefinition* macro) {
    std::set<std::size_t> shifted;  // the calls whose later arguments a macro may move
    for (const Use& use : uses_in(tokens, model_.macros())) {
      if (use.name == image && (macro != nullptr || is_compiled_at(tokens[use.index].offset))) {
        if (shifted.count(use.callee) == 0 && shows_callee(tokens, use, macro)) {
          pass(tokens[use.callee].text, use.argument);
        } else {
          is_whole_ = false;
        }
      } else if (macro == nullptr) {
        trace_capture(use.name, image);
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
  void trace_capture(std::string_view name, std::string_view image) {
    for (const MacroTable::Definition* macro : model_.macros().expansion_of(name)) {
      const std::vector<std::string_view> names = macro->free_names();
      if (std::find(names.begin(), names.end(), image) != names.end() && is_compiled(*macro)) {
        trace(macro->body, image, macro);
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

  std::vector<const MacroDefinition*> definitions(std::string_view name) const {
    std::vector<const MacroDefinition*> found;
    if (const MacroTable::Macro* macro = model_.macros().find(name)) {
      for (const MacroTable::Definition& definition : macro->definitions) {
        if (is_compiled(definition)) {
          found.push_back(&definition);
        }
      }
    }
    return found;
  }

  const Model& model_;
  const Symbols& symbols_;
  const IsCompiled& is_compiled_;
  std::set<std::pair<std::string_view, std::size_t>> passed_;
  std::vector<std::pair<std::string_view, std::size_t>> pending_;
  bool is_whole_ = true;
};

}  // namespace

std::optional<std::set<std::string>> image_functions(const Model& model, const Symbols& symbols,
                                                     std::string_view kernel, std::size_t parameter,
                                                     const IsCompiled& is_compiled) {
  ImageFlow flow{model, symbols, is_compiled};
  if (flow.follow(kernel, parameter)) {
    return std::move(flow.functions);
  }
  if (model.macros().has(syntax::paste)) {
    return std::nullopt;
  }
  flow.add_all();
  return std::move(flow.functions);
}

}  // namespace openclkit::generator
