#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/process.hpp"
#include "trace/protocol.hpp"
#include "trace/report.hpp"

namespace openclkit::trace {

#ifdef _WIN32
inline constexpr const char* tracer_file_name = "openclkit-tracer.dll";
#else
inline constexpr const char* tracer_file_name = "openclkit-tracer.so";
#endif

// Says that the tracer saw nothing, and which programs it cannot see on this system.
extern const char* const no_calls_message;

struct Settings {
  Timing timing = Timing::off;
  std::string calls_file = {};  // see calls_variable; empty for none
  std::string clang = {};       // see clang_variable
};

// One traced run: attach it to a command, run that, then read what was found.
class Session {
 public:
  explicit Session(const std::filesystem::path& tracer, Settings settings = {});

  // Call it after every other change to the command's environment.
  void attach(support::Command& command) const;

  // One for each process that used OpenCL, oldest first.
  std::vector<Report> reports() const;
  void for_each_span(const Report& report, const std::function<void(const Span&)>& visit) const;

  // The calls that were to be listed on standard error while the program had another file in its place.
  std::string late_calls() const;

  // Whether the tracer was in some process, even one that made no call.
  bool was_loaded() const;
  // Nothing if all that the tracer found was written. Otherwise the reports prove nothing.
  std::optional<std::string> loss_problem() const;
  // The same, and also if the tracer should have been loaded and was not.
  std::optional<std::string> blindness() const;
  // Nothing only if the tracer was not blind and every object was released.
  std::optional<std::string> leak_problem() const;

 private:
  std::filesystem::path tracer_;
  Settings settings_;
  support::TemporaryFolder folder_;
};

}  // namespace openclkit::trace
