#include "cli/doctor/doctor.hpp"

#include <iostream>

#include "cli/doctor/examine.hpp"
#include "cli/doctor/findings.hpp"
#include "cli/doctor/json.hpp"
#include "cli/doctor/text_report.hpp"
#include "cli/shared/exit_status.hpp"

namespace openclkit::cli {

int run_doctor(const DoctorOptions& options) {
  if (options.is_trial) {
    doctor::serve_trial();
  }
  const doctor::Machine machine = doctor::examine(options);
  const std::vector<doctor::Finding> findings = doctor::diagnose(machine);
  std::cout << (options.json ? doctor::json_report(machine, findings)
                             : doctor::text_report(machine, findings));
  return doctor::is_healthy(findings) ? exit_fine : exit_problem;
}

}  // namespace openclkit::cli
