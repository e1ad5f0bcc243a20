#include "cli/sanitize/sanitize.hpp"

#include <iostream>

#include "cli/shared/exit_status.hpp"
#include "cli/shared/kit.hpp"
#include "cli/shared/program_to_run.hpp"
#include "sanitize/verdict.hpp"

namespace openclkit::cli {

int run_sanitize(const SanitizeOptions& options) {
  program_to_run(options.program.front());
  trace::Settings settings;
  settings.clang = sanitize::find_clang();
  const trace::Session session{kit_libexec_directory() / trace::tracer_file_name, settings};
  support::Command command{options.program};
  session.attach(command);
  const support::Outcome outcome = support::run_attached(command);

  if (session.reports().empty() && !session.loss_problem()) {
    std::cerr << "not checked: " << trace::no_calls_message;
    return exit_problem;
  }
  const sanitize::Verdict verdict = sanitize::judge(session);
  std::cerr << verdict.text;
  if (outcome.signal != 0) {
    std::cerr << "The program was ended by signal " << outcome.signal << ".\n";
  }
  return verdict.is_clean ? outcome.exit_status : exit_problem;
}

}  // namespace openclkit::cli
