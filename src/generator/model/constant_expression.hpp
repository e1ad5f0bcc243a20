#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "generator/model/arithmetic.hpp"
#include "generator/model/token_cursor.hpp"
#include "generator/model/types.hpp"

namespace openclkit::generator {

// What the names and literals of an expression mean.
struct ConstantScope {
  std::map<std::string, std::int64_t, std::less<>> enumerators;
  std::function<const Type*(TokenCursor)> read_type_name;  // null if the tokens do not begin with a type
  bool literals_are_single = false;                        // as -cl-single-precision-constant makes them
  bool is_condition = false;  // of an #if: integers have 64 bits, and any name is an unknown value
};

// Computes all the tokens as a device would. Throws Unreadable.
Constant evaluate_constant(TokenCursor tokens, const ConstantScope& scope);

// The same, for what must be an integer.
std::int64_t evaluate(TokenCursor tokens, const ConstantScope& scope);

}  // namespace openclkit::generator
