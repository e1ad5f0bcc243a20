#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "openclkit/detail/memory.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

template <typename T>
class Buffer;

// Part of a Buffer, in host memory until this object's scope ends. A command that conflicts with it throws.
template <typename T>
class Mapping {
 public:
  Mapping(Mapping&& other) noexcept
      : memory_{std::move(other.memory_)},
        data_{std::exchange(other.data_, nullptr)},
        size_{std::exchange(other.size_, 0)},
        flags_{other.flags_} {}
  Mapping& operator=(Mapping&&) = delete;
  ~Mapping() {
    openclkit_detail_text problem{};
    detail::runtime().report(detail::runtime().unmap(&memory_.view, data_, size_, flags_, &problem), &problem,
                             nullptr, 0);
  }

  T* data() const noexcept { return static_cast<T*>(data_); }
  std::size_t size() const noexcept { return size_; }
  T* begin() const noexcept { return data(); }
  T* end() const noexcept { return data() + size_; }
  T& operator[](std::size_t index) const {
    return data()[detail::checked_index("Mapping::operator[]", index, size_)];
  }

  // Ends the mapping now and reports a failure, which the destructor cannot.
  void unmap() {
    detail::call(detail::runtime().unmap, &memory_.view, std::exchange(data_, nullptr),
                 std::exchange(size_, 0), flags_);
  }

 private:
  friend class Buffer<std::remove_const_t<T>>;

  Mapping(detail::Memory memory, std::size_t offset, std::size_t count, cl_map_flags flags)
      : memory_{std::move(memory)}, size_{count}, flags_{flags} {
    detail::call(detail::runtime().map, &memory_.view, offset, count, flags, &data_);
  }

  detail::Memory memory_;
  void* data_ = nullptr;
  std::size_t size_;
  cl_map_flags flags_;
};

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
