#include "cli/check/gpu/clang.hpp"

#include <stdexcept>

#include "cli/check/gpu/reports.hpp"
#include "generator/build_step/clang.hpp"
#include "generator/build_step/driver_options.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/llvm_programs.hpp"
#include "support/text.hpp"

namespace openclkit::cli::gpu {

std::filesystem::path find_installed(const std::vector<std::string>& places) {
  std::vector<std::string> program_folders = support::environment_list("PATH");
  program_folders.insert(program_folders.end(), {"/usr/bin", "/opt/rocm/bin"});
  for (const std::string& folder : program_folders) {
    for (const std::string& place : places) {
      std::filesystem::path path = (support::to_path(folder) / ".." / place).lexically_normal();
      if (std::error_code unreadable; std::filesystem::exists(path, unreadable)) {
        return path;
      }
    }
  }
  return {};
}

std::string find_clang(const std::vector<std::string>& arguments) {
  const std::string trial =
      "#if __clang_major__ < 15\n#error too old\n#endif\nkernel void k(global int* x) { *x = 1; }\n";
  std::vector<std::string> names = support::llvm_program_candidates("clang");
  names.insert(names.begin() + 1, {"amdclang", "/opt/rocm/llvm/bin/clang"});
  std::string refusals;
  for (const std::string& name : names) {
    if (support::find_program(name)) {
      const support::Outcome outcome = compile_text(name, arguments, trial, "");
      if (outcome.exit_status == 0) {
        return name;
      }
      const std::vector<std::string_view> errors = sections(outcome.err, "error: ");
      const std::string_view reason = errors.empty() ? "it fails" : errors.front();
      refusals.append("\n    ").append(name).append(": ").append(reason.substr(0, reason.find('\n')));
    }
  }
  throw std::runtime_error{
      "found no clang that is of version 15 or newer, and as new as the library of built-in functions. "
      "Install "
      "one (Debian and Ubuntu: clang-15)." +
      refusals};
}

std::vector<std::string> processors_of(const std::string& clang, const std::string& target,
                                       const std::string& prefix) {
  const support::Outcome outcome =
      support::run_captured({{clang, "--target=" + target, "-nogpulib", "--print-supported-cpus"}});
  return words_starting(outcome.out + outcome.err, prefix);
}

support::Outcome compile_text(const std::string& clang, const std::vector<std::string>& arguments,
                              const std::string& text, const std::string& options) {
  generator::Job job;
  job.settings.options = options;
  std::vector<std::string> all = generator::clang_arguments(job, {}, {});
  // The slow header declares extensions that clang's quick table of built-in functions lacks.
  all.insert(all.end(), {"-cl-no-stdinc", "-Wno-uninitialized", "-O3", "-S", "-o", "-"});
  all.insert(all.end(), arguments.begin(), arguments.end());
  for (const std::string& option : generator::split_options(options)) {
    if (!support::starts_with(option, "-cl-std=")) {
      all.push_back(option == "-cl-opt-disable" ? "-O0" : option);
    }
  }
  return generator::run_clang(clang, all, generator::clang_prelude(job) + text,
                              generator::CompilerStyle::gnu);
}

}  // namespace openclkit::cli::gpu
