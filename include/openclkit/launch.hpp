#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "openclkit/detail/launcher.hpp"

namespace openclkit {
namespace detail {

// The OpenCL C name of a scalar or a vector. No text for any other type.
template <typename T>
std::string builtin_name() {
  using Stored = typename Storage<T>::type;
  if constexpr (std::is_array_v<Stored> && !std::is_array_v<T>) {
    const std::string element = builtin_name<std::remove_extent_t<Stored>>();
    return element.empty() ? element : element + std::to_string(std::extent_v<Stored>);
  } else if constexpr (std::is_integral_v<Stored>) {
    constexpr const char* names[] = {"char", "short", "int", "", "long"};
    return (std::is_signed_v<Stored> || std::is_same_v<T, char> ? "" : "u") +
           std::string{names[sizeof(T) / 2]};
  } else if constexpr (std::is_floating_point_v<Stored>) {
    return sizeof(T) == sizeof(float) ? "float" : "double";
  } else {
    return {};
  }
}

// The built-in type that is stored like `type`: ushort4 for half3. No text for a typedef or a struct.
inline std::string builtin_storage(const std::string& type) {
  const std::string element = type.substr(0, type.find_first_of("123468"));
  const std::string count = type.substr(element.size());
  if (!is_listed(" char uchar short ushort int uint long ulong half float double ", element) ||
      !is_listed("  2 3 4 8 16 ", count)) {
    return {};
  }
  return (element == "half" ? "ushort" : element) + (count == "3" ? "4" : count);
}

// Holds each argument against as much as the driver tells of its parameter.
class UntypedLaunch : public Launch {
 public:
  using Launch::Launch;

  template <typename T>
  void add(const Buffer<T>& buffer) {
    expect<T>(Passing::buffer, "a Buffer");
    set(Pointer<T>{buffer});
  }

  template <typename T>
  void add(const Local<T>& local) {
    expect<T>(Passing::local, "a Local");
    set(LocalPointer<T>{local});
  }

  template <typename T>
  void add(const T& value) {
    if constexpr (std::is_base_of_v<cl::Buffer, T> || std::is_null_pointer_v<T>) {
      expect<void>(Passing::buffer, "a buffer");
      set(Pointer<void>{value});
    } else if constexpr (std::is_base_of_v<cl::Memory, T>) {
      set(MemoryArgument{value});
    } else if constexpr (std::is_same_v<T, cl::Sampler>) {
      expect<void>(Passing::value, "a sampler");
      set(Sampler{value});
    } else {
      static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> && !std::is_array_v<T>,
                    "a kernel cannot reach host memory: put the data in an openclkit::Buffer");
      if (!add_converted(value)) {
        expect<T>(Passing::value, "a value");
        set(Argument{&value, sizeof(T)});
      }
    }
  }

 private:
  template <typename T>
  void expect(Passing passing, const char* given) const {
    const Parameter& parameter = next_parameter();
    if (parameter.passing != Passing::unknown && parameter.passing != passing) {
      refuse_argument(CL_INVALID_ARG_VALUE, std::string{"it was given "} + given);
    }
    if constexpr (!std::is_void_v<T>) {
      const std::string type = builtin_name<T>();
      const bool may_differ = !type.empty() && type != parameter.type;
      const std::string wanted = may_differ ? builtin_storage(parameter.type) : std::string{};
      if (!wanted.empty() && wanted != type) {
        refuse_argument(CL_INVALID_ARG_VALUE, std::string{"it was given "} + given + " of type " + type);
      }
    }
  }

  template <typename T>
  bool add_converted([[maybe_unused]] const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, Half>) {
      return add_as<std::int32_t>("int", value) || add_as<std::uint32_t>("uint", value) ||
             add_as<float>("float", value) || add_as<double>("double", value) ||
             add_as<std::int64_t>("long", value) || add_as<std::uint64_t>("ulong", value) ||
             add_as<std::int16_t>("short", value) || add_as<std::uint16_t>("ushort", value) ||
             add_as<std::int8_t>("char", value) || add_as<std::uint8_t>("uchar", value) ||
             add_as<Half>("half", value);
    } else {
      return false;
    }
  }

  template <typename Scalar, typename T>
  bool add_as(std::string_view name, const T& value) {
    const bool matches = next_parameter().passing == Passing::value && next_parameter().type == name;
    if (matches) {
      set(Number<Scalar>{value});
    }
    return matches;
  }
};

}  // namespace detail

// Launches a kernel by name. Where the driver names a built-in type, numbers are converted and other
// arguments checked. For a typedef or a struct the bytes go as they are, so pass its very type.
template <typename... Arguments>
void launch(const Program& program, std::string_view name, const Range& range,
            const Arguments&... arguments) {
  detail::SharedProgram& shared = detail::shared(program);
  detail::SharedKernel& kernel = shared.by_name(name);
  detail::UntypedLaunch call{shared, kernel};
  if (sizeof...(arguments) != kernel.parameters.size()) {
    call.refuse(CL_INVALID_KERNEL_ARGS, "it takes " + std::to_string(kernel.parameters.size()) +
                                            " arguments, and " + std::to_string(sizeof...(arguments)) +
                                            " were given");
  }
  (call.add(arguments), ...);
  call.enqueue(range);
}

}  // namespace openclkit
