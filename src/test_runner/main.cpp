// Runs one test of openclkit_add_test: finds its device, hands it over, and judges the result.

#include <iostream>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "test_runner/devices.hpp"
#include "test_runner/oclgrind.hpp"
#include "test_runner/options.hpp"
#include "trace/session.hpp"

namespace openclkit::test_runner {
namespace {

constexpr int passed = 0;
constexpr int failed = 1;
constexpr int skipped = 77;

// The test's FAIL_REGULAR_EXPRESSION matches this, so it fails a test that is judged by its output too.
int fail(const std::string& reason) {
  std::cout << "OpenCLKit: test failed: " << reason << std::endl;
  return failed;
}

int skip_or_fail(const AbsentDevice& absent) {
  const std::string required = support::environment_variable("OPENCLKIT_REQUIRE_DEVICE").value_or("");
  if (!required.empty() && required != "0") {
    return fail(std::string{absent.what()} +
                "\nOPENCLKIT_REQUIRE_DEVICE is set, so the test is not skipped.");
  }
  std::cout << "OpenCLKit: test skipped: " << absent.what() << std::endl;
  return skipped;
}

int status_of(const support::Outcome& outcome) {
  if (outcome.signal != 0) {
    fail("the program was ended by signal " + std::to_string(outcome.signal));
  }
  return outcome.exit_status;
}

int run_directly(support::Command command, const std::string& tracer) {
  if (tracer.empty()) {
    return status_of(support::run_attached(command));
  }
  const trace::Session session{support::to_path(tracer)};
  session.attach(command);
  const int status = status_of(support::run_attached(command));
  // A program that gives up need not tidy up.
  const auto problem = status == passed ? session.leak_problem() : std::nullopt;
  return problem ? fail(*problem) : status;
}

int run_under_oclgrind(support::Command command, const std::string& tracer) {
  if (!tracer.empty()) {
    // The library that is preloaded last sees the calls first, so a second runner adds the tracer.
    const std::string runner = support::to_utf8(support::own_executable());
    command.arguments.insert(command.arguments.begin(), {runner, "--tracer=" + tracer, "--"});
  }
  const support::Outcome outcome = support::run_captured(under_oclgrind(command));
  const OclgrindLog log = read_oclgrind_log(outcome.err);
  std::cout << outcome.out << std::flush;
  std::cerr << log.text;
  for (const std::string& fault : log.faults) {
    std::cout << fault << '\n';
  }
  return log.faults.empty() ? status_of(outcome) : fail("Oclgrind found the faults above");
}

int run_on(const Device& device, const Options& options) {
  std::cout << "OpenCLKit: testing on " << device.name << " (" << device.kind << ", " << device.index << ")"
            << std::endl;
  const support::Command command{options.command, {{"OPENCLKIT_DEVICE", device.index}}};
  return options.oclgrind ? run_under_oclgrind(command, options.tracer)
                          : run_directly(command, options.tracer);
}

int run_on_each(const std::vector<Device>& devices, const Options& options) {
  std::string failures;
  bool any_passed = false;
  for (const Device& device : devices) {
    const int status = run_on(device, options);
    any_passed = any_passed || status == passed;
    if (status != passed && status != skipped) {
      failures += "\n  status " + std::to_string(status) + " on " + device.name + " (" + device.index + ")";
    }
  }
  if (!failures.empty()) {
    return fail("the program did not pass on every device:" + failures);
  }
  return any_passed ? passed : skipped;
}

std::vector<Device> find_devices(const Options& options) {
  const support::Command probe{options.probe};
  if (options.oclgrind) {
    return suitable_devices(probe_devices(under_oclgrind(probe)), "any");
  }
  return suitable_devices(probe_devices(probe), options.kind);
}

int run(const Options& options) {
  if (options.probe.empty()) {
    return run_directly({options.command}, options.tracer);
  }
  const std::vector<Device> devices = find_devices(options);
  if (options.count_gpus) {
    std::cout << count_equal_gpus(devices);
    return passed;
  }
  return options.each_device ? run_on_each(devices, options) : run_on(allocated_device(devices), options);
}

}  // namespace
}  // namespace openclkit::test_runner

int main(int argc, char** argv) {
  using namespace openclkit::test_runner;
  try {
    return run(parse_options(openclkit::support::program_arguments(argc, argv)));
  } catch (const AbsentDevice& absent) {
    return skip_or_fail(absent);
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}
