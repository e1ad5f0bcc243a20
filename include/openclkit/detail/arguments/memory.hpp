#pragma once

#include <cstdint>
#include <type_traits>

#include "openclkit/buffer.hpp"
#include "openclkit/detail/arguments/argument.hpp"
#include "openclkit/image.hpp"

// Constructors from handles are templates, so that a stray 0 is not taken for a null one.
namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

struct RawMemory : Argument {
  explicit RawMemory(cl_mem memory, const openclkit_detail_host_type* its_type = &untyped)
      : Argument{OPENCLKIT_DETAIL_AS_MEMORY} {
    type = its_type;
    value.memory = memory;
  }
};

template <typename T, typename Element, typename... Others>
inline constexpr bool points_to =
    std::is_void_v<T> || stands_for<T, Element> || stands_for_another<Element, Others...>;

// Not a handle, whose target is incomplete, nor the address of one.
template <typename Element, typename = void>
inline constexpr bool is_data = std::is_void_v<Element>;
template <typename Element>
inline constexpr bool is_data<Element, std::enable_if_t<(sizeof(Element) > 0)>> = !std::is_pointer_v<Element>;

// A `global` or `constant` pointer.
template <typename T, typename... Others>
struct Pointer : RawMemory {
  template <typename Element, If<points_to<T, Element, Others...>> = 0>
  Pointer(const Buffer<Element>& buffer) : RawMemory{nullptr, other_type<Element, Others...>()} {
    form = OPENCLKIT_DETAIL_AS_BUFFER;
    value.buffer = openclkit_detail_view(buffer);
  }

  template <typename Element, If<lacks_mapping<T, Element>()> = 0>
  Pointer(const Buffer<Element>&) : RawMemory{nullptr} {
    require_mapping<T, Element>();
  }

  Pointer(const cl::Buffer& buffer) : RawMemory{buffer()} {}

  template <typename Handle, If<std::is_same_v<Handle, cl_mem> || std::is_null_pointer_v<Handle>> = 0>
  Pointer(Handle memory) : RawMemory{cl_mem{memory}} {}

  template <typename Element, If<std::is_void_v<Element> || points_to<T, Element, Others...>> = 0>
  Pointer(const Svm<Element>& shared)
      : RawMemory{nullptr, std::is_void_v<Element> ? &untyped : other_type<Element, Others...>()} {
    form = OPENCLKIT_DETAIL_AS_SVM;
    value.bytes = static_cast<const openclkit_detail_svm*>(&shared);
  }

  template <typename Element, If<is_data<std::remove_cv_t<Element>>> = 0>
  Pointer(Element*) : RawMemory{nullptr} {
    static_assert(never<Element>,
                  "a kernel cannot reach host memory through a plain pointer: put the data in an "
                  "openclkit::Buffer or, for shared virtual memory, write openclkit::svm(pointer)");
  }
};

// A `local` pointer.
template <typename T, typename... Others>
struct LocalPointer : Argument {
  template <typename Element, If<points_to<T, Element, Others...>> = 0>
  LocalPointer(const Local<Element>& local)
      : Argument{OPENCLKIT_DETAIL_AS_LOCAL, nullptr,
                 local.count <= SIZE_MAX / sizeof(Element) ? local.count * sizeof(Element) : SIZE_MAX} {
    type = other_type<Element, Others...>();
  }

  template <typename Element, If<lacks_mapping<T, Element>()> = 0>
  LocalPointer(const Local<Element>&) : Argument{OPENCLKIT_DETAIL_AS_LOCAL} {
    require_mapping<T, Element>();
  }

  // A template, so that a count in braces is not taken for bytes.
  template <typename Bytes, If<std::is_same_v<Bytes, cl::LocalSpaceArg>> = 0>
  LocalPointer(const Bytes& local) : Argument{OPENCLKIT_DETAIL_AS_LOCAL, nullptr, local.size_} {
    type = &untyped;
  }
};

template <typename T>
struct Image : RawMemory {
  template <typename Pixel, cl_uint dimensions, If<std::is_same_v<T, NativeImage<dimensions>>> = 0>
  Image(const BasicImage<Pixel, dimensions>& image) : RawMemory{nullptr, nullptr} {
    form = OPENCLKIT_DETAIL_AS_IMAGE;
    value.buffer = &openclkit_detail_view(image)->pixels;
  }

  Image(const T& image) : RawMemory{image(), nullptr} {}
  Image(const cl::ImageGL& texture) : RawMemory{texture(), nullptr} {}

  template <typename Handle, If<std::is_same_v<Handle, cl_mem>> = 0>
  Image(Handle image) : RawMemory{image, nullptr} {}
};

struct Sampler : Argument {
  Sampler(const cl::Sampler& sampler) : Sampler{sampler()} {}

  template <typename Handle, If<std::is_same_v<Handle, cl_sampler>> = 0>
  Sampler(Handle sampler) : Argument{OPENCLKIT_DETAIL_AS_SAMPLER} {
    value.sampler = sampler;
  }
};

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
