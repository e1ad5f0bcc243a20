#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>
#include <utility>
#include <vector>

#include "openclkit/detail/memory.hpp"
#include "openclkit/event.hpp"
#include "openclkit/mapping.hpp"
#include "openclkit/pinned.hpp"
#include "openclkit/transfer.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {

// CL_MEM_READ_ONLY and its like. They are plain integers, which after a count would look like a value.
struct MemoryFlags {
  explicit constexpr MemoryFlags(cl_mem_flags flags = CL_MEM_READ_WRITE) : bits{flags} {}
  cl_mem_flags bits;
};

// Device memory, counted in elements. Each operation is checked against the size. It comes after all that the
// context's queue holds, and after the kit's commands on these elements in any other queue. Unless its name
// ends in _async, it has finished when it returns.
template <typename T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T> && !std::is_const_v<T>,
                "a Buffer's elements are copied as bytes: use a plain, non-const type");
  static_assert(!std::is_same_v<T, bool>, "OpenCL does not fix the size of bool: use cl_uchar");
  using Size = detail::Size;

 public:
  using value_type = T;

  Buffer() = default;

  // Zeros.
  Buffer(const Context& context, Size count, MemoryFlags flags = MemoryFlags{})
      : memory_{context, sizeof(T), count, flags.bits, nullptr, true} {}
  Buffer(const Context& context, Size count, Uninitialized, MemoryFlags flags = MemoryFlags{})
      : memory_{context, sizeof(T), count, flags.bits, nullptr, false} {}

  template <typename Number, detail::If<std::is_arithmetic_v<Number>> = 0>
  Buffer(const Context& context, Size count, Number flags)
      : Buffer{context, count, MemoryFlags{static_cast<cl_mem_flags>(flags)}} {
    static_assert(std::is_integral_v<Number> && !std::is_convertible_v<Number, T>,
                  "this number could be flags or a value to fill with. Write Buffer<T>{context, count, "
                  "openclkit::MemoryFlags{flags}}, or Buffer<T>{context, std::vector<T>(count, value)}");
  }

  Buffer(const Context& context, const std::vector<T>& values, cl_mem_flags flags = CL_MEM_READ_WRITE)
      : memory_{context, sizeof(T), values.size(), flags, values.data(), false} {}
  Buffer(const Context& context, const std::vector<T>& values, MemoryFlags flags)
      : Buffer{context, values, flags.bits} {}

  Buffer(const Context& context, std::initializer_list<T> values, cl_mem_flags flags = CL_MEM_READ_WRITE)
      : memory_{context, sizeof(T), values.size(), flags, values.begin(), false} {}
  Buffer(const Context& context, std::initializer_list<T> values, MemoryFlags flags)
      : Buffer{context, values, flags.bits} {}

  // Shares memory that you made yourself, and retains it.
  Buffer(const Context& context, const cl::Buffer& buffer) : Buffer{context, buffer()} {}

  // A template, so that a count of 0 is not taken for a handle.
  template <typename Handle, detail::If<std::is_same_v<Handle, cl_mem>> = 0>
  Buffer(const Context& context, Handle memory) : memory_{context, sizeof(T), memory} {}

  Buffer(Buffer&& other) noexcept : memory_{std::exchange(other.memory_, {})} {}
  Buffer& operator=(Buffer&& other) noexcept {
    // Assigning over the old one would let go of its context before its memory.
    const detail::Memory old = std::exchange(memory_, std::exchange(other.memory_, {}));
    return *this;
  }

  std::size_t size() const noexcept { return memory_.view.count; }
  std::size_t size_bytes() const noexcept { return size() * sizeof(T); }
  bool empty() const noexcept { return size() == 0; }

  // Null if the buffer is empty.
  const cl::Buffer& buffer() const noexcept {
    detail::runtime().expose(memory_.view.usage);
    return memory_.handle;
  }
  cl_context context() const noexcept { return memory_.opencl_context; }

  std::vector<T> read() const { return read(0, size()); }

  std::vector<T> read(Size offset, Size count) const {
    detail::call(detail::runtime().check_bounds, view(), "Buffer::read", offset, count);
    struct Result {
      std::vector<T> values;
      std::size_t count;
    } result{{}, count};
    result.values.reserve(count);
    const auto resize = [](void* address) noexcept {
      static_cast<Result*>(address)->values.resize(static_cast<Result*>(address)->count);
    };
    detail::runtime().fill_host_memory(view(), result.values.data(), count * sizeof(T), resize, &result);
    read_into(result.values.data(), count, offset);
    return std::move(result.values);
  }

  void read_into(T* values, Size count, Size offset = 0) const {
    detail::call(detail::runtime().read, view(), offset, count, values, nullptr);
  }

  void write(const std::vector<T>& values, Size offset = 0) {
    write_from(values.data(), values.size(), offset);
  }

  void write_from(const T* values, Size count, Size offset = 0) {
    detail::call(detail::runtime().write, view(), offset, count, values, nullptr);
  }

  void fill(const T& value) { fill(value, 0, size()); }

  void fill(const T& value, Size offset, Size count) {
    detail::call(detail::runtime().fill, view(), offset, count, &value);
  }

  // Copies all of `source` to the start of this buffer.
  void copy_from(const Buffer& source) { copy_from(source, 0, source.size(), 0); }

  void copy_from(const Buffer& source, Size source_offset, Size count, Size offset = 0) {
    detail::call(detail::runtime().copy, view(), offset, count, source.view(), source_offset, nullptr);
  }

  // Transfers that do not wait. Leave the host's memory alone, and keep it, until they have finished.

  void write_async(const T* values, Size count, const Transfer& transfer = {}) {
    start(transfer, detail::runtime().write, count, values);
  }
  void write_async(const Pinned<T>& values, const Transfer& transfer = {}) {
    write_async(values.data(), values.size(), transfer);
  }
  void write_async(const std::vector<T>& values, const Transfer& transfer = {}) {
    write_async(values.data(), values.size(), transfer);
  }
  // A temporary would be gone before it is read: name the vector, or use write.
  void write_async(const std::vector<T>&& values, const Transfer& transfer = {}) = delete;

  void read_async(T* values, Size count, const Transfer& transfer = {}) const {
    start(transfer, detail::runtime().read, count, values);
  }
  // These two read as many elements as `values` has.
  void read_async(Pinned<T>& values, const Transfer& transfer = {}) const {
    read_async(values.data(), values.size(), transfer);
  }
  void read_async(std::vector<T>& values, const Transfer& transfer = {}) const {
    read_async(values.data(), values.size(), transfer);
  }

  // Copies all of `source`.
  void copy_from_async(const Buffer& source, const Transfer& transfer = {}) {
    start(transfer, detail::runtime().copy, source.size(), source.view(), std::size_t{0});
  }

  // A Buffer that shares these elements, and keeps them alive. `offset` is a multiple of slice_alignment().
  [[nodiscard]] Buffer slice(Size offset, Size count) const {
    Buffer part;
    part.memory_ = memory_.slice(offset, count);
    return part;
  }

  // In elements.
  std::size_t slice_alignment() const { return detail::runtime().slice_alignment(view()); }

  [[nodiscard]] Mapping<T> map() { return map(0, size()); }
  [[nodiscard]] Mapping<const T> map() const { return map(0, size()); }

  [[nodiscard]] Mapping<T> map(Size offset, Size count, cl_map_flags flags = CL_MAP_READ | CL_MAP_WRITE) {
    return {memory_, offset, count, flags};
  }
  [[nodiscard]] Mapping<const T> map(Size offset, Size count) const {
    return {memory_, offset, count, CL_MAP_READ};
  }

  friend const openclkit_detail_buffer* openclkit_detail_view(const Buffer& buffer) noexcept {
    return buffer.view();
  }

 private:
  const openclkit_detail_buffer* view() const noexcept { return &memory_.view; }

  template <typename Function, typename... Arguments>
  void start(const Transfer& transfer, Function function, std::size_t count, Arguments... arguments) const {
    const detail::TransferSettings& settings = openclkit_detail_settings(transfer);
    cl_event event = nullptr;
    const openclkit_detail_schedule schedule = settings.schedule.for_runtime(event);
    detail::call(function, view(), settings.offset, count, arguments..., &schedule);
    settings.schedule.store(event);
  }

  detail::Memory memory_;
};

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
