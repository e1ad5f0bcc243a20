#include "generator/kernel_traits.hpp"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "generator/reach/declaration_reader.hpp"
#include "generator/reach/macro_reader.hpp"
#include "generator/text.hpp"
#include "openclkit/detail/reach.h"

namespace openclkit::generator {
namespace reach {
namespace {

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
    } else if (openclkit_detail_are_plain_options(option.c_str()) == 0) {
      return std::nullopt;
    }
  }
  return definition_lines(definitions);
}

// Pasting may spell the name of any macro.
void let_pasting_unbalance(UseGraph& graph) {
  std::deque<Name>& names = graph.names();
  if (std::any_of(names.begin(), names.end(),
                  [](const Name& name) { return (name.traits & unbalanced) != 0; })) {
    for (Name& name : names) {
      name.traits |= (name.traits & pastes) != 0 ? Traits{unbalanced} : 0;
    }
  }
}

// The names that some others lead to outside braces, themselves among them.
class Expansion {
 public:
  void add(Name* first) {
    std::size_t next = names_.size();
    insert(first);
    for (; next < names_.size(); ++next) {
      for (Name* inner : names_[next]->outer_names) {
        insert(inner);
      }
    }
  }

  // Whether pasting these, and the numbers and types that a program may define, can spell the name.
  bool may_spell(std::string_view name) const {
    const auto is_piece = [this](std::string_view piece) {
      return spellings_.count(piece) != 0 || openclkit_detail_is_plain_word(piece.data(), piece.size()) != 0;
    };
    bool may_start = false;
    bool may_end = false;
    for (std::size_t length = 1; length <= name.size(); ++length) {
      const std::string_view end = name.substr(name.size() - length);
      may_start = may_start || is_piece(name.substr(0, length));
      may_end = may_end || is_piece(end) || (end[0] >= '0' && end[0] <= '9');
    }
    return may_start && may_end;
  }

  const std::vector<Name*>& names() const { return names_; }
  Traits traits() const { return traits_; }

 private:
  void insert(Name* name) {
    if (spellings_.insert(name->text).second) {
      names_.push_back(name);
      traits_ |= name->is_macro ? name->traits : 0;
    }
  }

  std::vector<Name*> names_;
  std::unordered_set<std::string_view> spellings_;
  Traits traits_ = 0;
};

// To count every hidden name would tie kernels together through the names of their parameters. What is a
// macro in one branch, or further down, may be a function here.
bool may_be_redefined(const Name& name) {
  return name.has_body || (name.role == Role::function && name.text != "get_global_id") ||
         (name.is_macro && name.is_called && !name.is_specifier);
}

void define_hidden_names(const std::vector<HiddenNames>& declarations, UseGraph& graph) {
  Expansion pasted;
  for (const HiddenNames& hidden : declarations) {
    Expansion expansion;
    for (Name* name : hidden.names) {
      expansion.add(name);
    }
    const bool may_name_types = (expansion.traits() & says_typedef) != 0;
    for (Name* name : expansion.names()) {
      if (may_be_redefined(*name) || (may_name_types && name->role == Role::unknown && !name->is_macro)) {
        hidden.definition->defined.push_back(name);
      }
      if ((expansion.traits() & pastes) != 0) {
        pasted.add(name);
      }
    }
  }
  for (std::size_t known = 0; known != pasted.names().size();) {
    known = pasted.names().size();
    for (Name& name : graph.names()) {
      if ((name.is_macro || may_be_redefined(name)) && pasted.may_spell(name.text)) {
        pasted.add(&name);
      }
    }
  }
  for (Name* name : pasted.names()) {
    name->traits |= may_be_redefined(*name) ? Traits{tells} : 0;
  }
}

bool may_be_a_drivers_function(const Name& name) {
  if (name.role != Role::unknown) {
    return false;
  }
  const bool has_lower_case =
      std::any_of(name.text.begin(), name.text.end(), [](char c) { return c >= 'a' && c <= 'z'; });
  if (name.is_macro || name.has_body) {
    return has_lower_case && (name.is_called || !name.is_macro) && is_reserved_for_drivers(name.text);
  }
  return name.is_called || (has_lower_case && (!name.is_value || starts_with(name.text, "__")));
}

bool can_tell(const Name& name) {
  return (name.traits & tells) != 0 || (name.traits & (shares | repeats)) == (shares | repeats);
}

// The runtime trusts these words in a -D option.
bool has_redefined_plain_word(UseGraph& graph) {
  return std::any_of(graph.names().begin(), graph.names().end(), [](const Name& name) {
    return (name.traits & (tells | shares | repeats | unbalanced)) != 0 && (name.is_macro || name.has_body) &&
           openclkit_detail_is_plain_word(name.text.data(), name.text.size()) != 0;
  });
}

}  // namespace
}  // namespace reach

std::vector<KernelTraits> kernel_traits(std::string_view text, const std::vector<std::string>& options,
                                        const std::vector<std::string>& runtime_macros) {
  const std::optional<std::string> option_macros = reach::macros_of_options(options);
  reach::UseGraph graph;
  for (const std::string& macro : runtime_macros) {
    graph.name(macro).is_macro = true;
  }
  reach::read_macros(option_macros.value_or(""), graph);
  reach::read_macros(text, graph);
  graph.spread_traits();
  reach::let_pasting_unbalance(graph);

  const reach::Declarations declarations = reach::read_declarations(text, graph);
  reach::define_hidden_names(declarations.hidden, graph);
  for (reach::Name& name : graph.names()) {
    name.traits |= reach::may_be_a_drivers_function(name) ? reach::Traits{reach::tells} : 0;
  }
  graph.spread_traits();
  // The trigraph is a backslash, even in a comment or a string. The extensions allow calls that show no name.
  const auto is_misread = [](const reach::Name& name) { return reach::has_wide_blank(name.text); };
  const bool is_understood = option_macros && text.find("?\?/") == std::string_view::npos &&
                             text.find("_function_pointers") == std::string_view::npos &&
                             declarations.are_understood && !reach::has_redefined_plain_word(graph) &&
                             std::none_of(graph.names().begin(), graph.names().end(), is_misread);

  std::vector<KernelTraits> kernels;
  for (const reach::Name& name : graph.names()) {
    const bool is_ascii =
        std::all_of(name.text.begin(), name.text.end(), [](char c) { return (c & 0x80) == 0; });
    if (name.is_kernel && is_ascii) {
      kernels.push_back({std::string{name.text}, is_understood && !reach::can_tell(name)});
    }
  }
  std::sort(kernels.begin(), kernels.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  return kernels;
}

}  // namespace openclkit::generator
