#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>

#include "openclkit/detail/arguments/memory.hpp"
#include "openclkit/detail/arguments/numbers.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

// The runtime's number for a scalar or a vector. 0 for any other type.
template <typename T>
constexpr int builtin_type() {
  using Stored = typename Storage<T>::type;
  if constexpr (std::is_array_v<Stored> && !std::is_array_v<T>) {
    constexpr int element = builtin_type<std::remove_extent_t<Stored>>();
    constexpr int lanes = std::extent_v<Stored>;
    constexpr bool is_vector = element % 6 == 1 && (lanes <= 4 || lanes == 8 || lanes == 16);
    return is_vector ? OPENCLKIT_DETAIL_VECTOR(element / 6, lanes) : 0;
  } else if constexpr (std::is_same_v<T, Half>) {
    return OPENCLKIT_DETAIL_TYPE(HALF, 1);
  } else if constexpr (std::is_integral_v<T> && sizeof(T) <= sizeof(cl_long)) {
    constexpr int is_unsigned = !std::is_signed_v<T> && !std::is_same_v<T, char>;
    return OPENCLKIT_DETAIL_VECTOR((sizeof(T) == 8 ? 3 : int{sizeof(T) / 2}) * 2 + is_unsigned, 1);
  } else if constexpr (std::is_floating_point_v<T>) {
    return sizeof(T) == sizeof(float) ? OPENCLKIT_DETAIL_TYPE(FLOAT, 1) : OPENCLKIT_DETAIL_TYPE(DOUBLE, 1);
  } else {
    return 0;
  }
}

// That of a complex number's two parts. 0 for any other type.
template <typename T, typename = void>
inline constexpr int part_type = 0;
template <typename T>
inline constexpr int
    part_type<T, std::enable_if_t<std::is_floating_point_v<decltype(std::declval<T>().imag())> &&
                                  sizeof(T) == 2 * sizeof(std::declval<T>().imag())>> =
        builtin_type<decltype(std::declval<T>().imag())>();

template <typename T>
inline constexpr openclkit_detail_host_type host_type{sizeof(T),
                                                      builtin_type<T>(),
                                                      0,
                                                      part_type<T>,
                                                      openclkit_detail_members<T, T>::name,
                                                      openclkit_detail_members<T, T>::layout};

template <typename T>
openclkit_detail_argument of_type(openclkit_detail_argument argument) {
  argument.type = &host_type<T>;
  return argument;
}

template <typename T>
openclkit_detail_argument by_name(const Buffer<T>& buffer) {
  return of_type<T>(Pointer<T>{buffer});
}

template <typename Pixel>
openclkit_detail_argument by_name(const Image2D<Pixel>& image) {
  return Image<cl::Image2D>{image};
}

template <typename Pixel>
openclkit_detail_argument by_name(const Image3D<Pixel>& image) {
  return Image<cl::Image3D>{image};
}

template <typename T>
openclkit_detail_argument by_name(const Local<T>& local) {
  return of_type<T>(LocalPointer<T>{local});
}

template <typename T>
openclkit_detail_argument bytes_by_name(const T& value) {
  static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> && !std::is_array_v<T>,
                "a kernel cannot reach host memory: put the data in an openclkit::Buffer");
  return of_type<T>(Argument{OPENCLKIT_DETAIL_AS_BYTES, &value, sizeof(T)});
}

template <typename T>
openclkit_detail_argument by_name(const AsIs<T>& as_is) {
  return bytes_by_name(as_is.value);
}

template <typename T>
openclkit_detail_argument by_name(const Svm<T>& shared) {
  if constexpr (std::is_void_v<T>) {
    return Pointer<void>{shared};
  } else {
    return of_type<T>(Pointer<T>{shared});
  }
}

template <typename T>
openclkit_detail_argument by_name(const T& value) {
  if constexpr (std::is_base_of_v<cl::Memory, T>) {
    return RawMemory{value()};
  } else if constexpr (std::is_same_v<T, cl_mem> || std::is_null_pointer_v<T>) {
    return RawMemory{value};
  } else if constexpr (std::is_same_v<T, cl::LocalSpaceArg>) {
    return LocalPointer<void>{value};
  } else if constexpr (std::is_same_v<T, cl::Sampler> || std::is_same_v<T, cl_sampler>) {
    return Sampler{value};
  } else if constexpr (std::is_enum_v<T>) {
    return by_name(static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, Half>) {
    return of_type<T>(Number{value});
  } else {
    return bytes_by_name(value);
  }
}

}  // namespace detail

// Launches a kernel by name. Numbers are converted to the parameters' types, and other arguments checked
// against them. The first launch of a kernel with a typedef or a struct may cost a build.
template <typename... Arguments>
void launch(const Program& program, std::string_view name, const Range& range,
            const Arguments&... arguments) {
  const openclkit_detail_argument list[] = {detail::by_name(arguments)..., {}};
  detail::launch_kernel(program, 0, name.empty() ? "" : name.data(), name.size(), range, list,
                        sizeof...(arguments));
}

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
