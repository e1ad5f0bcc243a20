#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>

#include "openclkit/detail/arguments/memory.hpp"
#include "openclkit/detail/arguments/numbers.hpp"
#include "openclkit/detail/arguments/values.hpp"

// What the class in a generated header is made with.
namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

// As a std::string, it would also take the braces that are meant for a Source or for Definitions.
struct Options {
  Options() = default;
  Options(const char* start, std::size_t length) : text{start, length} {}
  template <typename Text, If<std::is_convertible_v<const Text&, std::string>> = 0>
  Options(const Text& given) : text(given) {}

  std::string text;
};

// Beside Definitions, only empty braces are options: {"relu", 16} is not a text and its length.
struct NoOptions {};

template <typename T>
inline constexpr bool is_options = std::is_convertible_v<const T&, std::string>;

// Whether a member of Definitions can take the number. Only a floating-point one may round it.
template <typename Member, typename Number>
bool can_hold(Number number) {
  if constexpr (std::is_floating_point_v<Member>) {
    const long double size =
        number < Number{} ? -static_cast<long double>(number) : static_cast<long double>(number);
    return !(size > static_cast<long double>((std::numeric_limits<Member>::max)()) &&
             size <= (std::numeric_limits<long double>::max)());
  } else if constexpr (std::is_floating_point_v<Number>) {
    return false;
  } else {
    const auto kept = +static_cast<Member>(number);
    return static_cast<Number>(kept) == number && (kept > 0) == (number > 0);
  }
}

// Sets the member if `wanted` is its name, and returns whether it is.
template <typename Member, typename Given>
bool set_definition(std::string_view wanted, const char* name, Member& member, const Given& given) {
  constexpr bool is_text = std::is_same_v<Member, std::string>;
  if (wanted != name) {
    return false;
  }
  if constexpr (is_text && std::is_assignable_v<std::string&, const Given&> &&
                !std::is_convertible_v<const Given&, double>) {
    member = given;
    return true;
  } else if constexpr (!is_text && std::is_convertible_v<const Given&, double>) {
    if (can_hold<Member>(+given)) {
      member = static_cast<Member>(+given);
      return true;
    }
  }
  fail(CL_INVALID_VALUE, "Definitions::set", "%s takes %s, as its default in RUNTIME_DEFINITIONS does", name,
       is_text                            ? "text"
       : std::is_floating_point_v<Member> ? "a number within its type's range"
                                          : "an integer within its type's range");
}

[[noreturn]] inline void no_such_definition(std::string_view wanted, const char* names) {
  fail(CL_INVALID_VALUE, "Definitions::set", "\"%s\" is none of the run-time definitions, which are %s",
       std::string{wanted}.c_str(), names);
}

template <typename T>
inline constexpr bool is_built_program = std::is_base_of_v<cl::Program, T> || std::is_same_v<T, cl_program>;
template <typename T>
inline constexpr bool is_built_program<AsIs<T>> = is_built_program<T>;

// The one of the given types that is the same integer as T, or else T.
template <typename T, typename... Spellings>
struct FirstSpelling {
  using type = T;
};
template <typename T, typename First, typename... Rest>
struct FirstSpelling<T, First, Rest...> {
  using type =
      std::conditional_t<is_same_integer<First, T>(), First, typename FirstSpelling<T, Rest...>::type>;
};

// How a variant's template argument is written: `long long` and `char` have other names there.
template <typename T>
using Spelling =
    typename FirstSpelling<T, std::int8_t, std::int32_t, std::uint32_t, std::int64_t, std::uint64_t>::type;

template <typename... Types>
inline constexpr bool has_other_spelling = (!std::is_same_v<Types, Spelling<Types>> || ...);

// Spares a type that has no variant a second error.
struct NoVariant {
  template <typename... Arguments>
  explicit NoVariant(const Arguments&...) {}
};

template <typename Respelled, typename... Types>
using VariantBase = std::conditional_t<has_other_spelling<Types...>, Respelled, NoVariant>;

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
