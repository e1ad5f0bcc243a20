#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "cli/shared/kernel_source.hpp"

// GPU makers' compilers, which run with no GPU and no driver.
namespace openclkit::cli::gpu {

struct KernelUsage {
  std::string name;
  std::vector<std::string> cells;  // one for each of the compiler's columns
  std::string spill;               // such as "12 registers"; empty if there is none
};

struct Compilation {
  bool succeeded = false;
  std::string log;
  std::vector<KernelUsage> kernels = {};
  std::set<std::string> undefined = {};  // which the driver's linker would miss
};

struct Compiler {
  std::vector<std::string> gpus;
  std::vector<std::string> columns;
  bool takes_spirv = false;
  // From the source's SPIR-V if it has any, else from its text.
  std::function<Compilation(const std::string& gpu, const KernelSource&)> compile;
};

// Each throws std::runtime_error, which names the missing tool and its package.
Compiler amd_compiler();
Compiler intel_compiler();
Compiler nvidia_compiler();

// Throws UsageError, with the names that are known, if no installed tool knows this one.
Compiler compiler_for(const std::string& gpu);

// From the form that the runtime would give that maker's driver.
Compilation compile_as_driver(const Compiler& compiler, const std::string& gpu, KernelSource source);

}  // namespace openclkit::cli::gpu
