#pragma once

#include "cli/doctor/doctor.hpp"
#include "cli/doctor/machine.hpp"

namespace openclkit::cli::doctor {

Machine examine(const DoctorOptions& options);

}  // namespace openclkit::cli::doctor
