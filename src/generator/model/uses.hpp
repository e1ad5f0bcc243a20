#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "generator/model/macro_table.hpp"

namespace openclkit::generator {

// One mention of a name. OpenCL C has no pointers to functions, so its neighbours show whether it can be one.
struct Use {
  static constexpr std::size_t none = std::string_view::npos;

  std::string_view name;
  std::size_t index = 0;     // of its token
  bool is_call = false;      // a parenthesis follows
  bool may_be_call = false;  // also as `(f)(x)`, through a macro, or as a choice of _Generic
  bool is_value = false;     // a function's name cannot stand here
  // The innermost call among whose arguments it is: the index of the token before that call's parenthesis.
  std::size_t callee = none;
  std::size_t argument = 0;
  bool is_attribute = false;  // it is within __attribute__((...))
};

// Of a declaration's tokens, or of a macro's body. Members after `.` and `->` are among them.
std::vector<Use> uses_in(const std::vector<Token>& tokens, const MacroTable& macros);

// The index of the bracket that closes the one at `open`, or the number of tokens.
std::size_t closing_bracket(const std::vector<Token>& tokens, std::size_t open);

// The items, between commas, of the list whose bracket is at `open`.
std::vector<std::vector<Token>> split_list(const std::vector<Token>& tokens, std::size_t open);

}  // namespace openclkit::generator
