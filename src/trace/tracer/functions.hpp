#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "loader/api.h"

// The loader's list of entry points, as C++ sees it.
namespace openclkit::trace {

enum class Function : std::size_t {
#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments) name,
#include "loader/entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY
  count
};

inline constexpr auto function_count = static_cast<std::size_t>(Function::count);

struct FunctionFacts {
  std::string_view name;        // NUL-terminated
  std::string_view parameters;  // "(queue, kernel)"

  constexpr bool begins(std::string_view prefix) const { return name.substr(0, prefix.size()) == prefix; }

  bool creates = begins("clCreate");
  bool retains = begins("clRetain");
  bool releases = begins("clRelease");
  // clEnqueueMarker must be given an event, so giving it one would hide a mistake.
  bool enqueues = begins("clEnqueue") && name != "clEnqueueMarker";
  bool launches = name == "clEnqueueNDRangeKernel" || name == "clEnqueueTask";
  bool takes_callback = parameters.find("user_data") != std::string_view::npos;
  bool may_wait = name == "clFinish" || name == "clWaitForEvents" ||
                  parameters.find("blocking") != std::string_view::npos;
};

inline constexpr std::array<FunctionFacts, function_count> function_facts{{
#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments) {#name, #arguments},
#include "loader/entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY
}};

constexpr const FunctionFacts& facts_of(Function function) {
  return function_facts[static_cast<std::size_t>(function)];
}

inline std::optional<Function> function_named(const char* name) {
  for (std::size_t index = 0; index < function_count; ++index) {
    if (function_facts[index].name == name) {
      return static_cast<Function>(index);
    }
  }
  return std::nullopt;
}

template <Function>
struct Signature;

#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments)                     \
  template <>                                                                                 \
  struct Signature<Function::name> {                                                          \
    using Pointer = result(CL_API_CALL*) parameters; /* NOLINT(bugprone-macro-parentheses) */ \
  };
#include "loader/entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY

}  // namespace openclkit::trace
