#pragma once

#include <bitset>
#include <cstddef>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "generator/model/directive.hpp"

namespace openclkit::generator {

// What a keyword, a macro's expansion or a declaration has in it that bears on the text's structure.
using Syntax = unsigned;
namespace syntax {
constexpr Syntax kernel = 1U << 0;       // that keyword
constexpr Syntax tag = 1U << 1;          // struct, union or enum
constexpr Syntax type_alias = 1U << 2;   // typedef or using
constexpr Syntax pragma = 1U << 3;       // _Pragma
constexpr Syntax terminator = 1U << 4;   // ; or }
constexpr Syntax unbalanced = 1U << 5;   // a bracket with no partner, so the ends of things cannot be seen
constexpr Syntax paste = 1U << 6;        // ##
constexpr Syntax macro = 1U << 7;        // the use of one
constexpr Syntax conditional = 1U << 8;  // #if and its like
constexpr Syntax function = 1U << 9;     // the definition of one
constexpr Syntax members = 1U << 10;     // those of a struct, a union or an enum
constexpr Syntax irregular = 1U << 11;   // more than `specifiers name(parameters) {body}`
}  // namespace syntax

Syntax syntax_of_keyword(std::string_view word);
bool is_attribute_keyword(std::string_view word);

// Every definition of every macro, in whichever branch. It refers to the directives.
class MacroTable {
 public:
  struct Definition : MacroDefinition {
    std::size_t place;  // of its directive; none for one from outside the text
  };
  struct Macro {
    std::vector<Definition> definitions;
    Syntax syntax = 0;  // of all that it may expand to
  };

  MacroTable(const std::vector<Directive>& external, const std::vector<Directive>& directives);

  // Null if nothing defines it.
  const Macro* find(std::string_view name) const {
    const auto found = may_be_known_[filter_bit(name)] ? macros_.find(name) : macros_.end();
    return found != macros_.end() ? &found->second : nullptr;
  }
  const std::unordered_map<std::string_view, Macro>& all() const { return macros_; }

  // The definitions that its expansion may go through, its own first.
  std::vector<const Definition*> expansion_of(std::string_view name) const;

  // Of a keyword or a macro.
  Syntax syntax_of(std::string_view name) const {
    return may_be_known_[filter_bit(name)] ? look_up_syntax(name) : 0;
  }
  // Whether any macro has any of this.
  bool has(Syntax wanted) const { return (syntax_ & wanted) != 0; }

 private:
  static constexpr std::size_t filter_size = 1 << 16;

  static std::size_t filter_bit(std::string_view name) {
    const auto byte = [](char c) { return static_cast<unsigned char>(c); };
    return name.empty() ? 0
                        : (byte(name.front()) * 509U + byte(name.back()) * 67U + name.size()) % filter_size;
  }

  void add(const std::vector<Directive>& directives, bool is_external);
  void propagate_syntax();
  Syntax look_up_syntax(std::string_view name) const;

  std::unordered_map<std::string_view, Macro> macros_;
  std::bitset<filter_size> may_be_known_;  // as a keyword or a macro; it spares most names any search
  Syntax syntax_ = 0;
};

}  // namespace openclkit::generator
