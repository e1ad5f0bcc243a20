#include "sanitize/built_ins.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace openclkit::sanitize {
namespace {

bool is_one_of(const std::string& name, std::string_view names) {
  const std::vector<std::string> list = support::split(names, ' ');
  return std::find(list.begin(), list.end(), name) != list.end();
}

// vload4, vstore_half_rte, vloada_half3 and so on. The aligned forms give three elements the room of four.
BuiltIn vector_access(const std::string& name) {
  const std::size_t digit = name.find_first_of("123456789");
  const int width = digit == std::string::npos ? 1 : std::stoi(name.substr(digit));
  const std::string stride =
      std::to_string(width == 3 && name.find("a_half") != std::string::npos ? 4 : width);
  return {{support::starts_with(name, "vload")
               ? PointerUse{1, "reads", "$0 * " + stride, std::to_string(width)}
               : PointerUse{2, "writes", "$1 * " + stride, std::to_string(width)}}};
}

}  // namespace

std::optional<BuiltIn> built_in_named(const std::string& name) {
  using support::starts_with;
  if (starts_with(name, "vload") || starts_with(name, "vstore")) {
    return vector_access(name);
  }
  if (starts_with(name, "atomic_compare_exchange")) {
    return BuiltIn{{{0, "atomically updates"}, {1, "updates"}}};
  }
  if (starts_with(name, "atomic_") || starts_with(name, "atom_")) {
    return BuiltIn{{{0, starts_with(name, "atomic_load") ? "atomically reads" : "atomically updates"}}};
  }
  if (is_one_of(name, "fract frexp lgamma_r modf sincos remquo")) {
    return BuiltIn{{{name == "remquo" ? 2U : 1U, "writes"}}};
  }
  if (name == "async_work_group_copy") {
    return BuiltIn{{{0, "writes", "0", "$2"}, {1, "reads", "0", "$2"}}, true};
  }
  if (name == "async_work_group_strided_copy") {
    // The stride is that of the side in global memory.
    const auto count = [](const std::string& pointer) {
      return "($2 == 0 ? 0 : ($2 - 1) * (__ock_is_global(" + pointer + ") ? $3 : 1) + 1)";
    };
    return BuiltIn{{{0, "writes", "0", count("$0")}, {1, "reads", "0", count("$1")}}, true};
  }
  if (is_one_of(name, "printf prefetch wait_group_events get_fence to_global to_local to_private")) {
    return BuiltIn{};
  }
  return std::nullopt;
}

}  // namespace openclkit::sanitize
