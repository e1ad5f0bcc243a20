#pragma once

#include <string_view>

namespace openclkit::generator {

// What a kernel may do or learn by using a name.
using Effects = unsigned;
namespace effect {
constexpr Effects group = 1U << 0;          // uses its work-group: barriers, local memory, ids and sizes
constexpr Effects private_array = 1U << 1;  // declares an array or a struct in private memory
constexpr Effects unknown = ~0U;
}  // namespace effect

struct BuiltIn {
  enum class Kind { none, keyword, specifier, attribute, function };

  Kind kind = Kind::none;  // a specifier is a type or a qualifier, with which a declaration may start
  Effects effects = 0;

  bool is_reserved() const { return kind == Kind::keyword || kind == Kind::specifier; }
};

// What OpenCL C means by the name.
BuiltIn find_built_in(std::string_view name);

// Whether a function of this name may be a driver's own, even if the text has one to fall back on.
bool is_reserved_for_drivers(std::string_view name);

}  // namespace openclkit::generator
