#pragma once

#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "openclkit/context.hpp"
#include "openclkit/detail/size.hpp"
#include "openclkit/event.hpp"
#include "openclkit/mapping.hpp"

namespace openclkit {
namespace detail {

// OpenCL has no empty buffer, so no elements is a null handle.
inline cl::Buffer allocate(const Context& context, std::size_t count, std::size_t element_size,
                           cl_mem_flags flags, const void* values) {
  if (count == 0) {
    return {};
  }
  const auto device_limit = device_info<cl_ulong>(context.device()(), CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  const cl_ulong limit = device_limit < SIZE_MAX ? device_limit : SIZE_MAX;
  if (count > limit / element_size) {
    const bool bytes_fit = count <= CL_ULONG_MAX / element_size;
    fail(CL_INVALID_BUFFER_SIZE, "clCreateBuffer",
         std::to_string(count) + " elements of " + std::to_string(element_size) + " bytes" +
             (bytes_fit ? " (" + std::to_string(cl_ulong{count} * element_size) + " bytes)" : "") +
             " do not fit " + context.device_name() + ", whose largest buffer is " + std::to_string(limit) +
             " bytes; split the data");
  }
  cl_int status = CL_SUCCESS;
  cl::Buffer buffer{clCreateBuffer(context.context()(),
                                   flags | (values != nullptr ? CL_MEM_COPY_HOST_PTR : 0),
                                   count * element_size, const_cast<void*>(values), &status)};
  check(status, "clCreateBuffer");
  return buffer;
}

inline std::size_t count_elements(const Context& context, const cl::Buffer& buffer,
                                  std::size_t element_size) {
  if (context_of(buffer()) != context.context()()) {
    fail(CL_INVALID_CONTEXT, "Buffer", "the cl::Buffer was made in another context");
  }
  const auto bytes =
      info<std::size_t>("clGetMemObjectInfo", clGetMemObjectInfo, buffer(), cl_mem_info{CL_MEM_SIZE});
  if (bytes % element_size != 0) {
    fail(CL_INVALID_BUFFER_SIZE, "Buffer",
         "the cl::Buffer's " + std::to_string(bytes) + " bytes are not a whole number of elements of " +
             std::to_string(element_size) + " bytes");
  }
  return bytes / element_size;
}

inline void check_bounds(const char* call, std::size_t offset, std::size_t count, std::size_t size) {
  if (offset > size || count > size - offset) {
    fail(CL_INVALID_VALUE, call,
         std::to_string(count) + " elements at offset " + std::to_string(offset) +
             " do not lie within a buffer of " + std::to_string(size) + " elements");
  }
}

}  // namespace detail

// Device memory, counted in elements. Each operation is checked against the size, goes through the context's
// queue, and has finished when it returns.
template <typename T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T> && !std::is_const_v<T>,
                "a Buffer's elements are copied as bytes: use a plain, non-const type");
  static_assert(!std::is_same_v<T, bool>, "OpenCL does not fix the size of bool: use cl_uchar");

 public:
  using value_type = T;

  Buffer() = default;

  // The elements are not initialised.
  Buffer(const Context& context, detail::Size count, cl_mem_flags flags = CL_MEM_READ_WRITE)
      : Buffer{context, detail::allocate(context, count, sizeof(T), flags, nullptr), count} {}

  Buffer(const Context& context, const std::vector<T>& values, cl_mem_flags flags = CL_MEM_READ_WRITE)
      : Buffer{context, detail::allocate(context, values.size(), sizeof(T), flags, values.data()),
               values.size()} {}

  // Shares memory that you made yourself.
  Buffer(const Context& context, const cl::Buffer& buffer)
      : Buffer{context, buffer, detail::count_elements(context, buffer, sizeof(T))} {}

  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    if (this != &other) {
      queue_ = std::move(other.queue_);
      buffer_ = std::move(other.buffer_);
      context_ = std::exchange(other.context_, nullptr);
      size_ = std::exchange(other.size_, 0);
    }
    return *this;
  }

  std::size_t size() const noexcept { return size_; }
  std::size_t size_bytes() const noexcept { return size_ * sizeof(T); }
  bool empty() const noexcept { return size_ == 0; }

  // Null if the buffer is empty.
  const cl::Buffer& buffer() const noexcept { return buffer_; }
  cl_context context() const noexcept { return context_; }

  std::vector<T> read() const { return read(0, size_); }

  std::vector<T> read(detail::Size offset, detail::Size count) const {
    detail::check_bounds("Buffer::read", offset, count, size_);
    std::vector<T> values(count);
    read_into(values.data(), count, offset);
    return values;
  }

  void read_into(T* values, detail::Size count, detail::Size offset = 0) const {
    if (touches("Buffer::read", offset, count)) {
      check(clEnqueueReadBuffer(queue_(), buffer_(), CL_TRUE, offset * sizeof(T), count * sizeof(T), values,
                                0, nullptr, nullptr),
            "clEnqueueReadBuffer");
    }
  }

  void write(const std::vector<T>& values, detail::Size offset = 0) {
    write_from(values.data(), values.size(), offset);
  }

  void write_from(const T* values, detail::Size count, detail::Size offset = 0) {
    if (touches("Buffer::write", offset, count)) {
      // A blocking write promises only that `values` may be reused, not that the device has them.
      cl::Event done;
      check(clEnqueueWriteBuffer(queue_(), buffer_(), CL_TRUE, offset * sizeof(T), count * sizeof(T), values,
                                 0, nullptr, &done()),
            "clEnqueueWriteBuffer");
      openclkit::wait(done);
    }
  }

  void fill(const T& value) { fill(value, 0, size_); }

  void fill(const T& value, detail::Size offset, detail::Size count) {
    if (!touches("Buffer::fill", offset, count)) {
      return;
    }
    // OpenCL fills only with patterns of these sizes.
    if constexpr (sizeof(T) <= 128 && (sizeof(T) & (sizeof(T) - 1)) == 0) {
      cl::Event done;
      check(clEnqueueFillBuffer(queue_(), buffer_(), &value, sizeof(T), offset * sizeof(T), count * sizeof(T),
                                0, nullptr, &done()),
            "clEnqueueFillBuffer");
      openclkit::wait(done);
    } else {
      write(std::vector<T>(count, value), offset);
    }
  }

  // Copies all of `source` to the start of this buffer.
  void copy_from(const Buffer& source) { copy_from(source, 0, source.size_, 0); }

  void copy_from(const Buffer& source, detail::Size source_offset, detail::Size count,
                 detail::Size offset = 0) {
    detail::check_bounds("Buffer::copy_from (the source)", source_offset, count, source.size_);
    if (!touches("Buffer::copy_from (the destination)", offset, count)) {
      return;
    }
    if (source.context_ != context_) {
      detail::fail(CL_INVALID_CONTEXT, "Buffer::copy_from",
                   "the buffers belong to different contexts; use write(source.read())");
    }
    cl::Event done;
    check(clEnqueueCopyBuffer(queue_(), source.buffer_(), buffer_(), source_offset * sizeof(T),
                              offset * sizeof(T), count * sizeof(T), 0, nullptr, &done()),
          "clEnqueueCopyBuffer");
    openclkit::wait(done);
  }

  [[nodiscard]] Mapping<T> map() { return map(0, size_); }
  [[nodiscard]] Mapping<const T> map() const { return map(0, size_); }

  [[nodiscard]] Mapping<T> map(detail::Size offset, detail::Size count,
                               cl_map_flags flags = CL_MAP_READ | CL_MAP_WRITE) {
    detail::check_bounds("Buffer::map", offset, count, size_);
    return {queue_, buffer_, flags, offset, count};
  }

  [[nodiscard]] Mapping<const T> map(detail::Size offset, detail::Size count) const {
    detail::check_bounds("Buffer::map", offset, count, size_);
    return {queue_, buffer_, CL_MAP_READ, offset, count};
  }

 private:
  Buffer(const Context& context, cl::Buffer buffer, std::size_t size)
      : queue_{context.queue()}, buffer_{std::move(buffer)}, context_{context.context()()}, size_{size} {}

  // Checks the bounds. OpenCL refuses a region of no bytes, so the caller must leave those out.
  bool touches(const char* call, std::size_t offset, std::size_t count) const {
    detail::check_bounds(call, offset, count, size_);
    return count > 0;
  }

  cl::CommandQueue queue_;
  cl::Buffer buffer_;
  cl_context context_ = nullptr;  // kept alive by the queue
  std::size_t size_ = 0;
};

}  // namespace openclkit
