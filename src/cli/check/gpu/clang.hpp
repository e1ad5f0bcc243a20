#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/shared/kernel_source.hpp"
#include "support/process.hpp"

// clang, as the front end for AMD's and NVIDIA's GPUs.
namespace openclkit::cli::gpu {

// The first of `places` that exists below /usr, /opt/rocm or the parent of a folder on the PATH. Empty if
// none does.
std::filesystem::path find_installed(const std::vector<std::string>& places);

// The first clang, of version 15 or newer, that compiles a kernel with these arguments. Throws if none does.
std::string find_clang(const std::vector<std::string>& arguments);

// As clang lists them for a target.
std::vector<std::string> processors_of(const std::string& clang, const std::string& target,
                                       const std::string& prefix);

// The assembly is the outcome's `out`. `options` are the driver's, and `arguments` choose the target.
support::Outcome compile_text(const std::string& clang, const std::vector<std::string>& arguments,
                              const std::string& text, const std::string& options);

}  // namespace openclkit::cli::gpu
