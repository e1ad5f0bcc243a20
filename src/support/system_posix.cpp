#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "support/environment.hpp"
#include "support/system.hpp"

extern "C" char** environ;

namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace openclkit::support {
namespace {

std::vector<std::string> environment_for(const Command& command) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (command.environment.count(text.substr(0, text.find('='))) == 0) {
      entries.push_back(text);
    }
  }
  for (const auto& [name, value] : command.environment) {
    entries.push_back(std::string{name}.append("=").append(value));
  }
  return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) {
    pointers.push_back(text.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

pid_t start(const fs::path& program, const Command& command, const detail::OutputFiles* files) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (files != nullptr) {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, files->out.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, files->err.c_str(), O_WRONLY | O_CREAT, 0600);
  }
  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> environment = environment_for(command);
  pid_t child = 0;
  const int error = posix_spawn(&child, program.c_str(), &actions, nullptr, null_terminated(arguments).data(),
                                null_terminated(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error{error, std::generic_category(), "cannot run " + program.string()};
  }
  return child;
}

// Leaves the child to be reaped.
bool ends_within(pid_t child, std::chrono::milliseconds timeout) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  siginfo_t state{};
  while (waitid(P_PID, child, &state, WEXITED | WNOHANG | WNOWAIT) == 0 && state.si_pid == 0) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(2ms);
  }
  return true;
}

Outcome wait_for(pid_t child, const Command& command) {
  Outcome outcome;
  if (command.timeout && !ends_within(child, *command.timeout)) {
    outcome.timed_out = true;
    kill(child, SIGKILL);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) {
      throw std::system_error{errno, std::generic_category(), "cannot wait for " + command.arguments.front()};
    }
  }
  outcome.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  outcome.exit_status = outcome.signal != 0 ? 128 + outcome.signal : WEXITSTATUS(status);
  return outcome;
}

}  // namespace

std::vector<std::string> program_arguments(int argc, char** argv) {
  return {argv + 1, argv + argc};
}

std::optional<std::string> environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? std::optional<std::string>{value} : std::nullopt;
}

fs::path own_executable() {
#ifdef __APPLE__
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string path(size, '\0');
  _NSGetExecutablePath(path.data(), &size);
  return fs::canonical(path.c_str());
#else
  return fs::read_symlink("/proc/self/exe");
#endif
}

std::optional<fs::path> detail::as_program(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0) {
    return path;
  }
  return std::nullopt;
}

Outcome detail::run(const fs::path& program, const Command& command, const OutputFiles* files) {
  const pid_t child = start(program, command, files);
  if (files != nullptr) {
    return wait_for(child, command);
  }
  const auto previous_handler = std::signal(SIGINT, SIG_IGN);
  Outcome outcome = wait_for(child, command);
  std::signal(SIGINT, previous_handler);
  return outcome;
}

}  // namespace openclkit::support
