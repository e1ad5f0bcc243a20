#pragma once

#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <type_traits>
#include <utility>

#include "openclkit/detail/arguments/argument.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

template <typename Element, std::size_t... places>
MemberList<MemberAt<Element, places * sizeof(Element)>...> elements(std::index_sequence<places...>);

// The MemberList of what braces list for a T.
template <typename T, typename Stored = typename Storage<T>::type, bool = is_generated<T>>
struct Parts {
  using type = typename openclkit_detail_members<T, T>::type;
};
template <typename T, typename Element, std::size_t count>
struct Parts<T, Element[count], false> {
  // The elements of these are declared as integers.
  static constexpr bool is_half = std::is_same_v<T, cl_half2> || std::is_same_v<T, cl_half4> ||
                                  std::is_same_v<T, cl_half8> || std::is_same_v<T, cl_half16>;
  static constexpr std::size_t listed = std::is_same_v<T, Vector3<Element>> ? 3 : count;
  using type =
      decltype(elements<std::conditional_t<is_half, Half, Element>>(std::make_index_sequence<listed>{}));
};

// Any object, as its bytes.
struct Whole {
  template <typename T>
  explicit Whole(const T& value) : bytes{&value}, size{sizeof value} {}

  const void* bytes;
  std::size_t size;
};

// A value that is given as its parts, in braces. An enum has none.
template <typename T, typename List = typename Parts<T>::type>
struct Braced : Argument {
  Braced(const T& given) : Braced{Whole{given}} {}
  explicit Braced(Whole whole) : Argument{OPENCLKIT_DETAIL_AS_BYTES, whole.bytes, whole.size} {}
};

template <typename T, typename First, std::size_t first_offset, typename... Rest, std::size_t... offsets>
class Braced<T, MemberList<MemberAt<First, first_offset>, MemberAt<Rest, offsets>...>> : public Argument {
  static constexpr bool has_one_part = sizeof...(Rest) == 0 || (std::is_union_v<T> && is_generated<T>);

 public:
  Braced(const T& given) : Braced{Whole{given}} {}
  explicit Braced(Whole whole) : Argument{OPENCLKIT_DETAIL_AS_BYTES, whole.bytes, whole.size} {}
  Braced() : Argument{OPENCLKIT_DETAIL_AS_BYTES, made_, sizeof(T)}, made_{} {}

  template <bool applies = !has_one_part, If<applies> = 0>
  Braced(const First& first, const Rest&... rest) : Braced{} {
    std::memcpy(made_, &first, sizeof first);
    (std::memcpy(made_ + offsets, &rest, sizeof rest), ...);
  }

  // A constructor from the one part would take it without braces too.
  template <bool applies = has_one_part && !std::is_array_v<First>, If<applies> = 0>
  Braced(std::initializer_list<std::conditional_t<applies, First, char>> parts) : Braced{} {
    std::memcpy(made_, parts.begin(), sizeof(First));
    if (parts.size() > 1) {
      form = OPENCLKIT_DETAIL_AS_MISTAKE;
      value.bytes = "its type takes one value in braces, and more were given";
    }
  }

 private:
  unsigned char made_[sizeof(T)];
};

// A vector, a struct or an enum.
template <typename T, typename... Others>
struct Value : Braced<T> {
  using Braced<T>::Braced;
  Value() = default;

  template <typename Given,
            If<openclkit_detail_is_mapped<T, Given>::value || stands_for_another<Given, Others...>> = 0>
  Value(const Given& given) : Braced<T>{Whole{given}} {
    this->type = other_type<Given, Others...>();
  }

  template <typename Given, If<lacks_mapping<T, Given>()> = 0>
  Value(const Given& given) : Braced<T>{Whole{given}} {
    require_mapping<T, Given>();
  }
};

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
