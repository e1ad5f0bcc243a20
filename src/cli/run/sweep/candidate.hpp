#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "cli/run/prepared_run.hpp"
#include "cli/run/sweep/combinations.hpp"

// Each combination is tried in a process of its own. One that reaches past a buffer can end its process,
// spoil its memory or leave a GPU's context unusable, and the others must not pay for that.
// The parent never loads OpenCL: Khronos's loader cuts OCL_ICD_FILENAMES short in the environment itself, so
// the children would inherit only the first driver.
namespace openclkit::cli {

// In the order of the table.
enum class Verdict { ok, wrong, does_not_launch, does_not_build };

struct Candidate {
  Combination combination;
  Verdict verdict = Verdict::does_not_build;
  std::string problem = {};
  bool is_usage_problem = false;
  std::string device = {};      // empty if it ended before it had one
  std::string kernel = {};      // empty if it does not build
  Timing timing = {};           // if it is ok
  std::string differs_in = {};  // with no --expect: the results that are not those of the first one to run
};

// The file's own #define would win, and every candidate would be the same.
[[noreturn]] void refuse_overridden(const std::string& macro);

// Starts this command again, as it was given, with --candidate `number`. Throws if it finds no device.
Candidate try_in_child(const RunOptions& options, const Combination& combination, std::size_t number,
                       std::chrono::seconds timeout, const std::filesystem::path& first_results);

// That child's work.
void try_here(RunRequest request, const Combination& combination, cl_uint repeats);

}  // namespace openclkit::cli
