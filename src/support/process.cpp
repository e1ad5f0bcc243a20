#include "support/process.hpp"

#include <cstdio>
#include <stdexcept>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/system.hpp"

namespace openclkit::support {
namespace {

std::filesystem::path program_of(const Command& command) {
  const std::string& name = command.arguments.at(0);
  if (auto program = find_program(name)) {
    return *program;
  }
  const bool searched = !to_path(name).has_parent_path();
  throw std::runtime_error{"cannot run " + name + ": there is no such program" +
                           (searched ? " on the PATH" : "")};
}

}  // namespace

Outcome run_captured(const Command& command) {
  // Files, unlike pipes, cannot fill up or be held open by a grandchild.
  const TemporaryFolder folder;
  const detail::OutputFiles files{folder.path() / "out", folder.path() / "err"};
  Outcome outcome = detail::run(program_of(command), command, &files);
  outcome.out = read_file(files.out);
  outcome.err = read_file(files.err);
  return outcome;
}

Outcome run_attached(const Command& command) {
  std::fflush(nullptr);
  return detail::run(program_of(command), command, nullptr);
}

}  // namespace openclkit::support
