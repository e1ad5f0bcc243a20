#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "generator/lexer.hpp"

namespace openclkit::generator {

struct Directive {
  static constexpr std::size_t none = std::string_view::npos;

  enum class Kind {
    if_,  // also #ifdef and #ifndef
    elif,
    else_,
    endif,
    define,
    undef,
    include,
    include_next,
    line,
    pragma,
    once,
    pop_macro,  // the operand is the macro's name
    other,
    // Flattening adds these for what else it must act on.
    may_be_once,    // if macros make a _Pragma of it
    may_pop_macro,  // at any place from here on
    replaced,       // by its operand
    refused,        // the operand says why one text cannot mean the same
    refused_in_header,
  };

  Kind kind = Kind::other;
  std::string operand;    // on one line, with a space for each comment. "#ifdef X" has "defined X"
  std::size_t begin = 0;  // of its whole lines
  std::size_t end = 0;
  std::size_t line = 0;
  std::size_t next_line = 0;
  std::string name = {};  // as it is written: "ifdef"
  // These are places in the list. A branch is known by the #if, #elif or #else that starts it.
  std::size_t branch = none;      // the innermost one that holds it, or that it ends
  std::size_t branch_end = none;  // the directive that ends the one that it starts

  bool has_condition() const { return kind == Kind::if_ || kind == Kind::elif; }
  bool starts_branch() const { return has_condition() || kind == Kind::else_; }
  bool is_conditional() const { return starts_branch() || kind == Kind::endif; }
  bool ends_branch() const { return is_conditional() && kind != Kind::if_; }
  bool sets_macro() const { return kind == Kind::define || kind == Kind::undef; }
};

// All of them, in every branch. The lexer is of that text, and can then be asked about its faults.
std::vector<Directive> read_directives(std::string_view text, Lexer& lexer);
std::vector<Directive> read_directives(std::string_view text);

// The branch that holds the text after this directive.
std::size_t branch_after(const std::vector<Directive>& directives, std::size_t place);

// The name that the operand of a #define or an #undef starts with.
std::string_view macro_name(std::string_view operand);

// Refers to the operand of a #define.
struct MacroDefinition {
  explicit MacroDefinition(std::string_view operand);

  bool is_parameter(std::string_view word) const;
  // The identifiers of the body, but for the parameters.
  std::vector<std::string_view> free_names() const;
  bool pastes() const;

  std::string_view name;
  bool has_parameters = false;
  bool is_variadic = false;
  std::vector<std::string_view> parameters;  // "..." is __VA_ARGS__
  std::vector<Token> body;
};

}  // namespace openclkit::generator
