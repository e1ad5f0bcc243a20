#include "generator/build_step/clang_check.hpp"

#include <algorithm>
#include <utility>

#include "generator/build_step/clang.hpp"
#include "generator/build_step/clang_log.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

support::Outcome check_syntax(const Job& job, std::vector<std::string> arguments, const std::string& text) {
  arguments.emplace_back("-fsyntax-only");
  support::Outcome quick = run_clang(job.clang, arguments, text, job.message_style);
  if (quick.exit_status == 0) {
    return quick;
  }
  // clang's quick table of built-in functions lacks some extensions that its slow header declares.
  arguments.emplace_back("-cl-no-stdinc");
  support::Outcome slow = run_clang(job.clang, arguments, text, job.message_style);
  return std::move(slow.exit_status == 0 || has_error(read_clang_log(slow.err, {})) ? slow : quick);
}

}  // namespace

CheckResult check_with_clang(const Job& job, const JobSource& source, const Flattened& flattened,
                             const std::string& text_hash, WorkCache& cache) {
  const std::string key =
      join({"check", version_of_program(job.clang), fingerprint(job.settings), text_hash}, "\n");
  if (job.check == CheckMode::off || !source.is_checked || cache.find(key)) {
    return {};
  }
  const Severity worst = job.check == CheckMode::warn ? Severity::warning : Severity::error;
  const Wording& wording = job.settings.wording;
  const std::string text = clang_prelude(job) + flattened.text;
  CheckResult result;
  for (const std::vector<std::string>& variant : variant_definitions(job.settings)) {
    const support::Outcome outcome = check_syntax(job, clang_arguments(job, source, variant), text);
    const std::vector<Diagnostic> diagnostics = read_clang_log(outcome.err, flattened.files);
    result.is_rejected = outcome.exit_status != 0;
    if (result.is_rejected && !has_error(diagnostics)) {
      return {
          {{job.check == CheckMode::required ? Severity::error : Severity::warning,
            {source.path},
            "not checked: " + job.clang + " failed. Correct " + wording.options + ", set " + wording.clang +
                " to a newer clang, or use " + wording.check_off + '.' + as_detail(outcome.err)}}};
    }
    for (const Diagnostic& diagnostic : diagnostics) {
      result.findings.emplace_back(diagnostic).severity = std::min(diagnostic.severity, worst);
    }
    if (result.is_rejected) {
      result.findings.push_back({Severity::note,
                                 {source.path},
                                 "found by OpenCLKit's check with clang" + with_variant(variant) +
                                     ". If the code is right, give run-time macros in " +
                                     wording.runtime_definitions + " or " + wording.assumed_definitions +
                                     ", or list the file under " + wording.no_check + '.'});
      return result;
    }
  }
  cache.store(key, {});
  return result;
}

}  // namespace openclkit::generator
