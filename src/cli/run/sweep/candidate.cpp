#include "cli/run/sweep/candidate.hpp"

#include <iostream>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "cli/shared/exit_status.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

// A kernel may print too, so the child's reports are marked.
constexpr std::string_view report_mark = "\nopenclkit-candidate ";

// The child reports each step, and the last report counts. One that is not final says where the child ended.
void send(const Candidate& candidate, bool is_final) {
  const nlohmann::json report{is_final,
                              candidate.verdict,
                              candidate.problem,
                              candidate.is_usage_problem,
                              candidate.kernel,
                              candidate.timing.median.count(),
                              candidate.timing.fastest.count(),
                              candidate.timing.slowest.count(),
                              candidate.device,
                              candidate.differs_in};
  std::cout << report_mark << report.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace)
            << std::endl;
}

// Returns whether the report was final.
bool receive(const std::string& output, Candidate& candidate) {
  const std::size_t mark = output.rfind(report_mark);
  if (mark == std::string::npos) {
    return false;
  }
  const std::size_t start = mark + report_mark.size();
  const auto report =
      nlohmann::json::parse(output.substr(start, output.find('\n', start) - start), nullptr, false);
  if (!report.is_array()) {
    return false;
  }
  const auto time = [&report](std::size_t index) {
    return std::chrono::nanoseconds{report.at(index).get<std::int64_t>()};
  };
  report.at(1).get_to(candidate.verdict);
  report.at(2).get_to(candidate.problem);
  report.at(3).get_to(candidate.is_usage_problem);
  report.at(4).get_to(candidate.kernel);
  candidate.timing = {time(5), time(6), time(7)};
  report.at(8).get_to(candidate.device);
  report.at(9).get_to(candidate.differs_in);
  return report.at(0).get<bool>();
}

// For a #define that only the compiler can tell is live.
void require_macros_to_count(const BuiltKernel& kernel, const Combination& combination) {
  for (const Choice& choice : combination) {
    if (build_log(kernel.program).find('\'' + choice.name + "' macro redefined") != std::string::npos) {
      refuse_overridden(choice.name);
    }
  }
}

void measure(const RunRequest& request, cl_uint repeats, Candidate& candidate) {
  const Context context = open_context(request.options.build.device);
  candidate.device = context.device_name();
  send(candidate, false);

  const BuiltKernel kernel = build_kernel(request, context);
  candidate.kernel = kernel.signature.kernel;
  require_macros_to_count(kernel, candidate.combination);
  candidate.verdict = Verdict::does_not_launch;
  send(candidate, false);

  PreparedRun run{request, kernel};
  const auto is_right = [&] {
    candidate.problem = request.expect.empty() ? "" : run.outputs.differences(run.device.results());
    return candidate.problem.empty();
  };
  run.device.launch(run.size);
  bool is_ok = is_right();
  if (is_ok) {
    candidate.timing = run.time(repeats);
    is_ok = is_right();  // A second look, for results that depend on timing.
  }
  if (request.expect.empty()) {
    candidate.differs_in = run.outputs.differences_from_first(run.device.results());
  }
  candidate.verdict = is_ok ? Verdict::ok : Verdict::wrong;
}

}  // namespace

void refuse_overridden(const std::string& macro) {
  throw UsageError{"the source defines " + macro + " itself, which overrides --sweep. Put #ifndef " + macro +
                   " and #endif around its #define."};
}

Candidate try_in_child(const RunOptions& options, const Combination& combination, std::size_t number,
                       std::chrono::seconds timeout, const std::filesystem::path& first_results) {
  support::Command command{options.command_line};
  command.arguments.insert(
      command.arguments.begin() + 1,
      {"--candidate=" + std::to_string(number), "--first-results=" + support::to_utf8(first_results)});
  command.arguments.insert(command.arguments.begin(), support::to_utf8(support::own_executable()));
  if (timeout.count() != 0) {
    command.timeout = timeout;
  }
  const support::Outcome outcome = support::run_captured(command);
  Candidate candidate{combination};
  if (!receive(outcome.out, candidate)) {
    candidate.problem =
        outcome.timed_out
            ? "it did not end within " + std::to_string(timeout.count()) + " s; --timeout allows more"
            : "it crashed, with exit status " + std::to_string(outcome.exit_status) + '\n' + outcome.err;
  } else if (candidate.device.empty()) {
    throw std::runtime_error{candidate.problem};
  }
  return candidate;
}

void try_here(RunRequest request, const Combination& combination, cl_uint repeats) {
  std::vector<std::string>& definitions = request.options.build.definitions;
  for (const Choice& choice : combination) {
    if (choice.is_local_size()) {
      request.options.local = choice.value;
    } else {
      definitions.push_back(choice.name + '=' + choice.value);
    }
  }
  Candidate candidate{combination};
  try {
    measure(request, repeats, candidate);
  } catch (const std::exception& error) {
    candidate.problem = error.what();
    candidate.is_usage_problem = dynamic_cast<const UsageError*>(&error) != nullptr;
  }
  send(candidate, true);
}

}  // namespace openclkit::cli
