#pragma once

#include <cstddef>
#include <type_traits>

#include "openclkit/detail/layout.hpp"

// An image's pixel is a float, a Half or an integer of up to 32 bits; or two or four of them, as a vector
// type such as cl_float4 or as a std::array.
namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

// Unsigned integers of 8 or 16 bits, which kernels see as floats from 0 to 1.
template <typename Integers>
struct Unorm {};

// Signed integers of 8 or 16 bits, which kernels see as floats from -1 to 1.
template <typename Integers>
struct Snorm {};

// The distance from one row of the host's pixels to the next, and from one slice to the next. 0 means no gap.
struct ByteStride {
  ByteStride() = default;
  explicit ByteStride(detail::Size row_bytes, detail::Size slice_bytes = 0)
      : row{row_bytes}, slice{slice_bytes} {}

  std::size_t row = 0;
  std::size_t slice = 0;
};

namespace detail {

template <cl_uint dimensions>
struct ImagePoint {
  ImagePoint() = default;
  template <cl_uint count = dimensions, If<count == 2> = 0>
  ImagePoint(Size x, Size y) : origin{x, y, 0} {}
  template <cl_uint count = dimensions, If<count == 3> = 0>
  ImagePoint(Size x, Size y, Size z) : origin{x, y, z} {}

  std::size_t origin[3] = {};
};

template <cl_uint dimensions>
struct ImageRegion : openclkit_detail_region {
  explicit ImageRegion(const openclkit_detail_region& region) : openclkit_detail_region{region} {}
  template <cl_uint count = dimensions, If<count == 2> = 0>
  ImageRegion(Size x, Size y, Size width, Size height)
      : openclkit_detail_region{{x, y, 0}, {width, height, 1}} {}
  template <cl_uint count = dimensions, If<count == 3> = 0>
  ImageRegion(Size x, Size y, Size z, Size width, Size height, Size depth)
      : openclkit_detail_region{{x, y, z}, {width, height, depth}} {}
};

// cl_half2 and cl_half4 are types of their own, but their channels look like integers.
template <typename Pixel>
inline constexpr bool is_half_vector = std::is_same_v<Pixel, cl_half2> || std::is_same_v<Pixel, cl_half4>;

template <typename Pixel>
struct PixelFormat {
  using type = Pixel;
  using Stored = std::conditional_t<std::is_array_v<typename Storage<Pixel>::type>,
                                    typename Storage<Pixel>::type, Pixel[1]>;
  using Channel = std::remove_extent_t<Stored>;

  static constexpr std::size_t channels = std::extent_v<Stored>;
  static constexpr bool is_half = is_half_vector<Pixel> || std::is_same_v<Channel, Half>;
  static constexpr bool is_integer =
      std::is_integral_v<Channel> && !std::is_same_v<Channel, bool> && !is_half;
  static constexpr bool is_signed = std::is_signed_v<Channel> || std::is_same_v<Channel, char>;
  // OpenCL numbers each kind of integer in the order of 8, 16 and 32 bits.
  static constexpr cl_channel_type width_step = sizeof(Channel) / 2;

  static_assert(std::is_same_v<Channel, float> || is_half || (is_integer && sizeof(Channel) <= 4),
                "an image's channels are floats, openclkit::Half or integers of up to 32 bits");
  static_assert((channels == 1 || channels == 2 || channels == 4) && !std::is_same_v<Pixel, Vector3<Channel>>,
                "an image has one, two or four channels: give three a fourth");

  static constexpr cl_channel_order order = channels == 1 ? CL_R : channels == 2 ? CL_RG : CL_RGBA;
  static constexpr cl_channel_type channel_type =
      is_integer ? (is_signed ? CL_SIGNED_INT8 : CL_UNSIGNED_INT8) + width_step
      : is_half  ? CL_HALF_FLOAT
                 : CL_FLOAT;
};

template <typename Integers, bool is_signed>
struct NormalizedFormat : PixelFormat<Integers> {
  using Plain = PixelFormat<Integers>;
  static_assert(Plain::is_integer && Plain::is_signed == is_signed && sizeof(typename Plain::Channel) <= 2,
                "Unorm takes unsigned integers of 8 or 16 bits, and Snorm signed ones");
  static constexpr cl_channel_type channel_type =
      (is_signed ? CL_SNORM_INT8 : CL_UNORM_INT8) + Plain::width_step;
};

template <typename Integers>
struct PixelFormat<Unorm<Integers>> : NormalizedFormat<Integers, false> {};
template <typename Integers>
struct PixelFormat<Snorm<Integers>> : NormalizedFormat<Integers, true> {};

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
