#pragma once

#include <string>
#include <utility>
#include <vector>

#include "support/environment.hpp"

namespace openclkit::support {

// Such as "clang": on the PATH, also with a version after its name, or where Windows's installers put it.
inline std::vector<std::string> llvm_program_candidates(const std::string& name) {
  std::vector<std::string> candidates{name};
  for (int version = 30; version >= 13; --version) {
    candidates.push_back(name + '-' + std::to_string(version));
  }
  for (const auto& [variable, folder] :
       {std::pair{"ProgramFiles", "/LLVM/bin/"}, std::pair{"VSINSTALLDIR", "/VC/Tools/Llvm/x64/bin/"}}) {
    if (const auto root = environment_variable(variable)) {
      candidates.push_back(*root + folder + name);
    }
  }
  return candidates;
}

inline std::optional<std::filesystem::path> find_llvm_program(const std::string& name) {
  for (const std::string& candidate : llvm_program_candidates(name)) {
    if (auto program = find_program(candidate)) {
      return program;
    }
  }
  return std::nullopt;
}

}  // namespace openclkit::support
