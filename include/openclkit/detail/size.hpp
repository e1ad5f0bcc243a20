#pragma once

#include <cstddef>
#include <string>
#include <type_traits>

#include "openclkit/error.hpp"

namespace openclkit::detail {

// A count or an offset given as any integer type. A negative one throws instead of wrapping round.
class Size {
 public:
  template <typename Integer,
            std::enable_if_t<std::is_integral_v<Integer> && !std::is_same_v<Integer, bool>, int> = 0>
  Size(Integer number) : value_{static_cast<std::size_t>(number)} {
    if constexpr (std::is_signed_v<Integer>) {
      if (number < 0) {
        refuse(std::to_string(number), "is negative");
      }
    }
    if constexpr (sizeof(Integer) > sizeof(std::size_t)) {
      if (static_cast<Integer>(value_) != number) {
        refuse(std::to_string(number), "does not fit this program's size_t");
      }
    }
  }

  operator std::size_t() const noexcept { return value_; }

 private:
  [[noreturn]] static void refuse(const std::string& number, const char* reason) {
    throw Error{CL_INVALID_VALUE, "The size or offset " + number + " " + reason + " (CL_INVALID_VALUE)"};
  }

  std::size_t value_;
};

}  // namespace openclkit::detail
