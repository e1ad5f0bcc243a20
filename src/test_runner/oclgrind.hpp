#pragma once

#include <string>
#include <vector>

#include "support/process.hpp"

namespace openclkit::test_runner {

// The same command on Oclgrind's device, with its checks on. Throws AbsentDevice if it is not installed.
support::Command under_oclgrind(support::Command command);

// The shim, in shim/, gives real work-groups to launches that have no local size. Only Linux has it.
bool can_preload_oclgrind_shim();
// For a runner that Oclgrind has started.
support::Command with_oclgrind_shim(support::Command command);

struct OclgrindLog {
  std::string text;                 // the error stream, less the source lines that Oclgrind misquotes
  std::vector<std::string> faults;  // each distinct fault once, as "file:line:column: error: what"
  bool blames_a_kernel = false;     // as opposed to calls alone
};

// Oclgrind exits 0 whatever it finds, so its verdict has to be read from the program's error stream.
OclgrindLog read_oclgrind_log(const std::string& error_stream);

// If the program's output shows that Oclgrind cannot run a valid kernel: what it lacks, and what to do. Else
// empty.
std::string oclgrind_limit(const std::string& output);

}  // namespace openclkit::test_runner
