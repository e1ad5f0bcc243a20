#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "generator/signatures/token_cursor.hpp"
#include "generator/signatures/types.hpp"

namespace openclkit::generator {

// The names that an array's length or an enumerator's value may use.
struct ConstantScope {
  std::map<std::string, std::int64_t, std::less<>> enumerators;
  std::function<const Type*(TokenCursor)> read_type_name;  // null if the tokens do not begin with a type
};

// Computes all the tokens as an integer constant, with OpenCL C's widths. Throws Unreadable.
std::int64_t evaluate(TokenCursor tokens, const ConstantScope& scope);

}  // namespace openclkit::generator
