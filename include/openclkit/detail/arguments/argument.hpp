#pragma once

#include <cstddef>
#include <initializer_list>
#include <type_traits>

#include "openclkit/detail/layout.hpp"
#include "openclkit/program.hpp"
#include "openclkit/range.hpp"

// The types of a launcher's parameters derive from Argument. Each is made from just those arguments that its
// kernel may be given, and lives no longer than the call.
namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

struct Argument : openclkit_detail_argument {
  explicit Argument(openclkit_detail_form its_form, const void* bytes = nullptr, std::size_t its_size = 0)
      : openclkit_detail_argument{its_form, nullptr, its_size, {bytes}} {}
  // It may point into itself.
  Argument(const Argument&) = delete;
  Argument& operator=(const Argument&) = delete;
};

// `name` is null for a launcher's call.
inline void launch_kernel(const Program& program, std::size_t launcher, const char* name,
                          std::size_t name_length, const Range& range,
                          const openclkit_detail_argument* arguments, std::size_t count) {
  const LaunchSettings& settings = openclkit_detail_settings(range);
  cl_event event = nullptr;
  const openclkit_detail_launch launch{
      launcher, name, name_length, &settings.range, settings.schedule.for_runtime(event), arguments, count};
  call(runtime().launch, openclkit_detail_state(program).core(), &launch);
  settings.schedule.store(event);
}

// The body of every generated launcher.
inline void launch_typed(const Program& program, std::size_t launcher, const Range& range,
                         std::initializer_list<openclkit_detail_argument> arguments) {
  launch_kernel(program, launcher, nullptr, 0, range, arguments.begin(), arguments.size());
}

inline constexpr openclkit_detail_host_type untyped{};

// What a parameter's type may become at run time.
template <typename Host, int number, bool is_any_width>
struct Other {
  using type = Host;
  static constexpr openclkit_detail_host_type description{sizeof(Host), number, is_any_width, 0,
                                                          nullptr,      nullptr};
};

template <typename Given, typename... Others>
inline constexpr bool stands_for_another = (stands_for<typename Others::type, Given> || ...);

// The last of the others that it stands for. Null means the declared type.
template <typename Given, typename... Others>
const openclkit_detail_host_type* other_type() {
  const openclkit_detail_host_type* found = nullptr;
  ((found = stands_for<typename Others::type, Given> ? &Others::description : found), ...);
  return found;
}

template <typename T>
inline constexpr bool is_generated = !std::is_void_v<typename openclkit_detail_members<T, T>::type>;

// Whether `Given` looks like the host's own declaration of the kernel's struct or enum.
template <typename Kernel, typename Given>
constexpr bool lacks_mapping() {
  if constexpr (stands_for<Kernel, Given> || std::is_void_v<Kernel> || std::is_convertible_v<Given, Kernel>) {
    return false;
  } else if constexpr (is_generated<Kernel> && (std::is_class_v<Given> || std::is_union_v<Given>)) {
    return !is_generated<Given> && std::is_trivially_copyable_v<Given>;
  } else {
    return std::is_enum_v<Kernel> && std::is_enum_v<Given>;
  }
}

template <typename Kernel, typename Given>
void require_mapping() {
  static_assert(
      stands_for<Kernel, Given>,
      "this is not the type that was generated from the kernel, even if one header declares both. If it "
      "is your declaration of that type, put OPENCLKIT_MAP_TYPE(kernels::FILE::Name, Name); at global "
      "scope, before the launch");
}

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
