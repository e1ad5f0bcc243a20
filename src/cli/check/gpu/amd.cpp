// AMD's driver compiles with clang and ROCm's device libraries, and so does this.

#include <algorithm>
#include <set>
#include <stdexcept>

#include "cli/check/gpu/clang.hpp"
#include "cli/check/gpu/compiler.hpp"
#include "cli/check/gpu/reports.hpp"
#include "cli/shared/terminal.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli::gpu {
namespace {

constexpr const char* amd_target = "amdgcn-amd-amdhsa";

std::filesystem::path find_device_libraries() {
  std::vector<std::string> places{"amdgcn/bitcode", "lib/amdgcn/bitcode", "lib64/amdgcn/bitcode",
                                  "lib/x86_64-linux-gnu/amdgcn/bitcode",
                                  "lib/aarch64-linux-gnu/amdgcn/bitcode"};
  for (int version = 30; version >= 16; --version) {
    const std::string number = std::to_string(version);
    places.push_back(support::join({"lib/llvm-" + number, "lib/clang", number, "amdgcn/bitcode"}, "/"));
  }
  const auto named = support::environment_variable("HIP_DEVICE_LIB_PATH");
  std::filesystem::path folder = named ? support::to_path(*named) : find_installed(places);
  if (std::error_code missing; !std::filesystem::exists(folder / "opencl.bc", missing)) {
    throw std::runtime_error{"AMD's device libraries are not " +
                             (named ? "in " + *named + " (from HIP_DEVICE_LIB_PATH)" : "installed") +
                             ". Install rocm-device-libs, or set HIP_DEVICE_LIB_PATH to the folder of its "
                             "opencl.bc."};
  }
  return folder;
}

std::vector<std::string> amd_arguments(const std::filesystem::path& libraries, const std::string& gpu) {
  return {std::string{"--target="} + amd_target, "-mcpu=" + gpu,
          "--rocm-device-lib-path=" + support::to_utf8(libraries)};
}

// Those whose address the assembly takes, and which have no label in it.
std::set<std::string> undefined_symbols(const std::string& assembly) {
  std::set<std::string> used;
  for (std::size_t at = 0; (at = assembly.find("rel32@lo", at)) != std::string::npos; ++at) {
    const std::size_t start = assembly.rfind(' ', at) + 1;
    used.insert(assembly.substr(start, assembly.find('@', start) - start));
  }
  for (const std::string& line : support::split(assembly, '\n')) {
    used.erase(line.substr(0, line.find(':')));
  }
  return used;
}

// `metadata` is the kernel's entry in the code object's notes. Only a comment has its occupancy.
KernelUsage amd_usage(std::string_view metadata, std::string_view assembly) {
  const auto count = [&](const std::string& key) { return number_after(metadata, key + ':'); };
  const std::string name = word_after(metadata, "\n    .name:");
  const std::string_view code =
      assembly.substr(std::min(assembly.find(".amdhsa_kernel " + name + '\n'), assembly.size()));
  const std::uint64_t vector_spills = count("vgpr_spill_count");
  const std::uint64_t spills = vector_spills + count("sgpr_spill_count");
  const std::string kind = vector_spills == 0 ? " scalar registers" : " registers";
  return {name,
          {std::to_string(count("vgpr_count")), std::to_string(count("sgpr_count")), std::to_string(spills),
           format_bytes(count("group_segment_fixed_size")), format_bytes(count("private_segment_fixed_size")),
           word_after(code, "; Occupancy:") + " waves"},
          spills == 0 ? "" : std::to_string(spills) + kind};
}

Compilation read_amd_assembly(const support::Outcome& outcome) {
  Compilation compilation{outcome.exit_status == 0, outcome.err, {}, undefined_symbols(outcome.out)};
  for (const std::string_view notes : sections(outcome.out, "\namdhsa.kernels:")) {
    for (const std::string_view kernel : sections(notes, "\n  - .")) {
      compilation.kernels.push_back(amd_usage(kernel, outcome.out));
    }
  }
  return compilation;
}

}  // namespace

Compiler amd_compiler() {
  const std::filesystem::path libraries = find_device_libraries();
  const std::string clang = find_clang(amd_arguments(libraries, "gfx900"));
  Compiler compiler{
      {},
      {"vector registers", "scalar registers", "spills", "local memory", "private memory", "occupancy"},
      false,
      [=](const std::string& gpu, const KernelSource& source) {
        return read_amd_assembly(
            compile_text(clang, amd_arguments(libraries, gpu), source.text, source.options));
      }};
  for (const std::string& gpu : processors_of(clang, amd_target, "gfx")) {
    if (std::filesystem::exists(libraries / ("oclc_isa_version_" + gpu.substr(3) + ".bc"))) {
      compiler.gpus.push_back(gpu);
    }
  }
  return compiler;
}

}  // namespace openclkit::cli::gpu
