#pragma once

#include <optional>

#include "cli/doctor/findings.hpp"

namespace openclkit::cli::doctor {

// What is wrong with a registered driver in itself, if anything.
std::optional<Finding> fault_of(const Driver& driver);

// Why a loader does not show the devices of a driver that has no fault, if it does not.
std::optional<Finding> why_hidden(const Driver& driver, const Loader& loader);

// A command to paste, or on Windows a step to take.
std::string how_to_register(const std::string& library, const std::string& icd_file);

}  // namespace openclkit::cli::doctor
