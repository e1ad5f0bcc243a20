#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "generator/model/indexing.hpp"
#include "generator/model/pixel_needs.hpp"

namespace openclkit::generator {

// What the runtime may rely on when it launches a kernel.
struct KernelTraits {
  std::string name;
  // The brace that opens each of its definitions, if it can reach nothing of its work-group, so that its
  // launches can be rounded up. Otherwise none.
  std::vector<std::size_t> braces;
  // It, or a function that it can reach, declares an array or a struct in private memory.
  bool may_have_private_array = true;
  // Its own body surely declares an array in local memory.
  bool has_local_array = false;
  Indexing indexing;
  PixelNeeds pixels;
};

// The runtime judges the macros that it adds by `group_names` and `pastes`.
struct ProgramTraits {
  std::vector<KernelTraits> kernels;     // those whose names the text shows, sorted by name
  std::vector<std::string> group_names;  // other macros and functions that may use the group
  bool pastes = false;

  // Of all kernels, ascending.
  std::vector<std::size_t> braces() const;
};

// `options` are the embedded driver options, one word each; their macros must be among the model's external
// ones. `runtime_macros` are the names that a program defines when it runs.
ProgramTraits program_traits(const Model& model, const std::vector<std::string>& options,
                             const std::vector<std::string>& runtime_macros);

// The text as the runtime gives it to a driver: see openclkit/detail/traits.h.
std::string with_guards(std::string_view text, const std::vector<std::size_t>& braces);

}  // namespace openclkit::generator
