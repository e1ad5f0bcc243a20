#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "openclkit/buffer.hpp"
#include "openclkit/pixels.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

template <cl_uint dimensions>
using NativeImage = std::conditional_t<dimensions == 2, cl::Image2D, cl::Image3D>;

// What Image2D and Image3D share. Operations are checked and ordered as a Buffer's are. On the host, pixels
// lie row after row; an `Element` is a pixel or one channel of it.
template <typename Pixel, cl_uint dimensions>
class BasicImage {
  using Format = PixelFormat<Pixel>;
  using Native = NativeImage<dimensions>;

 public:
  using value_type = typename Format::type;
  using Point = ImagePoint<dimensions>;
  using Region = ImageRegion<dimensions>;

  BasicImage() = default;

  BasicImage(BasicImage&& other) noexcept
      : view_{std::exchange(other.view_, {})}, owned_{std::exchange(other.owned_, {})} {}
  BasicImage& operator=(BasicImage&& other) noexcept {
    // Assigning over the old one would let go of its context before its memory.
    const Owned old = std::exchange(owned_, std::exchange(other.owned_, {}));
    view_ = std::exchange(other.view_, {});
    return *this;
  }

  std::size_t width() const noexcept { return view_.whole.sizes[0]; }
  std::size_t height() const noexcept { return view_.whole.sizes[1]; }
  // In pixels.
  std::size_t size() const noexcept { return view_.pixels.count; }

  const Native& image() const noexcept { return owned_.handle; }
  cl_context context() const noexcept { return owned_.opencl_context; }

  template <typename Element = value_type>
  std::vector<Element> read(const Region& region) const {
    call(runtime().check_region, &view_, "Reading an image", &region);
    std::vector<Element> values(region.sizes[0] * region.sizes[1] * region.sizes[2] *
                                (sizeof(value_type) / sizeof(Element)));
    read_into(values.data(), region);
    return values;
  }
  template <typename Element = value_type>
  std::vector<Element> read() const {
    return read<Element>(whole());
  }

  template <typename Element>
  void read_into(Element* values, const Region& region, ByteStride stride = {}) const {
    read_pixels(on_host(values, uncounted, stride), region);
  }
  template <typename Element>
  void read_into(Element* values, ByteStride stride = {}) const {
    read_into(values, whole(), stride);
  }

  template <typename Element = value_type>
  void write(const std::vector<Element>& values, const Region& region) {
    write_pixels(on_host(values.data(), values.size()), region);
  }
  template <typename Element = value_type>
  void write(const std::vector<Element>& values) {
    write(values, whole());
  }

  template <typename Element>
  void write_from(const Element* values, const Region& region, ByteStride stride = {}) {
    write_pixels(on_host(values, uncounted, stride), region);
  }
  template <typename Element>
  void write_from(const Element* values, ByteStride stride = {}) {
    write_from(values, whole(), stride);
  }

  void fill(const value_type& value) { fill(value, whole()); }
  void fill(const value_type& value, const Region& region) {
    call(runtime().fill_image, &view_, &region, &value);
  }

  // Without a place, the pixels go to this image's corner.
  void copy_from(const BasicImage& source) { copy_from(source, source.whole()); }
  void copy_from(const BasicImage& source, const Region& region, const Point& place = {}) {
    call(runtime().copy_image, &view_, place.origin, &source.view_, &region);
  }

  // In these, the buffer's first elements are the pixels.
  template <typename Element>
  void copy_from(const Buffer<Element>& source, const Region& region) {
    copy_pixels(source, region, true);
  }
  template <typename Element>
  void copy_from(const Buffer<Element>& source) {
    copy_pixels(source, whole(), true);
  }
  template <typename Element>
  void copy_to(Buffer<Element>& destination, const Region& region) const {
    copy_pixels(destination, region, false);
  }
  template <typename Element>
  void copy_to(Buffer<Element>& destination) const {
    copy_pixels(destination, whole(), false);
  }

  // These do not wait. `values` is a std::vector or a Pinned: leave it alone, and keep it, until they finish.
  template <typename Values>
  void write_async(Values&& values, const Transfer& transfer = {}) {
    static_assert(std::is_lvalue_reference_v<Values>,
                  "a temporary would be gone before it is read: name the vector, or use write");
    start(runtime().write_image, on_host(values.data(), values.size()), transfer);
  }
  template <typename Values>
  void read_async(Values& values, const Transfer& transfer = {}) const {
    static_assert(!std::is_const_v<Values>, "pixels cannot be read into a const");
    start(runtime().read_image, on_host(values.data(), values.size()), transfer);
  }

  friend const openclkit_detail_image* openclkit_detail_view(const BasicImage& image) noexcept {
    return &image.view_;
  }

 protected:
  static constexpr std::size_t uncounted = OPENCLKIT_DETAIL_UNCOUNTED;

  BasicImage(const Context& context, cl_mem shared) : BasicImage{context, openclkit_detail_region{}} {
    call(runtime().share_image, &view_, shared);
    take_over();
  }

  BasicImage(const Context& context, const Region& region, MemoryFlags flags,
             const openclkit_detail_host_pixels* values, bool is_zeroed)
      : BasicImage{context, region} {
    call(runtime().make_image, &view_, flags.bits, values, is_zeroed ? 1 : 0);
    take_over();
  }

  BasicImage(const Context& context, const Region& region, MemoryFlags flags,
             const openclkit_detail_host_pixels& values)
      : BasicImage{context, region, flags, &values, false} {}

  template <typename Element>
  static openclkit_detail_host_pixels on_host(const Element* values, std::size_t count,
                                              ByteStride stride = {}) {
    require_element<Element>();
    return {const_cast<Element*>(values), count, sizeof(Element), stride.row, stride.slice};
  }

 private:
  struct Owned {
    cl_context opencl_context = nullptr;
    Shared context;
    Shared usage;
    Native handle;
  };

  BasicImage(const Context& context, const openclkit_detail_region& region)
      : owned_{context.context()(), openclkit_detail_core(context), {}, {}} {
    view_.pixels.context = static_cast<openclkit_detail_context*>(owned_.context.get());
    view_.pixels.element_size = sizeof(value_type);
    view_.format = {Format::order, Format::channel_type};
    view_.dimensions = dimensions;
    view_.whole = region;
  }

  void take_over() {
    owned_.handle() = view_.pixels.handle;
    owned_.usage = {static_cast<void*>(view_.pixels.usage), runtime().free_usage};
  }

  template <typename Element>
  static void require_element() {
    static_assert(std::is_same_v<Element, value_type> || std::is_same_v<Element, typename Format::Channel>,
                  "these elements are neither the image's pixels nor their channels");
  }

  Region whole() const { return Region{view_.whole}; }

  void read_pixels(const openclkit_detail_host_pixels& values, const Region& region) const {
    call(runtime().read_image, &view_, &region, &values, nullptr);
  }

  void write_pixels(const openclkit_detail_host_pixels& values, const Region& region) {
    call(runtime().write_image, &view_, &region, &values, nullptr);
  }

  template <typename Element>
  void copy_pixels(const Buffer<Element>& buffer, const Region& region, bool to_image) const {
    require_element<Element>();
    call(runtime().copy_pixels, &view_, &region, openclkit_detail_view(buffer), to_image ? 1 : 0);
  }

  template <typename Function>
  void start(Function function, const openclkit_detail_host_pixels& values, const Transfer& transfer) const {
    const TransferSettings& settings = openclkit_detail_settings(transfer);
    if (settings.offset != 0) {
      fail(CL_INVALID_VALUE, "An image's transfer", "it is of the whole image, so it takes no offset");
    }
    cl_event event = nullptr;
    const openclkit_detail_schedule schedule = settings.schedule.for_runtime(event);
    call(function, &view_, &view_.whole, &values, &schedule);
    settings.schedule.store(event);
  }

  openclkit_detail_image view_{};
  Owned owned_;
};

}  // namespace detail

// For a kernel's image2d_t. pixels.hpp says what a Pixel may be.
template <typename Pixel>
class Image2D : public detail::BasicImage<Pixel, 2> {
  using Base = detail::BasicImage<Pixel, 2>;
  using Size = detail::Size;

 public:
  Image2D() = default;

  // Zeros.
  Image2D(const Context& context, Size width, Size height, MemoryFlags flags = MemoryFlags{})
      : Base{context, {0, 0, width, height}, flags, nullptr, true} {}
  Image2D(const Context& context, Size width, Size height, Uninitialized, MemoryFlags flags = MemoryFlags{})
      : Base{context, {0, 0, width, height}, flags, nullptr, false} {}

  template <typename Element = typename Base::value_type>
  Image2D(const Context& context, Size width, Size height, const std::vector<Element>& values,
          MemoryFlags flags = MemoryFlags{})
      : Base{context, {0, 0, width, height}, flags, Base::on_host(values.data(), values.size())} {}

  template <typename Element>
  Image2D(const Context& context, Size width, Size height, const Element* values, ByteStride stride = {},
          MemoryFlags flags = MemoryFlags{})
      : Base{context, {0, 0, width, height}, flags, Base::on_host(values, Base::uncounted, stride)} {}

  // These share an image of this format that you made yourself, and retain it.
  Image2D(const Context& context, const cl::Image2D& image) : Base{context, image()} {}
  Image2D(const Context& context, cl_mem image) : Base{context, image} {}
};

// For a kernel's image3d_t.
template <typename Pixel>
class Image3D : public detail::BasicImage<Pixel, 3> {
  using Base = detail::BasicImage<Pixel, 3>;
  using Size = detail::Size;

 public:
  Image3D() = default;

  Image3D(const Context& context, Size width, Size height, Size depth, MemoryFlags flags = MemoryFlags{})
      : Base{context, {0, 0, 0, width, height, depth}, flags, nullptr, true} {}
  Image3D(const Context& context, Size width, Size height, Size depth, Uninitialized,
          MemoryFlags flags = MemoryFlags{})
      : Base{context, {0, 0, 0, width, height, depth}, flags, nullptr, false} {}

  template <typename Element = typename Base::value_type>
  Image3D(const Context& context, Size width, Size height, Size depth, const std::vector<Element>& values,
          MemoryFlags flags = MemoryFlags{})
      : Base{context, {0, 0, 0, width, height, depth}, flags, Base::on_host(values.data(), values.size())} {}

  template <typename Element>
  Image3D(const Context& context, Size width, Size height, Size depth, const Element* values,
          ByteStride stride = {}, MemoryFlags flags = MemoryFlags{})
      : Base{context,
             {0, 0, 0, width, height, depth},
             flags,
             Base::on_host(values, Base::uncounted, stride)} {}

  Image3D(const Context& context, const cl::Image3D& image) : Base{context, image()} {}
  Image3D(const Context& context, cl_mem image) : Base{context, image} {}

  std::size_t depth() const noexcept { return openclkit_detail_view(*this)->whole.sizes[2]; }
};

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
