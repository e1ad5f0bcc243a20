#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "openclkit/detail/scalars.h"

namespace openclkit::generator {

// One of OpenCL C's number types.
struct ScalarType {
  std::string_view name;
  char kind;  // 'i', 'u' or 'f'
  std::size_t size;

  bool is_float() const { return kind == 'f'; }
  bool operator==(const ScalarType& other) const { return name == other.name; }
  bool operator!=(const ScalarType& other) const { return name != other.name; }
};

#define OPENCLKIT_KIND_SIGNED 'i'
#define OPENCLKIT_KIND_UNSIGNED 'u'
#define OPENCLKIT_KIND_FLOATING 'f'
#define OPENCLKIT_SCALAR_ROW(name, NAME, bytes, kind) ScalarType{#name, OPENCLKIT_KIND_##kind, bytes},
inline constexpr std::array scalar_types{OPENCLKIT_DETAIL_SCALARS(OPENCLKIT_SCALAR_ROW)};
#undef OPENCLKIT_SCALAR_ROW
#undef OPENCLKIT_KIND_FLOATING
#undef OPENCLKIT_KIND_UNSIGNED
#undef OPENCLKIT_KIND_SIGNED

// Null if there is none of this name.
constexpr const ScalarType* find_scalar(std::string_view name) {
  for (const ScalarType& scalar : scalar_types) {
    if (scalar.name == name) {
      return &scalar;
    }
  }
  return nullptr;
}

}  // namespace openclkit::generator
