#include "generator/build_step/clang_check.hpp"

#include <algorithm>
#include <utility>

#include "generator/build_step/clang.hpp"
#include "generator/build_step/clang_log.hpp"
#include "generator/build_step/driver_options.hpp"
#include "generator/launchers/variant_macros.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// clang's generic target has Intel's extension, which gives OpenCL C 1.2 the sub-group functions that other
// drivers then refuse. It is kept for a source that speaks of such an extension.
bool lacks_sub_groups(const Job& job, const std::string& text) {
  const std::string all = text + job.settings.options + join(job.settings.assumed_definitions, " ");
  return starts_with(language_of(job.settings.options), "CL1.") &&
         all.find("cl_khr_subgroup") == std::string::npos && all.find("intel_sub") == std::string::npos;
}

void explain_sub_groups(Diagnostic& finding) {
  const std::string headline = finding.message.substr(0, finding.message.find('\n'));
  if (headline.find("sub_group") != std::string::npos && headline.find("declar") != std::string::npos) {
    finding.message +=
        "\n  OpenCL C 1.2 has no sub-groups. Give the option -cl-std=CL2.0 or -cl-std=CL3.0, or put the call "
        "behind #ifdef cl_intel_subgroups.";
  }
}

support::Outcome check_syntax(const Job& job, std::vector<std::string> arguments, const std::string& text) {
  arguments.emplace_back("-fsyntax-only");
  if (lacks_sub_groups(job, text)) {
    arguments.insert(arguments.end(), {"-Xclang", "-cl-ext=-cl_intel_subgroups"});
  }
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
  for (const std::vector<std::string>& variant :
       variant_definitions(narrowed(job.settings, flattened.text, source.embedding.file_name))) {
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
      if (diagnostic.severity == Severity::error && lacks_sub_groups(job, text)) {
        explain_sub_groups(result.findings.back());
      }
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
