// CLI11 is slow to compile, so only main.cpp includes this file, through each subcommand's command.hpp.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <memory>
#include <sstream>
#include <string>

namespace openclkit::cli {

class CommandLine {
 public:
  template <typename Options>
  struct Subcommand {
    CLI::App& command;
    Options& options;
  };

  explicit CommandLine(CLI::App& app) : app_(app) {}

  // Adds a subcommand. The caller binds its flags to the returned options, which `run` gets after parsing.
  // `examples` holds one command a line.
  template <typename Options>
  Subcommand<Options> add(const std::string& name, const std::string& summary, const std::string& examples,
                          int (*run)(const Options&)) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = app_.add_subcommand(name, summary);
    command->footer(examples_section(examples));
    command->callback([this, options, run] { chosen_ = [options, run] { return run(*options); }; });
    return {*command, *options};
  }

  bool has_subcommand() const { return static_cast<bool>(chosen_); }
  int run_subcommand() const { return chosen_(); }

  static std::string examples_section(const std::string& examples) {
    std::string section = "Examples:";
    std::istringstream lines{examples};
    for (std::string line; std::getline(lines, line);) {
      section += "\n  " + line;
    }
    return section;
  }

 private:
  CLI::App& app_;
  std::function<int()> chosen_;
};

}  // namespace openclkit::cli
