#include "cli/run/prepared_run.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "cli/shared/exit_status.hpp"
#include "cli/shared/recipes.hpp"

namespace openclkit::cli {

PreparedRun::PreparedRun(const RunRequest& request, const BuiltKernel& kernel)
    : settings{std::to_string(parse_count("--seed", request.options.seed)),
               kernel.context.device().getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>()},
      arguments{make_arguments(kernel, request.arguments, settings)},
      outputs{request, kernel, arguments, settings},
      device{kernel, arguments, request.options},
      size{choose_work_size(request.options, kernel, arguments)} {}

Timing PreparedRun::time(cl_uint repeats) {
  std::vector<std::chrono::nanoseconds> times;
  while (times.size() < repeats) {
    times.push_back(device.launch(size));
  }
  std::sort(times.begin(), times.end());
  return {times[times.size() / 2], times.front(), times.back()};
}

BuiltKernel build_kernel(const RunRequest& request, const Context& context) {
  return build_kernel(find_recipe(request.file, request.options.build), context, request.kernel);
}

cl_uint parse_count(const std::string& flag, const std::string& text, cl_uint otherwise) {
  cl_uint count = otherwise;
  try {
    if (!text.empty()) {
      parse_number(uint_scalar, text, reinterpret_cast<char*>(&count));
    }
  } catch (const UsageError&) {
    throw UsageError{flag + " takes a whole number from 0 to 4294967295, not '" + text + "'."};
  }
  return count;
}

std::string format_time(std::chrono::nanoseconds time) {
  const double microseconds = std::chrono::duration<double, std::micro>{time}.count();
  std::ostringstream text;
  text << std::fixed << std::setprecision(2);
  if (microseconds < 1000) {
    text << microseconds << " us";
  } else {
    text << microseconds / 1000 << " ms";
  }
  return text.str();
}

}  // namespace openclkit::cli
