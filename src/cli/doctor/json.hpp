#pragma once

#include "cli/doctor/findings.hpp"

// All of the doctor's JSON, in one file because the library is slow to compile.
namespace openclkit::cli::doctor {

Sdks parse_survey(const std::string& json);

std::string json_report(const Machine& machine, const std::vector<Finding>& findings);

}  // namespace openclkit::cli::doctor
