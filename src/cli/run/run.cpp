#include "cli/run/run.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "cli/run/prepared_run.hpp"
#include "cli/run/sweep/sweep.hpp"
#include "cli/shared/exit_status.hpp"

namespace openclkit::cli {
namespace {

// On a CPU device the kernel runs in this process.
void report_crash(int /*signal*/) {
  std::fputs(
      "openclkit: error: the kernel crashed, most likely by reaching past a buffer. Check the sizes and "
      "--global, or find the line with 'openclkit sanitize -- openclkit run ...'.\n",
      stderr);
  std::_Exit(exit_problem);
}

int run_once(const RunRequest& request) {
  if (request.options.json || !request.options.timeout.empty()) {
    throw UsageError{"--json and --timeout are for a sweep. Add --sweep NAME=A,B..."};
  }
  const cl_uint repeats = parse_count("--repeat", request.options.repeat);
  const BuiltKernel kernel = build_kernel(request, open_context(request.options.build.device));
  PreparedRun run{request, kernel};

  std::cout << kernel.signature.kernel
            << (kernel.recipe.variant.empty() ? "" : " with " + kernel.recipe.variant) << " on "
            << kernel.context.device_name() << ", global size " << format_shape(run.size.global, ",")
            << (run.size.local.empty() ? "" : ", local size " + format_shape(run.size.local, ","))
            << std::endl;
  std::signal(SIGSEGV, report_crash);
  std::signal(SIGABRT, report_crash);
  run.device.launch(run.size);
  const bool as_expected = run.outputs.report(run.device.results());
  if (repeats > 0) {
    const Timing timing = run.time(repeats);
    std::cout << repeats << (repeats == 1 ? " run" : " runs") << ": median " << format_time(timing.median)
              << ", fastest " << format_time(timing.fastest) << ", slowest " << format_time(timing.slowest)
              << '\n';
  }
  return as_expected ? exit_fine : exit_problem;
}

}  // namespace

int run_run(const RunOptions& options) {
  const RunRequest request = make_request(options);
  return request.options.sweep.empty() ? run_once(request) : run_sweep(request);
}

}  // namespace openclkit::cli
