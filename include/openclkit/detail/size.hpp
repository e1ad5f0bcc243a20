#pragma once

#include <cstddef>
#include <type_traits>

#include "openclkit/error.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

template <bool condition>
using If = std::enable_if_t<condition, int>;

// Lets a static_assert fail only where its template is used.
template <typename...>
inline constexpr bool never = false;

// A count or an offset given as any integer type. A negative one throws instead of wrapping round.
class Size {
 public:
  template <typename Integer, If<std::is_integral_v<Integer> && !std::is_same_v<Integer, bool>> = 0>
  Size(Integer number) : value_{static_cast<std::size_t>(number)} {
    if constexpr (std::is_signed_v<Integer>) {
      if (number < 0) {
        fail(CL_INVALID_VALUE, "A size or an offset", "%lld is negative", static_cast<long long>(number));
      }
    }
    if constexpr (sizeof(Integer) > sizeof(std::size_t)) {
      if (static_cast<Integer>(value_) != number) {
        fail(CL_INVALID_VALUE, "A size or an offset", "%llu does not fit this program's size_t",
             static_cast<unsigned long long>(number));
      }
    }
  }

  operator std::size_t() const noexcept { return value_; }

 private:
  std::size_t value_;
};

inline std::size_t checked_index(const char* what, std::size_t index, std::size_t size) {
  if (index >= size) {
    fail(CL_INVALID_VALUE, what, "index %zu is past the %zu elements", index, size);
  }
  return index;
}

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
