#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>

#include "trace/tracer/functions.hpp"

namespace openclkit::trace {

// An argument or a result, with as much of its type as the tracer needs.
struct Value {
  enum class Type { none, number, signed_number, text, sizes, pointer, object };

  Type type = Type::none;
  std::uint64_t number = 0;
  const void* pointer = nullptr;
  const char* kind = nullptr;  // of an object

  template <class Pointer>
  Pointer as() const {
    return static_cast<Pointer>(const_cast<void*>(pointer));
  }
};

template <class T>
inline constexpr const char* object_kind = nullptr;
template <>
inline constexpr const char* object_kind<cl_device_id> = "device";
template <>
inline constexpr const char* object_kind<cl_context> = "context";
template <>
inline constexpr const char* object_kind<cl_command_queue> = "queue";
template <>
inline constexpr const char* object_kind<cl_mem> = "buffer";
template <>
inline constexpr const char* object_kind<cl_sampler> = "sampler";
template <>
inline constexpr const char* object_kind<cl_program> = "program";
template <>
inline constexpr const char* object_kind<cl_kernel> = "kernel";
template <>
inline constexpr const char* object_kind<cl_event> = "event";

template <class T>
Value to_value(T value) {
  using Type = Value::Type;
  if constexpr (std::is_integral_v<T>) {
    return {std::is_signed_v<T> ? Type::signed_number : Type::number, static_cast<std::uint64_t>(value)};
  } else if constexpr (std::is_same_v<T, const char*>) {
    return {Type::text, 0, value};
  } else if constexpr (std::is_same_v<T, const size_t*>) {
    return {Type::sizes, 0, value};
  } else if constexpr (object_kind<T> != nullptr) {
    return {Type::object, 0, value, object_kind<T>};
  } else {
    return {Type::pointer, 0, reinterpret_cast<const void*>(value)};
  }
}

struct Call {
  Function function;
  const Value* arguments;
  std::size_t argument_count;
  cl_event* event = nullptr;  // where the program wants the command's event
  cl_uint* count = nullptr;   // where the driver puts the length of a list that it fills
  Value result = {};
  cl_int status = CL_SUCCESS;
  std::uint64_t start = 0;
  std::uint64_t duration = 0;

  const FunctionFacts& facts() const { return facts_of(function); }
  // By its name in the list of entry points; of type `none` if there is no such parameter.
  Value argument(std::string_view name) const;
};

// Gives a name such as "buffer#3", or an empty one.
using ObjectNamer = std::function<std::string(const void*)>;

// "clCreateKernel(program=program#2, name="saxpy")"
std::string format_call(const Call& call, const ObjectNamer& name_of);
// "kernel#3", or "CL_INVALID_KERNEL_NAME"
std::string format_result(const Call& call, const ObjectNamer& name_of);

// Nanoseconds on the steady clock.
std::uint64_t now();

}  // namespace openclkit::trace
