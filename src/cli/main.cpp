#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "cli/check/command.hpp"
#include "cli/debug/command.hpp"
#include "cli/doctor/command.hpp"
#include "cli/embed/command.hpp"
#include "cli/embed/response_file.hpp"
#include "cli/info/command.hpp"
#include "cli/new/command.hpp"
#include "cli/props/command.hpp"
#include "cli/run/command.hpp"
#include "cli/sanitize/command.hpp"
#include "cli/shared/command_line.hpp"
#include "cli/shared/exit_status.hpp"
#include "cli/shared/terminal.hpp"
#include "cli/trace/command.hpp"
#include "generator/diagnostic.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

void print_error(const std::string& message) {
  std::cout.flush();
  std::cerr << "openclkit: " << paint(Colour::red, "error:", Stream::error) << ' '
            << support::as_lines(message);
}

std::string help_command(const CLI::App& app) {
  const auto chosen = app.get_subcommands();
  return chosen.empty() ? "openclkit --help" : "openclkit " + chosen.front()->get_name() + " --help";
}

int run_command_line(const std::vector<std::string>& arguments) {
  CLI::App app{"Start, examine and debug OpenCL projects.", "openclkit"};
  // On Windows, /src/k.cl would be taken for an option.
  app.allow_windows_style_options(false);
  app.set_version_flag("--version", "openclkit " OPENCLKIT_COMMAND_VERSION);
  app.require_subcommand(0, 1);
  CommandLine line{app};
  add_new_command(line);
  add_info_command(line);
  add_doctor_command(line);
  add_embed_command(line);
  add_flatten_command(line);
  add_check_command(line);
  add_run_command(line);
  add_trace_command(line);
  add_sanitize_command(line);
  add_debug_command(line);
  add_props_command(line);
  app.footer(CommandLine::examples_section("openclkit new my-app\nopenclkit doctor\nopenclkit run --help") +
             "\n\nExit status: 0 fine, 1 a problem was found, 2 wrong usage.");

  try {
    const bool is_embed = !arguments.empty() && arguments.front() == "embed";
    line.parse(is_embed ? with_response_files(arguments) : arguments);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    throw UsageError{std::string{error.what()} + "\nSee '" + help_command(app) + "'."};
  }
  if (!line.has_subcommand()) {
    std::cerr << app.help();
    return exit_usage;
  }
  return line.run_subcommand();
}

}  // namespace
}  // namespace openclkit::cli

int main(int argc, char** argv) try {
  const int status = openclkit::cli::run_command_line(openclkit::support::program_arguments(argc, argv));
  openclkit::support::finish_output();
  return status;
} catch (const openclkit::cli::UsageError& error) {
  openclkit::cli::print_error(error.what());
  return openclkit::cli::exit_usage;
} catch (const openclkit::generator::SourceError& error) {
  // It begins with its file and line, as a compiler's message does.
  std::cerr << openclkit::support::as_lines(error.what());
  return openclkit::cli::exit_problem;
} catch (const std::exception& error) {
  openclkit::cli::print_error(error.what());
  return openclkit::cli::exit_problem;
}
