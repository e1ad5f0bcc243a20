#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

// Child processes. No shell is involved, so arguments stay text.
namespace openclkit::support {

struct Command {
  std::vector<std::string> arguments;                   // the program first; it is searched on the PATH
  std::map<std::string, std::string> environment = {};  // set on top of this process's own
  std::optional<std::chrono::milliseconds> timeout = {};
};

struct Outcome {
  int exit_status = 0;  // 128 plus the signal if one ended it, as shells report it
  int signal = 0;
  bool timed_out = false;
  std::string out;  // empty for run_attached
  std::string err;
};

// Both throw std::runtime_error if the program cannot be started.
Outcome run_captured(const Command& command);
// Shares this process's input and output. Ctrl-C is left to the child.
Outcome run_attached(const Command& command);

}  // namespace openclkit::support
