// Only the last step of NVIDIA's compiler is a program: ptxas, which allots the registers. clang and libclc
// stand in for the driver's front end and built-in functions.

#include <stdexcept>

#include "cli/check/gpu/clang.hpp"
#include "cli/check/gpu/compiler.hpp"
#include "cli/check/gpu/reports.hpp"
#include "cli/check/gpu/stand_ins.hpp"
#include "cli/shared/terminal.hpp"
#include "generator/build_step/driver_options.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli::gpu {
namespace {

constexpr const char* nvidia_target = "nvptx64-nvidia-nvcl";

struct NvidiaTools {
  std::vector<std::string> front_end_arguments;
  std::string clang;
  std::vector<std::string> clangs_gpus;
};

std::vector<std::string> nvidia_arguments(const std::filesystem::path& libclc) {
  // The driver has these extensions, beside those that clang gives the target.
  const std::string extensions =
      "-cl-ext=+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics,+cl_khr_3d_image_writes,"
      "+__opencl_c_3d_image_writes,+__opencl_c_images";
  return {std::string{"--target="} + nvidia_target,
          "-emit-llvm",
          "-Wno-linker-warnings",
          "-Dcl_nv_pragma_unroll",
          "-Dcl_nv_compiler_options",
          "-Xclang",
          extensions,
          "-Xclang",
          "-disable-llvm-passes",
          "-Xclang",
          "-mlink-builtin-bitcode",
          "-Xclang",
          support::to_utf8(libclc)};
}

// ptxas takes PTX that was made for an older GPU, so clang need not know this one.
std::string architecture_flag(const NvidiaTools& tools, const std::string& gpu) {
  std::string chosen = "sm_50";
  for (const std::string& known : tools.clangs_gpus) {
    if (const auto number = number_after(known, "sm_"); number <= number_after(gpu, "sm_")) {
      chosen = "sm_" + std::to_string(number);
    }
  }
  return "-march=" + chosen;
}

KernelUsage nvidia_usage(std::string_view report) {
  const std::uint64_t spilled = sum_before(report, " bytes spill stores");
  return {
      word_after(report, ""),
      {word_after(report, ": Used"), format_bytes(spilled), format_bytes(sum_before(report, " bytes smem")),
       format_bytes(sum_before(report, " bytes stack frame"))},
      spilled == 0 ? "" : format_bytes(spilled) + " of registers"};
}

// Whether the text, or clang's header before it, declares the function that has this name and symbol.
bool declares(const std::string& clang, std::vector<std::string> arguments, const std::string& text,
              const std::string& options, const std::string& name, const std::string& symbol) {
  arguments.insert(arguments.end(), {"-Xclang", "-ast-dump=json"});
  if (name != symbol) {
    arguments.insert(arguments.end(), {"-Xclang", "-ast-dump-filter", "-Xclang", name});
  }
  return compile_text(clang, arguments, text, options).out.find('"' + symbol + '"') != std::string::npos;
}

Compilation compile_with_ptxas(const NvidiaTools& tools, const std::string& gpu, const KernelSource& source) {
  const support::TemporaryFolder folder;
  const std::string ptx = support::to_utf8(folder.path() / "kernels.ptx");
  support::Command assemble{{"ptxas", "--verbose", "--gpu-name", gpu, ptx, "--output-file", ptx + ".cubin"}};
  std::string options = source.options;
  for (const std::string& option : generator::split_options(source.options)) {
    if (support::starts_with(option, "-cl-nv-")) {
      options.erase(options.find(option), option.size());
    }
    if (const std::string limit = word_after(option, "-cl-nv-maxrregcount="); !limit.empty()) {
      assemble.arguments.push_back("--maxrregcount=" + limit);
    }
  }
  std::vector<std::string> arguments = tools.front_end_arguments;
  arguments.push_back(architecture_flag(tools, gpu));
  support::Outcome outcome = compile_text(tools.clang, arguments, source.text, options);
  const CompletedModule module =
      with_stand_ins(outcome.out, [&](const std::string& name, const std::string& symbol) {
        return !declares(tools.clang, arguments, "", options, name, symbol) &&
               declares(tools.clang, arguments, source.text, options, name, symbol);
      });
  Compilation compilation{false, outcome.err, {}, module.undefined};
  if (outcome.exit_status != 0 || !module.undefined.empty()) {
    return compilation;
  }
  outcome = support::run_captured(
      {{tools.clang, std::string{"--target="} + nvidia_target, arguments.back(), "-O3", "-S", "-w",
        support::to_utf8(folder.write("kernels.ll", module.text)), "-o", ptx}});
  if (outcome.exit_status == 0) {
    outcome = support::run_captured(assemble);
  }
  const std::string log = outcome.out + outcome.err;
  compilation.succeeded = outcome.exit_status == 0;
  compilation.log += without_lines_starting(log, {"ptxas info", "    "});
  if (!module.stood_in.empty()) {
    compilation.log += source.name + ": note: plain loads and stores stand in for what libclc lacks: " +
                       support::join({module.stood_in.begin(), module.stood_in.end()}, ", ") + '\n';
  }
  for (const std::string_view report : sections(log, "Compiling entry function")) {
    compilation.kernels.push_back(nvidia_usage(report));
  }
  return compilation;
}

}  // namespace

Compiler nvidia_compiler() {
  if (!support::find_program("ptxas")) {
    throw std::runtime_error{
        "ptxas is not on the PATH. It is in NVIDIA's CUDA toolkit, and in PyPI's nvidia-cuda-nvcc-cu12."};
  }
  const std::string file = "/clc/nvptx64--nvidiacl.bc";
  const std::filesystem::path libclc = find_installed({"lib" + file, "lib64" + file, "share" + file});
  if (libclc.empty()) {
    throw std::runtime_error{"libclc is not installed (Debian and Ubuntu: libclc-15)."};
  }
  NvidiaTools tools{nvidia_arguments(libclc), find_clang(nvidia_arguments(libclc)), {}};
  tools.clangs_gpus = processors_of(tools.clang, nvidia_target, "sm_");
  return {words_starting(support::run_captured({{"ptxas", "--help"}}).out, "sm_"),
          {"registers", "spills", "local memory", "private memory"},
          false,
          [tools](const std::string& gpu, const KernelSource& source) {
            return compile_with_ptxas(tools, gpu, source);
          }};
}

}  // namespace openclkit::cli::gpu
