#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace openclkit::generator {

class Model;

// What the runtime may rely on when it launches a kernel. The defaults are those of a kernel that is unknown.
struct KernelTraits {
  std::string name;
  // It cannot tell a whole launch from one that is split by global offsets.
  bool is_splittable = false;
  // It can reach a barrier, local memory, or a local or group id or size.
  bool uses_group = true;
  // It, or a function that it can reach, declares an array or a struct in private memory.
  bool may_have_private_array = true;
  // Its own body surely declares an array in local memory.
  bool has_local_array = false;
};

// For each kernel whose name the text shows, sorted by name. The answers hold under any macros whose values
// are numbers or types; the runtime judges the other options that it adds.
//
// `options` are the embedded driver options, one word each; their macros must be among the model's external
// ones. `runtime_macros` are the names that a program defines when it runs.
std::vector<KernelTraits> kernel_traits(const Model& model, const std::vector<std::string>& options,
                                        const std::vector<std::string>& runtime_macros);
// The same for a flattened text.
std::vector<KernelTraits> kernel_traits(std::string_view text, const std::vector<std::string>& options,
                                        const std::vector<std::string>& runtime_macros);

}  // namespace openclkit::generator
