#pragma once

#include "cli/sanitize/sanitize.hpp"
#include "cli/shared/command_line.hpp"

namespace openclkit::cli {

inline void add_sanitize_command(CommandLine& line) {
  auto [command, options] =
      line.add("sanitize", "Find where a program's kernels read or write out of bounds, on the real device",
               "openclkit sanitize -- ./app input.png\n"
               "openclkit sanitize -- python3 simulate.py\n"
               "openclkit sanitize -- openclkit run twice.cl twice x=ones:64",
               run_sanitize);
  line.add_program(command, options.program);
}

}  // namespace openclkit::cli
