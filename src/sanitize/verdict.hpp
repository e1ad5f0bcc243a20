#pragma once

#include <string>

#include "trace/session.hpp"

// The side of `openclkit sanitize`, and of SANITIZE tests, that starts the program.
namespace openclkit::sanitize {

// The clang that OPENCLKIT_CLANG names, or else `preferred` if there is such a program, or else one of this
// machine. Throws std::runtime_error, which says how to get one.
std::string find_clang(const std::string& preferred = "");

struct Verdict {
  bool is_clean = true;  // all that was launched was checked, and had no fault
  std::string text;      // whole lines: each finding, and a summary
};

// A program that the tracer did not reach has no reports, which is for the caller to judge.
Verdict judge(const trace::Session& session);

}  // namespace openclkit::sanitize
