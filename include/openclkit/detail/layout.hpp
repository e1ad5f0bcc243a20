#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "openclkit/kernel_types.hpp"

// These two are specialised with users' type names, which a namespace of ours could hide.

template <typename Kernel, typename Host>
struct openclkit_detail_is_mapped : std::false_type {};

// The MemberList of Host's counterparts to the members of the struct Kernel.
template <typename Kernel, typename Host>
struct openclkit_detail_members {
  using type = void;
  // Of a generated struct, as in openclkit_detail_named_type.
  static constexpr const char* name = nullptr;
  static constexpr const char* layout = nullptr;
};

// Which host types may stand for which of a kernel's.
namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

template <typename Type, std::size_t offset>
struct MemberAt {};

template <typename... Members>
struct MemberList {};

// Which of long and long long is int64_t differs between systems, and plain char is text on all of them.
template <typename Kernel, typename Host>
constexpr bool is_same_integer() {
  if constexpr (std::is_integral_v<Kernel> && std::is_integral_v<Host> && !std::is_same_v<Host, bool>) {
    const bool host_is_signed = std::is_signed_v<Host> || std::is_same_v<Host, char>;
    return sizeof(Kernel) == sizeof(Host) && std::is_signed_v<Kernel> == host_is_signed;
  } else {
    return false;
  }
}

template <typename Kernel, typename Host>
inline constexpr bool stands_for = std::is_same_v<Kernel, Host> || is_same_integer<Kernel, Host>() ||
                                   openclkit_detail_is_mapped<Kernel, Host>::value;

// How a type lies in memory: each kind of vector is an array.
template <typename T, typename = void>
struct Storage {
  using type = T;
};
template <typename T>
struct Storage<T, std::enable_if_t<std::is_union_v<T> && sizeof(T::s) == sizeof(T)>> {
  using type = decltype(T::s);
};
template <typename T, std::size_t count>
struct Storage<std::array<T, count>> {
  using type = T[count];
};
template <typename T>
struct Storage<Vector3<T>> {
  using type = T[4];
};
template <>
struct Storage<Half> {
  using type = std::uint16_t;
};

template <typename Kernel, typename Host>
constexpr bool is_stored_alike() {
  using KernelStorage = typename Storage<Kernel>::type;
  using HostStorage = typename Storage<std::remove_cv_t<Host>>::type;
  if constexpr (stands_for<Kernel, std::remove_cv_t<Host>>) {
    return true;
  } else if constexpr (std::is_array_v<KernelStorage> && std::is_array_v<HostStorage>) {
    using Element = std::remove_extent_t<KernelStorage>;
    constexpr bool without_padding =
        std::is_same_v<Kernel, Vector3<Element>> && std::extent_v<HostStorage> == 3;
    return (without_padding ||
            std::extent_v<KernelStorage> ==
                std::extent_v<HostStorage>)&&is_stored_alike<Element, std::remove_extent_t<HostStorage>>();
  } else if constexpr (std::is_enum_v<Kernel>) {
    return sizeof(Kernel) == sizeof(Host) && (std::is_enum_v<Host> || std::is_integral_v<Host>);
  } else {
    return stands_for<KernelStorage, HostStorage>;
  }
}

// A failure shows both types and offsets in the compiler's notes.
template <typename Kernel, std::size_t kernel_offset, typename Host, std::size_t host_offset>
constexpr bool check_member(MemberAt<Kernel, kernel_offset>, MemberAt<Host, host_offset>) {
  static_assert(kernel_offset == host_offset, "a member lies at another offset than in the kernel's struct");
  static_assert(is_stored_alike<Kernel, Host>(),
                "a member has another type than in the kernel's struct; if it is a class, map that first");
  return true;
}

template <typename... Kernel, typename... Host>
constexpr bool check_members(MemberList<Kernel...>, MemberList<Host...>) {
  static_assert(sizeof...(Kernel) == sizeof...(Host), "list a member for each one of the kernel's struct");
  if constexpr (sizeof...(Kernel) == sizeof...(Host)) {
    return (check_member(Kernel{}, Host{}) && ...);
  } else {
    return false;
  }
}

template <typename Kernel, typename Host>
constexpr bool check_layout() {
  using KernelMembers = typename openclkit_detail_members<Kernel, Kernel>::type;
  using HostMembers = typename openclkit_detail_members<Kernel, Host>::type;
  static_assert(std::is_trivially_copyable_v<Host>,
                "a mapped type is copied as bytes: it must be trivially copyable");
  static_assert(sizeof(Kernel) == sizeof(Host), "the mapped type has another size than the kernel's");
  if constexpr (!std::is_void_v<KernelMembers>) {
    return check_members(KernelMembers{}, HostMembers{});
  } else {
    static_assert(std::is_void_v<HostMembers>, "only a kernel's struct has members: use OPENCLKIT_MAP_TYPE");
    return true;
  }
}

template <typename Kernel, typename Host>
struct CheckedLayout : std::bool_constant<check_layout<Kernel, Host>()> {};

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
