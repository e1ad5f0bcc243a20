// ocloc is the compiler of Intel's GPU driver, as a program.

#include <algorithm>
#include <stdexcept>

#include "cli/check/gpu/compiler.hpp"
#include "cli/check/gpu/reports.hpp"
#include "cli/shared/terminal.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace openclkit::cli::gpu {
namespace {

// The help has lines such as "<device_type> can be: skl, dg1, version  or hexadecimal value".
std::vector<std::string> intel_gpus(const std::string& help) {
  std::vector<std::string> gpus;
  for (const std::string_view list : sections(help, "<device_type> can be:")) {
    for (const std::string& item : support::split(list.substr(0, list.find('\n')), ',')) {
      if (std::string name = word_after(item, "");
          !name.empty() && name.find("version") == std::string::npos) {
        gpus.push_back(std::move(name));
      }
    }
  }
  return gpus;
}

// The binary's section .ze_info is YAML, with an entry for each kernel. Only the log has the spills.
std::vector<KernelUsage> intel_usage(std::string_view binary, std::string_view log) {
  const std::size_t start = std::min(binary.find("\nkernels:"), binary.size());
  std::vector<KernelUsage> kernels;
  for (const std::string_view entry :
       sections(binary.substr(start, binary.find('\0', start) - start), "\n  - name:")) {
    const std::string name = word_after(entry, "");
    if (entry.find("simd_size:") == std::string_view::npos ||
        support::starts_with(name, "Intel_Symbol_Table")) {
      continue;
    }
    const std::vector<std::string_view> warnings = sections(log, "warning: kernel " + name + ' ');
    const std::string spills = warnings.empty() ? "" : word_after(warnings.back(), "spilled around");
    kernels.push_back({name,
                       {word_after(entry, "grf_count:"), word_after(entry, "simd_size:"),
                        spills.empty() ? "0" : spills, format_bytes(number_after(entry, "slm_size:"))},
                       spills.empty() ? "" : "about " + spills + " registers"});
  }
  return kernels;
}

// ocloc does not hold a kernel to the GPU's limit.
std::string local_memory_warning(std::string_view binary, const KernelSource& source) {
  const std::vector<std::string_view> sizes = sections(binary, "slm_size:");
  const auto is_large = [](std::string_view size) { return number_after(size, "") > 65536; };
  return std::any_of(sizes.begin(), sizes.end(), is_large)
             ? source.name +
                   ": warning: a kernel needs more local memory than the 64 KiB of most Intel GPUs\n"
             : "";
}

// ocloc leaves these to the driver, which fills in its own and refuses the rest. The binary is 64-bit ELF.
std::set<std::string> unresolved_symbols(std::string_view elf) {
  const auto field = [elf](std::size_t offset, std::size_t bytes) {
    std::size_t value = 0;
    while (bytes-- > 0) {
      value = value << 8U | static_cast<unsigned char>(elf.at(offset + bytes));
    }
    return value;
  };
  constexpr std::size_t symbol_table = 2;
  constexpr std::size_t symbol_bytes = 24;
  const auto header = [&](std::size_t section) { return field(40, 4) + 64 * section; };
  std::set<std::string> names;
  for (std::size_t section = 0; support::starts_with(elf, "\177ELF\2") && section < field(60, 2); ++section) {
    const std::size_t table = header(section);
    for (std::size_t at = symbol_bytes; field(table + 4, 4) == symbol_table && at < field(table + 32, 4);
         at += symbol_bytes) {
      const std::size_t symbol = field(table + 24, 4) + at;
      const std::string_view rest =
          elf.substr(field(header(field(table + 40, 4)) + 24, 4) + field(symbol, 4));
      const std::string name{rest.substr(0, rest.find('\0'))};
      if (field(symbol + 6, 2) == 0 && support::lower_case(name).find("intel") == std::string::npos) {
        names.insert(name);
      }
    }
  }
  return names;
}

Compilation compile_with_ocloc(const std::string& gpu, const KernelSource& source) {
  const support::TemporaryFolder folder;
  const bool is_spirv = !source.spirv.empty();
  const auto input =
      is_spirv ? folder.write("input.spv", source.spirv) : folder.write("input.cl", source.text);
  support::Command command{{"ocloc", "compile", "-file", support::to_utf8(input), "-device", gpu, "--format",
                            "zebin", "-out_dir", support::to_utf8(folder.path()), "-output", "output.bin",
                            "-output_no_suffix"}};
  if (is_spirv) {
    command.arguments.emplace_back("-spirv_input");
  }
  if (!source.options.empty()) {
    command.arguments.insert(command.arguments.end(), {"-options", source.options});
  }
  const support::Outcome outcome = support::run_captured(command);
  const std::string log = outcome.out + outcome.err;
  Compilation compilation{outcome.exit_status == 0,
                          without_lines_starting(log, {"Build succeeded", "Build failed", "Command was:",
                                                       "Compilation from IR", "warning: kernel "})};
  if (compilation.succeeded) {
    const std::string binary = support::read_file(folder.path() / "output.bin");
    compilation.kernels = intel_usage(binary, log);
    compilation.undefined = unresolved_symbols(binary);
    compilation.log += local_memory_warning(binary, source);
  } else if (compilation.log.empty()) {
    compilation.log = "ocloc ended with status " + std::to_string(outcome.exit_status) + '\n' + log;
  }
  return compilation;
}

}  // namespace

Compiler intel_compiler() {
  const std::string fix =
      " Install Intel's compute runtime (intel-opencl-icd, or intel-ocloc where that is a package).";
  if (!support::find_program("ocloc")) {
    throw std::runtime_error{"ocloc is not on the PATH." + fix};
  }
  const support::Outcome help = support::run_captured({{"ocloc", "compile", "--help"}});
  std::vector<std::string> gpus = intel_gpus(help.out);
  if (gpus.empty()) {
    throw std::runtime_error{"ocloc lists no GPU." + fix + '\n' + help.err};
  }
  return {std::move(gpus), {"registers", "SIMD width", "spills", "local memory"}, true, compile_with_ocloc};
}

}  // namespace openclkit::cli::gpu
