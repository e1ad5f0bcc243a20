// Runs one test of openclkit_add_test or openclkit_discover_tests: finds its device, hands it over, and
// judges the result.

#include <iostream>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "test_runner/googletest.hpp"
#include "test_runner/oclgrind.hpp"
#include "test_runner/run.hpp"

namespace openclkit::test_runner {
namespace {

int skip_or_fail(const AbsentDevice& absent) {
  const std::string required = support::environment_variable("OPENCLKIT_REQUIRE_DEVICE").value_or("");
  if (!required.empty() && required != "0") {
    return fail(std::string{absent.what()} +
                "\nOPENCLKIT_REQUIRE_DEVICE is set, so the test is not skipped.");
  }
  if (required.empty() && dynamic_cast<const AbsentKind*>(&absent) == nullptr) {
    return fail(std::string{absent.what()} + "\nTo skip such tests here, set OPENCLKIT_REQUIRE_DEVICE=0.");
  }
  std::cout << "OpenCLKit: test skipped: " << absent.what() << std::endl;
  return skipped;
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

support::Command as_tested(const std::vector<std::string>& arguments, const Options& options) {
  return options.oclgrind ? under_oclgrind({arguments}) : support::Command{arguments};
}

int run(const Options& options) {
  if (options.task == Task::list_cases) {
    // Listing should need no Oclgrind, but a program may open its device before it lists.
    const bool has_oclgrind = support::find_program("oclgrind").has_value();
    std::cout << calls_for_ctest(
        list_cases(has_oclgrind ? as_tested(options.command, options) : support::Command{options.command}));
    return passed;
  }
  if (options.probe.empty()) {
    const support::Command command{options.command};
    return run_directly(options.preloads_shim ? with_oclgrind_shim(command) : command, options);
  }
  // An emulator would end as if the probe lacked its OpenCL library, and the message would blame the driver.
  if (!std::filesystem::exists(support::to_path(options.probe.back()))) {
    return fail(options.probe.back() + " does not exist. Build the project before testing it.");
  }
  const support::Command probe = as_tested(options.probe, options);
  const std::vector<Device> devices =
      suitable_devices(probe_devices(probe), options.oclgrind ? "any" : options.request);
  if (options.task == Task::count_gpus) {
    std::cout << count_equal_gpus(devices);
    return passed;
  }
  if (options.task == Task::explain_listing) {
    list_cases(as_tested(options.command, options));
    return fail("the program listed no case when CTest started, though it does now. Run CTest again");
  }
  return options.each_device ? run_on_each(devices, options)
                             : run_on(device_for_test(devices, probe), options);
}

}  // namespace
}  // namespace openclkit::test_runner

int main(int argc, char** argv) {
  using namespace openclkit::test_runner;
  try {
    const int status = run(parse_options(openclkit::support::program_arguments(argc, argv)));
    openclkit::support::finish_output();
    return status;
  } catch (const AbsentDevice& absent) {
    return skip_or_fail(absent);
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}
