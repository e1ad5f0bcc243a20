#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "cli/run/sweep/candidate.hpp"

namespace openclkit::cli {

struct SweepResult {
  std::string file;
  std::string kernel;
  std::string device;
  cl_uint repeats;
  bool is_checked;
  std::vector<Candidate> candidates;  // the fastest first, and those that failed last

  bool results_differ() const {
    return std::any_of(candidates.begin(), candidates.end(),
                       [](const Candidate& candidate) { return !candidate.differs_in.empty(); });
  }
  bool has_best() const { return candidates.front().verdict == Verdict::ok && !results_differ(); }
};

std::string sweep_table(const SweepResult& result);
std::string sweep_json(const SweepResult& result);

}  // namespace openclkit::cli
