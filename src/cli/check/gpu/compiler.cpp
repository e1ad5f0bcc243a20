#include "cli/check/gpu/compiler.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "cli/shared/exit_status.hpp"
#include "support/text.hpp"

namespace openclkit::cli::gpu {
namespace {

struct Maker {
  const char* name;
  const char* gpu_prefix;
  Compiler (*compiler)();
};

// Intel's names have nothing in common, so it comes last.
constexpr std::array<Maker, 3> makers{
    {{"AMD", "gfx", amd_compiler}, {"NVIDIA", "sm_", nvidia_compiler}, {"Intel", "", intel_compiler}}};

std::string known_names() {
  std::string lines;
  for (const Maker& maker : makers) {
    lines.append("\n  ").append(maker.name).append(": ");
    try {
      lines += support::join(maker.compiler().gpus, ", ");
    } catch (const std::runtime_error& missing) {
      lines += missing.what();
    }
  }
  return lines;
}

Compilation compile_and_link(const Compiler& compiler, const std::string& gpu, const KernelSource& source) {
  Compilation compilation = compiler.compile(gpu, source);
  for (const std::string& name : compilation.undefined) {
    compilation.succeeded = false;
    compilation.log += source.name + ": error: " + name + " is used, but is not defined for this GPU\n";
  }
  return compilation;
}

}  // namespace

Compiler compiler_for(const std::string& gpu) {
  const Maker& maker = *std::find_if(makers.begin(), makers.end(), [&gpu](const Maker& candidate) {
    return support::starts_with(gpu, candidate.gpu_prefix);
  });
  try {
    Compiler compiler = maker.compiler();
    if (std::count(compiler.gpus.begin(), compiler.gpus.end(), gpu) != 0) {
      return compiler;
    }
  } catch (const std::runtime_error& missing) {
    if (*maker.gpu_prefix != '\0') {
      throw std::runtime_error{"cannot compile for " + gpu + ": " + missing.what()};
    }
  }
  throw UsageError{"no installed compiler knows a GPU called \"" + gpu + "\". They know:" + known_names()};
}

Compilation compile_as_driver(const Compiler& compiler, const std::string& gpu, KernelSource source) {
  if (!source.spirv.empty() && compiler.takes_spirv) {
    Compilation compilation = compile_and_link(compiler, gpu, source);
    if (compilation.succeeded || source.text.empty()) {
      return compilation;
    }
  }
  if (!source.spirv.empty() && source.text.empty()) {
    return {false, source.name +
                       ": error: this GPU's driver takes no SPIR-V, and the program has no other form. Embed "
                       "OpenCL C too, with EMBED_AS spirv stripped.\n"};
  }
  source.spirv.clear();
  return compile_and_link(compiler, gpu, source);
}

}  // namespace openclkit::cli::gpu
