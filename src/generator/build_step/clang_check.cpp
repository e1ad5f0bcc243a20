#include "generator/build_step/clang_check.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <future>
#include <thread>

#include "generator/build_step/driver_options.hpp"
#include "generator/text.hpp"
#include "support/process.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

// The build tool is running other jobs too.
constexpr unsigned max_parallel_checks = 8;

// Takes ":12" off the end of the text. Gives 0 if it is not there.
std::size_t take_last_number(std::string& text) {
  const std::size_t colon = text.rfind(':');
  std::size_t number = 0;
  const char* const end = text.data() + text.size();
  if (colon == std::string::npos || std::from_chars(text.data() + colon + 1, end, number).ptr != end) {
    return 0;
  }
  text.resize(colon);
  return number;
}

std::optional<Diagnostic> read_message(const std::string& line) {
  constexpr std::pair<std::string_view, Severity> labels[] = {{": error: ", Severity::error},
                                                              {": fatal error: ", Severity::error},
                                                              {": warning: ", Severity::warning},
                                                              {": note: ", Severity::note}};
  for (const auto& [label, severity] : labels) {
    const std::size_t position = line.find(label);
    std::string place = line.substr(0, position);
    const std::size_t column = take_last_number(place);
    const std::size_t row = take_last_number(place);
    if (position != std::string::npos && row != 0) {
      return Diagnostic{
          severity, {support::to_path(place), row, column}, line.substr(position + label.size())};
    }
  }
  return std::nullopt;
}

bool is_chatter(const std::string& line) {
  const std::string_view tally = " generated.";
  const bool is_tally =
      line.size() > tally.size() && line.compare(line.size() - tally.size(), tally.size(), tally) == 0;
  return is_tally || starts_with(line, "In file included from ") ||
         starts_with(line, "fatal error: too many");
}

// MSBuild fails a step that prints "error:" anywhere in a line that has no earlier label.
std::string as_detail(std::string log) {
  for (std::size_t at = log.find("error: "); at != std::string::npos; at = log.find("error: ", at)) {
    log.erase(at, 7);
  }
  return "\n  " + join(split(log, '\n'), "\n  ");
}

}  // namespace

std::vector<Diagnostic> read_clang_log(const std::string& log, const std::map<std::string, fs::path>& files) {
  std::vector<Diagnostic> diagnostics;
  for (std::string line : split(log, '\n')) {
    line.erase(std::remove(line.begin(), line.end(), '\r'), line.end());
    if (std::optional<Diagnostic> diagnostic = read_message(line)) {
      fs::path& file = diagnostic->location.file;
      const auto real = files.find(support::to_utf8(file));
      file = real != files.end() ? real->second : file;
      diagnostics.push_back(std::move(*diagnostic));
    } else if (!diagnostics.empty() && !is_chatter(line)) {
      diagnostics.back().message.append("\n  ").append(line);
    }
  }
  return diagnostics;
}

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

void ClangCheck::add(const JobSource& source, const Flattened& flattened, const std::string& text_hash) {
  const std::string fingerprint = settings_fingerprint_ + text_hash;
  if (job_.check == CheckMode::off || !source.is_checked || state_.was_done_before(fingerprint)) {
    return;
  }
  if (!folder_) {
    folder_.emplace();
  }
  const fs::path input = folder_->path() / (std::to_string(units_.size()) + ".cl");
  support::write_file(input, flattened.text);
  units_.push_back({source.path, input, flattened.files, fingerprint});
}

bool ClangCheck::run() {
  if (!folder_) {
    return true;
  }
  compile_all();
  const bool any_failed =
      std::any_of(units_.begin(), units_.end(), [](const Unit& unit) { return unit.failed; });
  if (any_failed) {
    Unit empty{units_.front().source, folder_->path() / "empty.cl", {}, {}};
    support::write_file(empty.input, "\n");
    compile(empty);
    if (empty.failed) {
      report_unusable(empty);
      return job_.check != CheckMode::fail;
    }
  }
  for (const Unit& unit : units_) {
    report(unit);
    if (!unit.failed || job_.check != CheckMode::fail) {
      state_.record_done(unit.fingerprint);
    }
  }
  return !any_failed || job_.check != CheckMode::fail;
}

void ClangCheck::compile(Unit& unit) const {
  support::Command command{command_};
  command.arguments.push_back(support::to_utf8(unit.input));
  try {
    support::Outcome outcome = support::run_captured(command);
    if (outcome.exit_status != 0) {
      // clang's quick table of built-in functions lacks some extensions that its slow header declares.
      command.arguments.emplace_back("-cl-no-stdinc");
      support::Outcome second = support::run_captured(command);
      if (second.exit_status == 0 || !read_clang_log(second.err, {}).empty()) {
        outcome = std::move(second);
      }
    }
    unit.failed = outcome.exit_status != 0;
    unit.log = std::move(outcome.err);
  } catch (const std::runtime_error& error) {
    unit.failed = true;
    unit.log = error.what();
  }
}

void ClangCheck::compile_all() {
  std::atomic<std::size_t> next{0};
  const auto work = [this, &next] {
    for (std::size_t i = next++; i < units_.size(); i = next++) {
      compile(units_[i]);
    }
  };
  const std::size_t workers = std::min(std::thread::hardware_concurrency(), max_parallel_checks);
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min(workers, units_.size())) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) {
    other.get();
  }
}

void ClangCheck::report(const Unit& unit) const {
  const Severity worst = job_.check == CheckMode::fail ? Severity::error : Severity::warning;
  std::vector<Diagnostic> diagnostics = read_clang_log(unit.log, unit.files);
  if (unit.failed && diagnostics.empty()) {
    diagnostics.push_back({worst, {unit.source}, "clang failed on this file:" + as_detail(unit.log)});
  }
  if (unit.failed) {
    diagnostics.push_back(
        {Severity::note,
         {unit.source},
         "found by openclkit_add_kernels' check with clang. If the code is right, give stand-ins for "
         "run-time macros in ASSUME_DEFINITIONS, or list the file under NO_CHECK."});
  }
  for (Diagnostic& diagnostic : diagnostics) {
    diagnostic.severity = std::min(diagnostic.severity, worst);
    print(diagnostic, job_.message_style);
  }
}

void ClangCheck::report_unusable(const Unit& empty) const {
  print({job_.check == CheckMode::fail ? Severity::error : Severity::warning,
         {empty.source},
         "not checked: " + job_.clang +
             " cannot compile an empty file with these options. Correct OPTIONS, set OpenCLKit_CLANG to a "
             "newer "
             "clang, or use CHECK OFF." +
             as_detail(empty.log)},
        job_.message_style);
}

}  // namespace openclkit::generator
