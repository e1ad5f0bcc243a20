#pragma once

#include <string>
#include <vector>

namespace openclkit::test_runner {

enum class Task {
  run_test,
  count_gpus,       // print how many GPUs tests can be spread over
  list_cases,       // print CMake code that adds a test for each GoogleTest case
  explain_listing,  // be the test that stands for the cases if they could not be listed
};

// The command line that the CMake functions write. People do not type it.
struct Options {
  Task task = Task::run_test;
  std::vector<std::string> probe;    // the command that lists the devices; empty if one is chosen already
  std::vector<std::string> command;  // any emulator, then the program and its arguments
  std::string request = "any";       // the word after DEVICE
  std::string googletest_case;
  std::string tracer;  // the library for NO_LEAKS and SANITIZE
  std::string clang;   // the one that CMake found
  bool no_leaks = false;
  bool sanitize = false;
  bool each_device = false;
  bool oclgrind = false;
  bool preloads_shim = false;  // for the second runner, inside Oclgrind
  bool is_dynamic = false;     // the program uses OpenCLKit::Dynamic
};

Options parse_options(const std::vector<std::string>& arguments);

}  // namespace openclkit::test_runner
