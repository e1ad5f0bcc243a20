#pragma once

#include <string>
#include <vector>

#include "cli/doctor/machine.hpp"

namespace openclkit::cli::doctor {

// Only a problem makes the doctor fail.
enum class Severity { problem, warning, note };

const char* name_of(Severity severity);

struct Finding {
  Severity severity;
  std::string id;  // for scripts; docs/doctor.md lists them
  std::string what;
  std::string fix;
};

// The gravest first.
std::vector<Finding> diagnose(const Machine& machine);

bool is_healthy(const std::vector<Finding>& findings);

}  // namespace openclkit::cli::doctor
