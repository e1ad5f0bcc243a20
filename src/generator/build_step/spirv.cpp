#include "generator/build_step/spirv.hpp"

#include <algorithm>
#include <stdexcept>

#include "generator/build_step/clang.hpp"
#include "generator/build_step/clang_log.hpp"
#include "generator/build_step/outputs.hpp"
#include "generator/build_step/spirv_module.hpp"
#include "generator/launchers/device_checks.hpp"
#include "generator/signatures/assumed_macros.hpp"
#include "generator/text.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

constexpr const char* bitcode_name = "kernels.bc";

// llvm-spirv-14 cannot read what a newer clang writes, so clang-14 is preferred for it.
std::string clang_for_translator(const Job& job) {
  constexpr std::string_view stem = "llvm-spirv";
  const fs::path translator = support::to_path(job.llvm_spirv);
  const std::string name = support::to_utf8(translator.filename());
  if (!starts_with(name, std::string{stem} + '-')) {
    return job.clang;
  }
  const fs::path twin = translator.parent_path() / support::to_path("clang" + name.substr(stem.size()));
  const auto found = support::find_program(support::to_utf8(twin));
  return found ? support::to_utf8(*found) : job.clang;
}

// clang claims every extension, vendors' too. The source must take the branches that its signatures were read
// under, and that most devices can run. It can still use an extension without asking.
std::string hide_unusual_extensions(const Job& job, const std::string& predefined) {
  const std::string assumed = assumed_macros({{}, job.settings.options});
  std::string lines;
  for (const std::string& line : split(predefined, '\n')) {
    const bool is_extension = starts_with(line, "#define cl_") || starts_with(line, "#define __opencl_c_");
    if (is_extension) {
      const std::string name = split(line, ' ').at(1);
      if (assumed.find("#define " + name + ' ') == std::string::npos) {
        lines.append("#undef ").append(name).append("\n");
      }
    }
  }
  return lines;
}

// The launchers' checks are in no file that the user could open.
std::vector<Diagnostic> with_checks_explained(std::vector<Diagnostic> diagnostics, const JobSource& source) {
  const auto first = std::find_if(diagnostics.begin(), diagnostics.end(), [](const Diagnostic& diagnostic) {
    return diagnostic.location.file == device_check_file && diagnostic.severity == Severity::error;
  });
  if (first != diagnostics.end()) {
    first->location = {source.path};
    first->message =
        "a parameter's type or a host constant would differ between the SPIR-V and the host. Do not let it "
        "depend on clang's own macros, such as __clang__ or __SPIR__." +
        as_detail(first->message.substr(0, first->message.find('\n')));
    diagnostics.erase(first + 1, diagnostics.end());
  }
  return diagnostics;
}

[[noreturn]] void refuse_spirv_file(const fs::path& path, const std::string& problem) {
  throw SourceError{{Severity::error, {path}, problem}};
}

std::string translate_bitcode(const Job& job, const JobSource& source,
                              const support::TemporaryFolder& folder) {
  const fs::path output = folder.path() / "kernels.spv";
  const auto translate = [&](const std::vector<std::string>& limits) {
    // Without the types, a driver could not tell the runtime what a launch by name must pass.
    support::Command command{{job.llvm_spirv, "--preserve-ocl-kernel-arg-type-metadata-through-string",
                              support::to_utf8(folder.path() / bitcode_name), "-o",
                              support::to_utf8(output)}};
    command.arguments.insert(command.arguments.begin() + 1, limits.begin(), limits.end());
    return support::run_captured(command);
  };
  // Some drivers take only version 1.0, and a mere hint on signed overflow would raise it to 1.4.
  support::Outcome outcome = translate({"--spirv-max-version=1.0"});
  if (outcome.exit_status != 0) {
    outcome = translate({});
  }
  std::string spirv = contents_of(output);
  const bool is_whole = spirv_problem(spirv).empty();
  if (outcome.exit_status != 0 || !is_whole) {
    folder.require_room();
  }
  if (outcome.exit_status != 0) {
    refuse_spirv_file(source.path, job.llvm_spirv + " failed on what " + clang_for_translator(job) +
                                       " made of this. Use the two of one LLVM version, or " +
                                       job.settings.wording.embed_as + " stripped." + as_detail(outcome.err));
  }
  if (!is_whole) {
    refuse_spirv_file(source.path, "this has no kernel, or " + job.llvm_spirv + " wrote only a part of it.");
  }
  return spirv;
}

}  // namespace

void require_spirv_settings(const Job& job) {
  const Wording& wording = job.settings.wording;
  const std::string form = wording.embed_as;
  if (!job.settings.runtime_definitions.empty() || !job.settings.assumed_definitions.empty()) {
    throw std::runtime_error{
        form +
        " spirv compiles the kernels at build time, so no macro can be left for run time. Move those of " +
        wording.runtime_definitions + " and " + wording.assumed_definitions + " to " + wording.definitions +
        ", or use " + form + " stripped."};
  }
  if (job.llvm_spirv.empty() || clang_for_translator(job).empty()) {
    throw std::runtime_error{form + " spirv needs " + (job.llvm_spirv.empty() ? "llvm-spirv" : "clang") +
                             ", which was not found. Install it, or use " + form + " stripped."};
  }
}

std::string compile_to_spirv(const Job& job, const JobSource& source, const Flattened& flattened,
                             const std::vector<std::string>& variant, const std::string& checks,
                             WorkCache& cache, std::vector<Diagnostic>& findings) {
  const std::string clang = clang_for_translator(job);
  std::vector<std::string> arguments = clang_arguments(job, source, variant);
  arguments.emplace_back("-cl-no-stdinc");  // so that functions stay declared when their macros are hidden
  const std::string text = clang_prelude(job) + flattened.text + checks;
  const std::string key = join({"spirv 1.0", version_of_program(clang), version_of_program(job.llvm_spirv),
                                join(arguments, "\n"), stable_hash(text)},
                               "\n");
  if (std::optional<std::string> known = cache.find(key)) {
    return std::move(*known);
  }

  std::vector<std::string> listing = arguments;
  listing.insert(listing.end(), {"-E", "-dM"});
  support::Outcome outcome = run_clang(clang, listing, "", job.message_style);
  const support::TemporaryFolder folder;
  if (outcome.exit_status == 0) {
    // The driver optimises. llvm-spirv cannot translate all that LLVM's passes make, and -O0 would forbid it.
    arguments.insert(arguments.end(),
                     {"-c", "-emit-llvm", "-O2", "-Xclang", "-disable-llvm-passes", "-cl-kernel-arg-info",
                      "-o", support::to_utf8(folder.path() / bitcode_name)});
    outcome =
        run_clang(clang, arguments, hide_unusual_extensions(job, outcome.out) + text, job.message_style);
  }
  const std::vector<Diagnostic> diagnostics =
      with_checks_explained(read_clang_log(outcome.err, flattened.files), source);
  findings.insert(findings.end(), diagnostics.begin(), diagnostics.end());
  if (has_error(diagnostics)) {
    findings.push_back(
        {Severity::note, {source.path}, "found in compiling this to SPIR-V" + with_variant(variant) + '.'});
    return {};
  }
  if (outcome.exit_status != 0) {
    folder.require_room();
    throw std::runtime_error{clang + " failed to compile " + support::to_utf8(source.path) +
                             " for SPIR-V:" + as_detail(outcome.err)};
  }
  std::string spirv = translate_bitcode(job, source, folder);
  cache.store(key, spirv);
  return spirv;
}

std::string read_spirv_file(const fs::path& path) {
  constexpr std::size_t limit = std::size_t{256} << 20;
  std::error_code missing;
  const auto size = fs::file_size(path, missing);
  if (missing || size > limit) {
    refuse_spirv_file(path,
                      missing ? "there is no such file." : "this file is larger than the limit of 256 MB.");
  }
  std::string bytes = support::read_file(path);
  if (const std::string problem = spirv_problem(bytes); !problem.empty()) {
    refuse_spirv_file(path, problem);
  }
  return bytes;
}

}  // namespace openclkit::generator
