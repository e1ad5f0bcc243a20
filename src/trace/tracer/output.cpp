#include "trace/tracer/output.hpp"

#ifdef _WIN32
#include <process.h>
#define getpid _getpid
#else
#include <unistd.h>
#endif

#include <cstdio>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "trace/protocol.hpp"
#include "trace/tracer/call.hpp"

namespace openclkit::trace {

Output::Output()
    : folder_{support::to_path(support::environment_variable(folder_variable).value_or(""))},
      calls_destination_{support::environment_variable(calls_variable).value_or("")} {
  blank_.program = support::to_utf8(support::own_executable().filename());
  blank_.process = getpid();
  blank_.started = now();
  if (lists_calls() && calls_destination_ != "-") {
    calls_.open(support::to_path(calls_destination_), std::ios::app | std::ios::binary);
  }
}

void Output::list_call(const std::string& line) {
  const std::lock_guard lock{mutex_};
  if (calls_.is_open()) {
    calls_ << line << std::flush;
  } else {
    std::fputs(line.c_str(), stderr);
  }
}

void Output::add_span(const Span& span) {
  const std::string text = encode(span);
  const std::lock_guard lock{mutex_};
  if (!timeline_.is_open()) {
    timeline_.open(folder_ / (blank_.file_stem() + timeline_extension), std::ios::binary);
  }
  timeline_ << text;
}

void Output::save(const Report& report) {
  const std::lock_guard lock{mutex_};
  timeline_.flush();
  try {
    // A process can outlive the Session and its folder.
    if (std::filesystem::exists(folder_)) {
      support::write_file(folder_ / (report.file_stem() + report_extension), encode(report));
    }
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "openclkit trace: %s\n", error.what());
  }
}

}  // namespace openclkit::trace
