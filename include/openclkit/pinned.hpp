#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "openclkit/detail/memory.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

// Host memory that the context's device reaches at its link's speed, and while the host does other work.
// Before it goes, it waits for each write_async and read_async that was given any part of it.
template <typename T>
class Pinned {
  static_assert(std::is_trivially_copyable_v<T> && !std::is_const_v<T>,
                "pinned elements are copied as bytes: use a plain, non-const type");

 public:
  using value_type = T;

  Pinned() = default;

  // Zeros.
  Pinned(const Context& context, detail::Size count) : size_{count} { pin(context, true); }
  Pinned(const Context& context, detail::Size count, Uninitialized) : size_{count} { pin(context, false); }

  Pinned(Pinned&& other) noexcept { *this = std::move(other); }
  Pinned& operator=(Pinned&& other) noexcept {
    pinned_ = std::move(other.pinned_);
    data_ = std::exchange(other.data_, nullptr);
    size_ = std::exchange(other.size_, 0);
    return *this;
  }

  std::size_t size() const noexcept { return size_; }
  std::size_t size_bytes() const noexcept { return size_ * sizeof(T); }
  bool empty() const noexcept { return size_ == 0; }

  T* data() noexcept { return static_cast<T*>(data_); }
  const T* data() const noexcept { return static_cast<const T*>(data_); }
  T* begin() noexcept { return data(); }
  const T* begin() const noexcept { return data(); }
  T* end() noexcept { return data() + size_; }
  const T* end() const noexcept { return data() + size_; }

  T& operator[](std::size_t index) { return data()[checked(index)]; }
  const T& operator[](std::size_t index) const { return data()[checked(index)]; }

 private:
  void pin(const Context& context, bool is_zeroed) {
    void* pinned = nullptr;
    detail::call(detail::runtime().pin,
                 static_cast<openclkit_detail_context*>(openclkit_detail_core(context).get()), size_,
                 sizeof(T), is_zeroed ? 1 : 0, &pinned, &data_);
    pinned_ = {pinned, detail::runtime().unpin};
  }

  std::size_t checked(std::size_t index) const {
    return detail::checked_index("Pinned::operator[]", index, size_);
  }

  detail::Shared pinned_;
  void* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
