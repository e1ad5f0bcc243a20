#include "trace/tracer/surroundings.hpp"

#include "support/environment.hpp"
#include "support/files.hpp"
#include "trace/tracer/undisturbed.hpp"

namespace openclkit::trace {
namespace {

std::string setting(const char* variable) {
  return support::environment_variable(variable).value_or("");
}

std::filesystem::path executable_if_known() {
  try {
    return support::own_executable();
  } catch (const std::filesystem::filesystem_error&) {
    return "a program";
  }
}

const Surroundings* read_surroundings() {
  const LastError kept;
  const std::filesystem::path folder = support::to_path(setting(folder_variable));
  if (std::error_code removed_already; !folder.empty()) {
    std::filesystem::remove(folder / not_loaded_file, removed_already);
  }
  const std::string timing = setting(timing_variable);
  return new Surroundings{folder,
                          timing.empty() ? Timing::off : static_cast<Timing>(timing.front()),
                          setting(calls_variable),
                          setting(error_stream_variable),
                          setting(clang_variable),
                          executable_if_known()};
}

[[maybe_unused]] const Surroundings& read_at_load = surroundings();

}  // namespace

const Surroundings& surroundings() {
  // Never destroyed: a program may call OpenCL from any exit handler.
  static const Surroundings* const read = read_surroundings();
  return *read;
}

}  // namespace openclkit::trace
