#include "test_runner/run.hpp"

#include <utility>

#include "sanitize/verdict.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "test_runner/googletest.hpp"
#include "test_runner/oclgrind.hpp"
#include "trace/session.hpp"

namespace openclkit::test_runner {
namespace {

// `googletest_case` is empty for any other program.
int verdict_on(const support::Outcome& outcome, const std::string& googletest_case) {
  if (outcome.interrupted) {
    throw std::runtime_error{"it was interrupted"};
  }
  if (outcome.signal != 0) {
    fail("the program was ended by signal " + std::to_string(outcome.signal));
  }
  return outcome.exit_status == passed && !googletest_case.empty() ? judge_case(outcome.out, googletest_case)
                                                                   : outcome.exit_status;
}

int run_program(const support::Command& command, const std::string& googletest_case) {
  if (googletest_case.empty()) {
    return verdict_on(support::run_attached(command), "");
  }
  const support::Outcome outcome = support::run_captured(for_one_case(command, googletest_case));
  std::cout << outcome.out << std::flush;
  std::cerr << outcome.err;
  return verdict_on(outcome, googletest_case);
}

int judge_traced(const trace::Session& session, int status, const Options& options) {
  if (options.sanitize) {
    // Whatever the status: an overrun may be why the program gave up.
    const sanitize::Verdict verdict = sanitize::judge(session);
    std::cout << verdict.text;
    if (!verdict.is_clean) {
      return fail("the kernels have the faults above, or could not all be checked");
    }
  }
  // A program that gives up need not tidy up.
  if (status != passed) {
    return status;
  }
  if (const auto problem = options.no_leaks ? session.leak_problem() : std::nullopt) {
    return fail(*problem);
  }
  // One case of many need not use OpenCL, but its silence proves nothing if the tracer is blind to the
  // program.
  const bool may_be_silent = !options.googletest_case.empty() && (session.was_loaded() || options.is_dynamic);
  return may_be_silent || !session.reports().empty() ? passed : fail(trace::no_calls_message);
}

int run_under_oclgrind(support::Command command, const Options& options) {
  std::string googletest_case = options.googletest_case;
  const bool has_shim = can_preload_oclgrind_shim();
  if (!has_shim) {
    std::cout << "OpenCLKit: here a clEnqueueNDRangeKernel with no local size gets groups of one, which hide "
                 "faults in barriers and local memory. Give it a local size."
              << std::endl;
  }
  if (has_shim || !options.tracer.empty()) {
    // The library that is preloaded last sees the calls first, so a second runner adds ours after Oclgrind's.
    std::vector<std::string> runner{support::to_utf8(support::own_executable()), "--tracer=" + options.tracer,
                                    "--case=" + std::exchange(googletest_case, ""),
                                    options.is_dynamic ? "--link=dynamic" : "--link="};
    if (options.no_leaks) {
      runner.emplace_back("--no-leaks");
    }
    if (has_shim) {
      runner.emplace_back("--preload-shim");
    }
    runner.emplace_back("--");
    command.arguments.insert(command.arguments.begin(), runner.begin(), runner.end());
  } else if (!googletest_case.empty()) {
    command = for_one_case(command, googletest_case);
  }
  const support::Outcome outcome = support::run_captured(under_oclgrind(command));
  const OclgrindLog log = read_oclgrind_log(outcome.err);
  std::cout << outcome.out << std::flush;
  std::cerr << log.text;
  for (const std::string& fault : log.faults) {
    std::cout << fault << '\n';
  }
  if (log.faults.empty()) {
    return verdict_on(outcome, googletest_case);
  }
  if (const std::string limit = oclgrind_limit(outcome.out + outcome.err);
      !limit.empty() && !log.blames_a_kernel) {
    throw AbsentDevice{limit};
  }
  return fail("Oclgrind found the faults above");
}

}  // namespace

int run_directly(support::Command command, const Options& options) {
  if (options.tracer.empty()) {
    return run_program(command, options.googletest_case);
  }
  trace::Settings settings;
  settings.clang = options.sanitize ? sanitize::find_clang(options.clang) : "";
  const trace::Session session{support::to_path(options.tracer), settings};
  session.attach(command);
  return judge_traced(session, run_program(command, options.googletest_case), options);
}

int run_on(const Device& device, const Options& options) {
  std::cout << "OpenCLKit: testing on " << device.name << " (" << device.kind << ", " << device.index << ")"
            << std::endl;
  const support::Command command{options.command, {{"OPENCLKIT_DEVICE", device.index}}};
  return options.oclgrind ? run_under_oclgrind(command, options) : run_directly(command, options);
}

}  // namespace openclkit::test_runner
