#pragma once

#include <cstddef>
#include <utility>

#include "openclkit/context.hpp"
#include "openclkit/detail/size.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

// Asks for memory that is not set to zeros, where all of it is written before it is read.
struct Uninitialized {
  explicit Uninitialized() = default;
};
inline constexpr Uninitialized uninitialized{};

namespace detail {

// A Buffer without its type. Copies share the elements, and keep alive all that `view` points to.
struct Memory {
  Memory() = default;

  Memory(const Context& owner, std::size_t element_size, std::size_t count, cl_mem_flags flags,
         const void* values, bool is_zeroed)
      : Memory{owner, element_size} {
    view.count = count;
    call(runtime().make_buffer, &view, flags, values, is_zeroed ? 1 : 0);
    take_over();
  }

  Memory(const Context& owner, std::size_t element_size, cl_mem shared) : Memory{owner, element_size} {
    call(runtime().share_buffer, &view, shared);
    take_over();
  }

  Memory slice(std::size_t offset, std::size_t count) const {
    Memory part = *this;
    call(runtime().narrow_buffer, &part.view, offset, count);
    part.handle = cl::Buffer{part.view.handle};
    return part;
  }

  openclkit_detail_buffer view{};
  cl_context opencl_context = nullptr;
  Shared context;
  Shared usage;
  cl::Buffer handle;

 private:
  Memory(const Context& owner, std::size_t element_size)
      : opencl_context{owner.context()()}, context{openclkit_detail_core(owner)} {
    view.context = static_cast<openclkit_detail_context*>(context.get());
    view.element_size = element_size;
  }

  void take_over() {
    handle() = view.handle;
    usage = {static_cast<void*>(view.usage), runtime().free_usage};
  }
};

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
