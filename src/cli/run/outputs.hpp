#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/run/arguments.hpp"
#include "cli/run/data/compare.hpp"

namespace openclkit::cli {

// What to print, save and compare after a run. Whatever can be wrong with that is found before the run.
class Outputs {
 public:
  Outputs(const RunRequest& request, const BuiltKernel& kernel, const std::vector<Argument>& arguments,
          const DataSettings& settings);

  // Returns whether every result is as expected.
  bool report(const std::vector<Argument>& results) const;

  // Prints nothing. The report on each result that is not as expected.
  std::string differences(const std::vector<Argument>& results) const;

  // For a sweep with no --expect: the names of the results that differ from the first combination's. That one
  // finds none to compare with, and leaves its own.
  std::string differences_from_first(const std::vector<Argument>& results) const;

 private:
  struct Expectation {
    Array data;
    bool is_picture;
    Tolerance tolerance;
  };

  Expectation read_expectation(const BuiltKernel& kernel, const Argument& argument, const std::string& text,
                               const DataSettings& settings) const;
  std::optional<Comparison> compare_one(const Argument& result) const;
  bool report_one(const Argument& result) const;

  const RunRequest& request_;
  const BuiltKernel& kernel_;
  std::map<std::string, Expectation> expectations_;
};

}  // namespace openclkit::cli
