#include "generator/kernel_traits.hpp"

#include <algorithm>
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
  return starts_with(option, "-U") || starts_with(option, "-I") ||
         is_one_of(option, {"-w", "-Werror", "-g", "-O0", "-O1", "-O2", "-O3"});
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

// With shared memory and such a loop, an item may wait for one in another piece of the launch.
bool allows_splitting(Effects effects) {
  constexpr Effects may_wait = effect::shared_memory | effect::unbounded_loop;
  return (effects & (effect::group | effect::launch)) == 0 && (effects & may_wait) != may_wait;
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

std::vector<KernelTraits> kernel_traits(const Model& model, const std::vector<std::string>& options,
                                        const std::vector<std::string>& runtime_macros) {
  std::set<std::string_view> names;
  for (const Function& function : model.functions()) {
    const auto is_ascii = [](char c) { return (c & 0x80) == 0; };
    if (function.is_kernel && !function.name.empty() &&
        std::all_of(function.name.begin(), function.name.end(), is_ascii)) {
      names.insert(function.name);
    }
  }
  const std::optional<std::string> option_lines = macros_of_options(options);
  const std::vector<Directive> option_directives = read_directives(option_lines.value_or(""));
  const MacroTable option_macros{{}, option_directives};
  const std::vector<std::string_view> plain_words = redefined_plain_words(model);
  std::vector<std::string_view> roots = plain_words;
  roots.insert(roots.end(), names.begin(), names.end());
  CallGraph graph{model, option_macros, runtime_macros, roots};

  const auto is_harmless = [&](std::string_view word) {
    return (graph.effects_of(word) & ~effect::private_array) == 0 &&
           (model.macros().syntax_of(word) & syntax::unbalanced) == 0;
  };
  const bool is_understood = option_lines && !option_macros.has(syntax::unbalanced) &&
                             model.is_understood() && !has_unknown_directive_at_file_scope(model) &&
                             !enables_function_pointers(model) &&
                             std::all_of(plain_words.begin(), plain_words.end(), is_harmless);
  std::vector<KernelTraits> kernels;
  for (const std::string_view name : names) {
    const Effects effects = is_understood ? graph.effects_of(name) : effect::unknown;
    kernels.push_back({std::string{name}, allows_splitting(effects), (effects & effect::group) != 0,
                       (effects & effect::private_array) != 0, is_understood && graph.has_local_array(name)});
  }
  return kernels;
}

std::vector<KernelTraits> kernel_traits(std::string_view text, const std::vector<std::string>& options,
                                        const std::vector<std::string>& runtime_macros) {
  return kernel_traits(Model{text, macros_of_options(options).value_or("")}, options, runtime_macros);
}

}  // namespace openclkit::generator
