#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "openclkit/detail/size.hpp"

// It comes after opencl.hpp, which settles OpenCL's version.
#include <CL/cl_half.h>

// The host's types for what a kernel takes, where CL/cl.h has none of its own.
namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

// A kernel's `half`. cl_half will not do, since to a C++ compiler it is cl_ushort.
struct Half {
  Half() = default;
  Half(float value) : bits{cl_half_from_float(value, CL_HALF_RTE)} {}
  operator float() const { return cl_half_to_float(bits); }

  std::uint16_t bits = 0;
};

#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4324)  // the padding is wanted
#endif

// A kernel's `float3` and its like, which take the room of four elements. cl_float3 will not do, since to a
// C++ compiler it is cl_float4.
template <typename T>
struct alignas(4 * sizeof(T)) Vector3 {
  T x;
  T y;
  T z;
};

#ifdef _MSC_VER
#pragma warning(pop)
#endif

using Float3 = Vector3<float>;

// The argument for a `local T*` parameter: `count` elements for each work-group.
template <typename T>
struct Local {
  explicit Local(detail::Size elements) : count{elements} {}
  std::size_t count;
};

// A pointer into shared virtual memory, as clSVMAlloc gives it. OpenCL cannot tell one from a host pointer.
template <typename T>
struct Svm : openclkit_detail_svm {};

#if CL_TARGET_OPENCL_VERSION >= 200
template <typename T>
Svm<std::remove_cv_t<T>> svm(T* pointer) {
  return {{pointer, clSetKernelArgSVMPointer}};
}
#endif

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
