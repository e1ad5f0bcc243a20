#include "generator/build_step/clang_check.hpp"

#include <algorithm>
#include <utility>

#include "generator/build_step/clang_log.hpp"
#include "generator/build_step/driver_options.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace openclkit::generator {
namespace {

// MSBuild fails a step that prints "error:" anywhere in a line that has no earlier label.
std::string as_detail(std::string log) {
  for (std::size_t at = log.find("error: "); at != std::string::npos; at = log.find("error: ", at)) {
    log.erase(at, 7);
  }
  return "\n  " + join(split(log, '\n'), "\n  ");
}

// A clang that was uninstalled must not break a build that only asked for warnings.
support::Outcome run(const support::Command& command) {
  try {
    return support::run_captured(command);
  } catch (const std::runtime_error& error) {
    support::Outcome outcome;
    outcome.exit_status = 1;
    outcome.err = error.what();
    return outcome;
  }
}

}  // namespace

ClangCheck::ClangCheck(const Job& job, BuildState& state) : job_{job}, state_{state} {
  // A host target would define its processor's macros. Vendors have pragmas and attributes of their own, and
  // NVIDIA's compiler takes `asm`.
  command_ = {job.clang,
              "-x",
              "cl",
              "-target",
              "spir64",
              "-fsyntax-only",
              "-Xclang",
              "-finclude-default-header",
              "-Dasm=__asm__",
              "-Wno-ignored-pragmas",
              "-Wno-unknown-attributes",
              "-Wno-macro-redefined",
              "-fshow-overloads=best",
              "-fno-color-diagnostics"};
  if (job.message_style == CompilerStyle::msvc) {
    command_.emplace_back("-fno-caret-diagnostics");
  }
  for (const std::string& argument : clang_arguments_for(job.options)) {
    command_.push_back(argument);
  }
  for (const std::string& definition : job.assumed_definitions) {
    require_definition(definition);
    command_.push_back("-D" + definition);
  }
  settings_fingerprint_ = version_of_program(support::to_path(job.clang)) + join(command_, "\n") +
                          (job.check == CheckMode::fail ? "fail" : "warn");
}

std::vector<Diagnostic> ClangCheck::check(const JobSource& source, const Flattened& flattened,
                                          const std::string& text_hash) const {
  const std::string fingerprint = settings_fingerprint_ + text_hash;
  if (job_.check == CheckMode::off || !source.is_checked || state_.was_done_before(fingerprint)) {
    return {};
  }
  const Severity worst = job_.check == CheckMode::fail ? Severity::error : Severity::warning;
  const support::Outcome outcome = compile(flattened.text);
  const bool failed = outcome.exit_status != 0;
  std::vector<Diagnostic> diagnostics = read_clang_log(outcome.err, flattened.files);
  if (failed && diagnostics.empty()) {
    return {{worst,
             {source.path},
             "not checked: " + job_.clang +
                 " failed. Correct OPTIONS, set OpenCLKit_CLANG to a newer clang, or use CHECK OFF." +
                 as_detail(outcome.err)}};
  }
  for (Diagnostic& diagnostic : diagnostics) {
    diagnostic.severity = std::min(diagnostic.severity, worst);
  }
  if (failed) {
    diagnostics.push_back(
        {Severity::note,
         {source.path},
         "found by openclkit_add_kernels' check with clang. If the code is right, give stand-ins for "
         "run-time macros in ASSUME_DEFINITIONS, or list the file under NO_CHECK."});
  }
  if (!failed || worst != Severity::error) {
    state_.record_done(fingerprint);
  }
  return diagnostics;
}

support::Outcome ClangCheck::compile(const std::string& text) const {
  const support::TemporaryFolder folder;
  const std::filesystem::path input = folder.path() / "input.cl";
  support::write_file(input, text);
  support::Command command{command_};
  command.arguments.push_back(support::to_utf8(input));
  support::Outcome quick = run(command);
  if (quick.exit_status == 0) {
    return quick;
  }
  // clang's quick table of built-in functions lacks some extensions that its slow header declares.
  command.arguments.emplace_back("-cl-no-stdinc");
  support::Outcome slow = run(command);
  return std::move(slow.exit_status == 0 || !read_clang_log(slow.err, {}).empty() ? slow : quick);
}

}  // namespace openclkit::generator
