#include "trace/session.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "support/environment.hpp"
#include "trace/error_stream.hpp"
#include "trace/leaks.hpp"

namespace fs = std::filesystem;

namespace openclkit::trace {
namespace {

std::string value_for(const support::Command& command, const std::string& variable) {
  const auto entry = command.environment.find(variable);
  return entry != command.environment.end() ? entry->second
                                            : support::environment_variable(variable).value_or("");
}

#ifdef __GLIBC__
void prepend(support::Command& command, const std::string& variable, const std::string& item) {
  const std::string rest = value_for(command, variable);
  command.environment[variable] = rest.empty() ? item : item + ":" + rest;
}

void inject(support::Command& command, const fs::path& tracer) {
  if (tracer.string().find_first_of(":;") != std::string::npos) {
    throw std::runtime_error{"the system cannot preload " + tracer.string() +
                             ": move OpenCLKit to a folder that has no ':' or ';' in its path"};
  }
  // LD_PRELOAD is split at spaces, and LD_LIBRARY_PATH is not.
  const bool has_space = tracer.string().find(' ') != std::string::npos;
  if (has_space) {
    prepend(command, "LD_LIBRARY_PATH", tracer.parent_path());
  }
  prepend(command, "LD_PRELOAD", has_space ? tracer.filename() : tracer);
  // AddressSanitizer otherwise refuses to start behind a preloaded library.
  prepend(command, "ASAN_OPTIONS", "verify_asan_link_order=0");
}
#else
void inject(support::Command& command, const fs::path& tracer) {
  const std::string library = value_for(command, "OPENCLKIT_LIBRARY");
  if (support::to_path(library).filename() != tracer.filename()) {
    command.environment[library_variable] = library;
  }
  command.environment["OPENCLKIT_LIBRARY"] = support::to_utf8(tracer);
}
#endif

#ifdef _WIN32
// A child inherits the folder that SetDllDirectory names, and searches it right after its own. So a program
// that imports OpenCL.dll gets this copy of the tracer. That folder displaces the working one, which the PATH
// gives back.
void pose_as_loader(support::Command& command, const fs::path& tracer, const fs::path& folder) {
  const fs::path copy = (fs::absolute(folder) / "loader" / "OpenCL.dll").make_preferred();
  support::write_file(copy, support::read_file(tracer));
  SetDllDirectoryW(copy.parent_path().c_str());
  command.environment["PATH"] = ".;" + value_for(command, "PATH");
}
#endif

}  // namespace

const char* const no_calls_message =
#ifdef __GLIBC__
    "No OpenCL call was seen. The tracer cannot see a program that is linked statically, is built for "
    "another architecture, or is started with a cleared environment.\n";
#elif defined(_WIN32)
    "No OpenCL call was seen. The tracer cannot see a program that is built for another architecture, has an "
    "OpenCL.dll in its own folder, or loads one by its full path. It sees any that is configured with "
    "-DOpenCLKit_LINK=dynamic, if that is of its architecture.\n";
#else
    "No OpenCL call was seen. On this system the tracer sees only programs of its own architecture that use "
    "OpenCLKit::Dynamic: configure the program with -DOpenCLKit_LINK=dynamic.\n";
#endif

Session::Session(const fs::path& tracer, Settings settings)
    : tracer_{fs::absolute(tracer)}, settings_{std::move(settings)} {
  if (!fs::is_regular_file(tracer_)) {
    throw std::runtime_error{"the tracer, " + support::to_utf8(tracer_) +
                             ", is missing: install OpenCLKit again"};
  }
  folder_.write(nothing_lost_file, "");
  folder_.write(not_loaded_file, "");
}

void Session::attach(support::Command& command) const {
  command.environment[folder_variable] = support::to_utf8(fs::absolute(folder_.path()));
  command.environment[timing_variable] = std::string(1, static_cast<char>(settings_.timing));
  command.environment[calls_variable] = settings_.calls_file;
  command.environment[error_stream_variable] = error_stream_identity();
  command.environment[clang_variable] = settings_.clang;
  if (!settings_.clang.empty()) {
    // Only text can be checked: the kit then prefers it to SPIR-V, and these caches would give binaries.
    command.environment["OPENCLKIT_SANITIZE"] = "1";
    command.environment["OPENCLKIT_CACHE"] = "off";
    command.environment["PYOPENCL_NO_CACHE"] = "1";
  }
#ifdef _WIN32
  pose_as_loader(command, tracer_, folder_.path());
#endif
  inject(command, tracer_);
}

std::vector<Report> Session::reports() const {
  std::vector<Report> reports;
  std::error_code lost;
  for (const fs::path& path : fs::directory_iterator{folder_.path(), lost}) {
    if (path.extension() == report_extension) {
      std::istringstream text{support::read_file(path)};
      if (!decode(text, reports.emplace_back())) {
        throw std::runtime_error{"the tracer's report " + support::to_utf8(path) +
                                 " is damaged. Run the program again"};
      }
    }
  }
  std::sort(reports.begin(), reports.end(),
            [](const Report& a, const Report& b) { return a.started < b.started; });
  return reports;
}

void Session::for_each_span(const Report& report, const std::function<void(const Span&)>& visit) const {
  std::ifstream file{folder_.path() / (report.file_stem() + timeline_extension), std::ios::binary};
  for (Span span; decode(file, span);) {
    visit(span);
  }
}

std::string Session::late_calls() const {
  const fs::path file = folder_.path() / late_calls_file;
  return fs::exists(file) ? support::read_file(file) : "";
}

bool Session::was_loaded() const {
  return !fs::exists(folder_.path() / not_loaded_file);
}

std::optional<std::string> Session::loss_problem() const {
  if (fs::exists(folder_.path() / nothing_lost_file)) {
    return std::nullopt;
  }
  try {
    if (fs::exists(folder_.path())) {
      folder_.require_room();
    }
  } catch (const std::runtime_error& full) {
    return std::string{"the tracer lost some of its records: "} + full.what();
  }
  return "the tracer lost some of its records. See that the list of calls, if you asked for one, can be "
         "written, and that the program does not use up its file descriptors, limit the size of files or "
         "empty the temporary folder.";
}

std::optional<std::string> Session::blindness() const {
#ifdef __GLIBC__
  // Elsewhere it may be loaded only at the first call.
  if (!was_loaded()) {
    return no_calls_message;
  }
#endif
  return loss_problem();
}

std::optional<std::string> Session::leak_problem() const {
  if (auto problem = blindness()) {
    return problem;
  }
  std::string problem;
  for (const Report& report : reports()) {
    if (!is_free_of_leaks(report)) {
      problem += report.program + ": " + describe_leaks(report);
    }
  }
  return problem.empty() ? std::nullopt : std::optional{problem};
}

}  // namespace openclkit::trace
