#pragma once

#include <string>
#include <vector>

namespace openclkit::test_runner {

// The command line that openclkit_add_test writes. People do not type it.
struct Options {
  std::vector<std::string> probe;    // the command that lists the devices; empty if one is chosen already
  std::vector<std::string> command;  // any emulator, then the program and its arguments
  std::string kind = "any";
  std::string tracer;  // the library that finds leaks, for NO_LEAKS
  bool each_device = false;
  bool oclgrind = false;
  bool count_gpus = false;  // print how many GPUs tests can be spread over, and run nothing
};

Options parse_options(const std::vector<std::string>& arguments);

}  // namespace openclkit::test_runner
