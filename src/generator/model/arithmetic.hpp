#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "generator/model/types.hpp"

// OpenCL C's arithmetic on scalars. What has no defined result throws Unreadable.
namespace openclkit::generator {

struct Constant {
  const Type* type = builtin_type("int");  // a built-in scalar
  std::uint64_t bits = 0;                  // of an integer, extended to 64 as its type requires
  double real = 0;                         // of a float or a double
  bool is_known = true;                    // only the condition of an #if can have a value that is not

  bool is_floating() const { return type->name == "float" || type->name == "double"; }
  bool is_unsigned() const { return type->name.front() == 'u'; }
  bool is_true() const { return is_floating() ? real != 0 : bits != 0; }
  std::int64_t value() const { return static_cast<std::int64_t>(bits); }
};

Constant from_literal(std::string_view text);

// A literal of a finite value, which C, C++ and OpenCL C read alike but for the suffix of a 64-bit integer.
std::string to_literal(const Constant& constant, const char* long_suffix);

Constant cast(const Type& type, const Constant& operand);
const Type& common_type(const Constant& left, const Constant& right);
Constant apply_unary(std::string_view operation, const Constant& operand);
Constant apply_binary(std::string_view operation, const Constant& left, const Constant& right);

}  // namespace openclkit::generator
