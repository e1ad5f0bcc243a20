#pragma once

#include <string>
#include <vector>

#include "generator/build_step/job.hpp"
#include "generator/build_step/work_cache.hpp"
#include "generator/flatten.hpp"

namespace openclkit::generator {

struct CheckResult {
  std::vector<Diagnostic> findings;  // errors only if the build must fail
  bool is_rejected = false;          // clang found an error, though it may be shown as a warning
};

// Compiles each variant of a source with clang, up to the first that fails. A text that has passed before is
// not compiled again.
CheckResult check_with_clang(const Job& job, const JobSource& source, const Flattened& flattened,
                             const std::string& text_hash, WorkCache& cache);

}  // namespace openclkit::generator
