#include "sanitize/verdict.hpp"

#include <algorithm>
#include <stdexcept>

#include "support/environment.hpp"
#include "support/llvm_programs.hpp"
#include "support/text.hpp"

namespace openclkit::sanitize {
namespace {

std::string count_of(std::uint64_t count, const std::string& one, const std::string& many) {
  return std::to_string(count) + " " + (count == 1 ? one : many);
}

std::string lines_for(const trace::Finding& finding) {
  std::string notes = finding.work_item.empty() ? "" : "work-item " + finding.work_item;
  if (finding.count > 1) {
    notes += (notes.empty() ? "" : "; ") + std::to_string(finding.count) + " times";
  }
  constexpr std::size_t longest_quote = 200;
  const bool is_quoted = !finding.source_line.empty() && finding.source_line.size() <= longest_quote;
  return finding.place + (finding.is_fault ? ": error: " : ": not checked: ") + finding.message +
         (notes.empty() ? "" : " (" + notes + ")") + "\n" +
         (is_quoted ? "    " + finding.source_line + "\n" : "");
}

trace::Checks of_all_processes(const std::vector<trace::Report>& reports) {
  trace::Checks all;
  for (const trace::Report& report : reports) {
    const auto add_unchecked = [&](const std::string& reason) {
      all.add({report.program, "", reason, false, reason, "", 1});
    };
    all.programs += report.checks.programs;
    all.launches += report.checks.launches;
    for (const trace::Finding& finding : report.checks.findings) {
      all.add(finding);
    }
    if (report.checks.unfinished_launches != 0) {
      add_unchecked("it ended before " + count_of(report.checks.unfinished_launches, "launch", "launches") +
                    " did");
    }
    for (const std::string& function : report.blind_spots) {
      if (function.find("NDRange") != std::string::npos) {
        add_unchecked("it may launch kernels with " + function + ", which the tracer cannot see");
      }
    }
  }
  return all;
}

}  // namespace

std::string find_clang(const std::string& preferred) {
  const std::string named = support::environment_variable("OPENCLKIT_CLANG").value_or("");
  const auto program = !named.empty() ? support::find_program(named)
                       : !preferred.empty() && support::find_program(preferred)
                           ? support::find_program(preferred)
                           : support::find_llvm_program("clang");
  if (program) {
    return support::to_utf8(std::filesystem::absolute(*program));
  }
  if (!named.empty()) {
    throw std::runtime_error{"OPENCLKIT_CLANG names " + named +
                             ", but there is no such program. Correct it or unset it."};
  }
  throw std::runtime_error{
      "checking kernels needs clang, which was not found. Install it (apt install clang, or Visual Studio's "
      "'C++ Clang tools for Windows'), or name it in OPENCLKIT_CLANG."};
}

Verdict judge(const trace::Session& session) {
  if (const auto problem = session.blindness()) {
    return {false, "not checked: " + support::as_lines(*problem)};
  }
  const trace::Checks all = of_all_processes(session.reports());
  Verdict verdict{all.findings.empty(), ""};
  for (const trace::Finding& finding : all.findings) {
    verdict.text += lines_for(finding);
  }
  const auto faults = std::count_if(all.findings.begin(), all.findings.end(),
                                    [](const trace::Finding& finding) { return finding.is_fault; });
  const std::size_t unchecked = all.findings.size() - faults;
  verdict.text += "Checked " + count_of(all.launches, "launch", "launches") + " of " +
                  count_of(all.programs, "program", "programs") + ": " +
                  (faults == 0 ? "no faults" : count_of(faults, "fault", "faults")) +
                  (unchecked == 0 ? "" : ", and " + std::to_string(unchecked) + " not checked") + ".\n";
  return verdict;
}

}  // namespace openclkit::sanitize
