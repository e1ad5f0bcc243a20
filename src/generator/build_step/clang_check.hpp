#pragma once

#include <string>
#include <vector>

#include "generator/build_step/build_state.hpp"
#include "generator/build_step/job.hpp"
#include "generator/flatten.hpp"
#include "support/process.hpp"

namespace openclkit::generator {

// Compiles flattened sources with clang, to show their mistakes at build time.
class ClangCheck {
 public:
  ClangCheck(const Job& job, BuildState& state);

  // Gives errors only if the build must fail. A text that has been through before is not compiled again.
  std::vector<Diagnostic> check(const JobSource& source, const Flattened& flattened,
                                const std::string& text_hash) const;

 private:
  support::Outcome compile(const std::string& text) const;

  const Job& job_;
  BuildState& state_;
  std::vector<std::string> command_;
  std::string settings_fingerprint_;
};

}  // namespace openclkit::generator
