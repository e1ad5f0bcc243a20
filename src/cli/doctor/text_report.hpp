#pragma once

#include "cli/doctor/findings.hpp"

namespace openclkit::cli::doctor {

std::string text_report(const Machine& machine, const std::vector<Finding>& findings);

}  // namespace openclkit::cli::doctor
