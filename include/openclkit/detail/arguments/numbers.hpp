#pragma once

#include <type_traits>
#include <utility>

#include "openclkit/detail/arguments/argument.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

template <typename Given>
using Promoted = decltype(+std::declval<const Given&>());

// Any number. The runtime converts it to the parameter's type, and refuses one that does not fit.
struct Number : Argument {
  template <typename Given>
  explicit Number(const Given& given) : Argument{OPENCLKIT_DETAIL_AS_DOUBLE} {
    using Type = Promoted<Given>;
    static_assert(std::is_floating_point_v<Type> || sizeof(Type) <= sizeof(cl_long),
                  "OpenCL C has no integer this wide: cast it");
    if constexpr (std::is_same_v<Type, float>) {
      form = OPENCLKIT_DETAIL_AS_FLOAT;
      value.as_float = +given;
    } else if constexpr (std::is_floating_point_v<Type>) {
      value.as_double = static_cast<double>(+given);
    } else if constexpr (std::is_signed_v<Type>) {
      form = OPENCLKIT_DETAIL_AS_SIGNED;
      value.as_signed = +given;
    } else {
      form = OPENCLKIT_DETAIL_AS_UNSIGNED;
      value.as_unsigned = +given;
    }
  }

  Number(const void* mapped, std::size_t its_size) : Argument{OPENCLKIT_DETAIL_AS_BYTES, mapped, its_size} {}
};

template <typename T, typename Given>
using IfNumber = If<std::is_arithmetic_v<Promoted<Given>> && !openclkit_detail_is_mapped<T, Given>::value>;

// A launcher's half, float or double. The caller converts a plain number, and so gets the compiler's
// warnings.
template <typename T>
struct Floating : Number {
  Floating(std::conditional_t<std::is_same_v<T, Half>, float, T> number) : Number{number} {}

  template <typename Given, IfNumber<T, Given> = 0, If<!std::is_arithmetic_v<Given>> = 0>
  Floating(const Given& given) : Number{given} {}

  template <typename Given, If<openclkit_detail_is_mapped<T, Given>::value> = 0>
  Floating(const Given& given) : Number{&given, sizeof(T)} {}
};

// A launcher's integer. The caller must not convert the number, or one that does not fit would pass unseen.
template <typename T>
struct Integer : Number {
  template <typename Given, IfNumber<T, Given> = 0>
  Integer(const Given& given) : Number{given} {
    static_assert(!std::is_floating_point_v<Promoted<Given>>,
                  "a floating-point argument for an integer parameter: check the order of the arguments, or "
                  "write static_cast<int>(number)");
  }

  template <typename Given, If<openclkit_detail_is_mapped<T, Given>::value> = 0>
  Integer(const Given& given) : Number{&given, sizeof(T)} {}
};

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
