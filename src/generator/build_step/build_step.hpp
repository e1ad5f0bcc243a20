#pragma once

#include "generator/build_step/job.hpp"

namespace openclkit::generator {

// The pipeline: flatten each source, then embed it, write its headers and check it. Prints the faults in the
// user's files, and returns false if the build must fail.
bool run_build_step(const Job& job);

}  // namespace openclkit::generator
