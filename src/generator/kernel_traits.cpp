#include "generator/kernel_traits.hpp"

#include <openclkit/detail/traits.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <set>

#include "generator/model/call_graph.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// Whether it leaves the text's meaning alone. Calls in C++ for OpenCL need not show.
bool is_harmless_option(const std::string& option) {
  if (starts_with(option, "-cl-")) {
    return !starts_with(option, "-cl-std=") || option.find('+') == std::string::npos;
  }
  return is_one_of(option.substr(0, 2), {"-U", "-I", "-O", "-w", "-g"}) ||
         (starts_with(option, "-W") && option.find(',') == std::string::npos);
}

// The -D options as #define lines, or nothing if another option may change what the text means.
std::optional<std::string> macros_of_options(const std::vector<std::string>& options) {
  std::vector<std::string> definitions;
  for (std::size_t index = 0; index < options.size(); ++index) {
    std::string option = options[index];
    if (option.size() == 2 && option.find_first_of("DUI") == 1 && index + 1 < options.size()) {
      option += options[++index];
    }
    if (starts_with(option, "-D")) {
      // Drivers differ on which quotes they take away.
      const auto is_quoting = [](char c) { return c == '"' || c == '\'' || c == '\\'; };
      option.erase(std::remove_if(option.begin(), option.end(), is_quoting), option.end());
      if (option.find("/*") != std::string::npos || option.find(" -") != std::string::npos) {
        return std::nullopt;
      }
      definitions.push_back(option.substr(2));
    } else if (!is_harmless_option(option)) {
      return std::nullopt;
    }
  }
  return definition_lines(definitions);
}

// One in a function's body costs only those who call it.
bool has_unknown_directive_at_file_scope(const Model& model) {
  auto declaration = model.declarations().begin();
  for (const Directive& directive : model.directives()) {
    if (!is_unknown_directive(directive)) {
      continue;
    }
    const auto is_earlier = [&](const Declaration& other) {
      return other.block.empty() || model.offset_of(other.block) + other.block.size() < directive.begin;
    };
    declaration = std::find_if_not(declaration, model.declarations().end(), is_earlier);
    if (declaration == model.declarations().end() || directive.begin < model.offset_of(declaration->block)) {
      return true;
    }
  }
  return false;
}

bool enables_function_pointers(const Model& model) {
  const auto has_pragma = [](const Declaration& declaration) { return declaration.has(syntax::pragma); };
  return std::any_of(model.declarations().begin(), model.declarations().end(), has_pragma) &&
         model.text().find("_function_pointers") != std::string_view::npos;
}

// A text's own version would see the padding.
bool redefines_launch_functions(const Model& model, const MacroTable& option_macros) {
  const auto is_replaced = [](std::string_view name) {
    return starts_with(name, "get_global_") || name == "get_work_dim";
  };
  const auto sets_one = [&](const Directive& directive) {
    return directive.sets_macro() && is_replaced(macro_name(directive.operand)) &&
           find_built_in(macro_name(directive.operand)).kind != BuiltIn::Kind::none;
  };
  const auto defines_one = [&](const Function& function) {
    return is_replaced(function.name) && find_built_in(function.name).kind != BuiltIn::Kind::none;
  };
  return std::any_of(model.directives().begin(), model.directives().end(), sets_one) ||
         std::any_of(model.functions().begin(), model.functions().end(), defines_one) ||
         std::any_of(option_macros.all().begin(), option_macros.all().end(),
                     [&](const auto& macro) { return is_replaced(macro.first); });
}

// None if a macro may make a definition that gets no guard. `nameless` hold functions whose names do not
// show.
std::vector<std::size_t> braces_of(const Model& model, const Symbols& symbols, std::string_view name,
                                   const std::set<const Declaration*>& nameless) {
  std::vector<std::size_t> braces;
  std::set<const Declaration*> guarded;
  for (const Function* function : symbols.functions(name)) {
    braces.push_back(model.offset_of(function->head) + function->head.size());
    if (!function->declaration->has(syntax::terminator) && nameless.count(function->declaration) == 0) {
      guarded.insert(function->declaration);
    }
  }
  const std::vector<const Declaration*>& disguises = symbols.find(name).disguises;
  const bool is_whole = model.macros().find(name) == nullptr &&
                        std::all_of(disguises.begin(), disguises.end(),
                                    [&](const Declaration* one) { return guarded.count(one) != 0; });
  return is_whole ? braces : std::vector<std::size_t>{};
}

// FP_CONTRACT and its like must come first in their block, where the guard would be.
bool any_opens_with_pragma(std::string_view text, const std::vector<std::size_t>& braces) {
  for (const std::size_t brace : braces) {
    Lexer lexer{text};
    lexer.seek(brace + 1);
    for (Token token = lexer.next(); token.kind == TokenKind::directive; token = lexer.next()) {
      if (token.text.find("FP_") != std::string_view::npos ||
          token.text.find(" fp ") != std::string_view::npos) {
        return true;
      }
    }
  }
  return false;
}

bool mentions_group(std::string_view text) {
  const std::vector<std::string> stems = split(OPENCLKIT_DETAIL_GROUP_STEMS "asm __builtin __spirv ##", ' ');
  return std::any_of(stems.begin(), stems.end(), [text](const std::string& stem) {
    return std::search(text.begin(), text.end(),
                       std::boyer_moore_horspool_searcher{stem.begin(), stem.end()}) != text.end();
  });
}

std::set<std::string_view> kernel_names(const Model& model) {
  std::set<std::string_view> names;
  for (const Function& function : model.functions()) {
    if (function.is_kernel && !function.name.empty() && is_ascii(function.name)) {
      names.insert(function.name);
    }
  }
  return names;
}

std::set<const Declaration*> declarations_of_nameless(const Model& model) {
  std::set<const Declaration*> declarations;
  for (const Function& function : model.functions()) {
    if (function.name.empty()) {
      declarations.insert(function.declaration);
    }
  }
  return declarations;
}

// The runtime trusts these words in a -D option, so they must stay harmless.
std::vector<std::string_view> redefined_plain_words(const Model& model) {
  std::vector<std::string_view> words;
  for (const auto& [name, macro] : model.macros().all()) {
    if (is_plain_word(name) && macro.definitions.back().place != Directive::none) {
      words.push_back(name);
    }
  }
  for (const Function& function : model.functions()) {
    if (is_plain_word(function.name)) {
      words.push_back(function.name);
    }
  }
  return words;
}

}  // namespace

std::vector<std::size_t> ProgramTraits::braces() const {
  std::vector<std::size_t> all;
  for (const KernelTraits& kernel : kernels) {
    all.insert(all.end(), kernel.braces.begin(), kernel.braces.end());
  }
  std::sort(all.begin(), all.end());
  return all;
}

ProgramTraits program_traits(const Model& model, const std::vector<std::string>& options,
                             const std::vector<std::string>& runtime_macros) {
  const std::set<std::string_view> kernels = kernel_names(model);
  const std::set<const Declaration*> nameless = declarations_of_nameless(model);
  const std::optional<std::string> option_lines = macros_of_options(options);
  const std::vector<Directive> option_directives = read_directives(option_lines.value_or(""));
  const MacroTable option_macros{{}, option_directives};
  const std::vector<std::string_view> plain_words = redefined_plain_words(model);
  // An option may name what no kernel reaches yet. Most large texts need not be read for that.
  const std::set<std::string_view> suspects =
      mentions_group(model.text()) || mentions_group(option_lines.value_or(""))
          ? defined_names(model, option_macros)
          : std::set<std::string_view>{};
  std::vector<std::string_view> roots = plain_words;
  roots.insert(roots.end(), kernels.begin(), kernels.end());
  roots.insert(roots.end(), suspects.begin(), suspects.end());
  CallGraph graph{model, option_macros, runtime_macros, roots};

  const auto is_harmless = [&](std::string_view word) {
    return (graph.effects_of(word) & effect::group) == 0 &&
           (model.macros().syntax_of(word) & syntax::unbalanced) == 0;
  };
  const bool is_understood = option_lines && !option_macros.has(syntax::unbalanced) &&
                             model.is_understood() && !has_unknown_directive_at_file_scope(model) &&
                             !enables_function_pointers(model) &&
                             std::all_of(plain_words.begin(), plain_words.end(), is_harmless);
  const bool takes_guards = is_understood && !redefines_launch_functions(model, option_macros);
  const IndexReader index_reader{model, runtime_macros};
  const bool has_images = model.text().find("_image") != std::string_view::npos;
  ProgramTraits traits;
  for (const std::string_view name : kernels) {
    KernelTraits& kernel = traits.kernels.emplace_back();
    kernel.name = name;
    if (is_understood) {
      kernel.may_have_private_array = (graph.effects_of(name) & effect::private_array) != 0;
      kernel.has_local_array = graph.has_local_array(name);
      kernel.pixels = has_images ? pixel_needs(model, graph.symbols(), name) : PixelNeeds{};
    }
    const std::vector<std::size_t> braces =
        takes_guards ? braces_of(model, graph.symbols(), name, nameless) : std::vector<std::size_t>{};
    if (is_harmless(name) && !any_opens_with_pragma(model.text(), braces)) {
      kernel.braces = braces;
    }
    if (braces.size() == 1) {
      kernel.indexing = index_reader.read(*graph.symbols().functions(name).front());
    }
  }
  for (const std::string_view name : suspects) {
    if (kernels.count(name) == 0 && is_ascii(name) && !is_harmless(name)) {
      traits.group_names.emplace_back(name);
    }
  }
  traits.pastes = graph.pastes();
  return traits;
}

std::string with_guards(std::string_view text, const std::vector<std::size_t>& braces) {
  std::string guarded = braces.empty() ? "" : OPENCLKIT_DETAIL_ROUNDING;
  std::size_t copied = 0;
  for (const std::size_t brace : braces) {
    guarded.append(text.substr(copied, brace + 1 - copied)).append(OPENCLKIT_DETAIL_GUARD);
    copied = brace + 1;
  }
  return guarded.append(text.substr(copied));
}

}  // namespace openclkit::generator
