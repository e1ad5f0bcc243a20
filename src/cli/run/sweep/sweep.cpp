#include "cli/run/sweep/sweep.hpp"

#include <algorithm>
#include <iostream>
#include <tuple>

#include "cli/run/data/data_file.hpp"
#include "cli/run/sweep/report.hpp"
#include "cli/shared/exit_status.hpp"
#include "cli/shared/recipes.hpp"
#include "cli/shared/terminal.hpp"
#include "generator/diagnostic.hpp"
#include "generator/launchers/switches.hpp"
#include "generator/model/directive.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

using generator::mentions;

// Whether the file defines the macro, under no condition, before it uses it.
bool overrides(std::string_view text, const std::string& name) {
  std::size_t position = 0;
  for (const generator::Directive& directive : generator::read_directives(text)) {
    if (mentions(text.substr(position, directive.begin - position), name)) {
      return false;
    }
    if (directive.kind != generator::Directive::Kind::undef && mentions(directive.operand, name)) {
      return directive.sets_macro() && generator::macro_name(directive.operand) == name &&
             directive.branch == generator::Directive::none;
    }
    position = directive.end;
  }
  return false;
}

// Finds the mistakes that every candidate would share, before the first is tried.
void examine_source(const RunRequest& request, const Combination& combination) {
  BuildOptions options = request.options.build;
  for (const Choice& choice : combination) {
    if (!choice.is_local_size()) {
      options.definitions.push_back(choice.name + '=' + choice.value);
    }
  }
  const KernelRecipe recipe = find_recipe(request.file, options);
  std::string text = request.options.global + ' ' + request.options.local + ' ' + recipe.options + '\n';
  std::string flattened;
  try {
    const KernelSource source = read_kernel_source(recipe, PreferredForm::text);
    flattened = source.text.substr(generator::start_of_files(source.text));
    for (const std::filesystem::path& file : source.files) {
      text += support::read_file(file) + '\n';
    }
  } catch (const generator::SourceError&) {
    if (!std::filesystem::is_regular_file(recipe.path)) {
      throw;
    }
    return;  // Other values may include other files.
  }
  for (const auto& argument : request.arguments) {
    text += argument.second + '\n';
  }
  for (const Choice& choice : combination) {
    if (!choice.is_local_size() && overrides(flattened, choice.name)) {
      refuse_overridden(choice.name);
    }
    if (!choice.is_local_size() && !mentions(text, choice.name)) {
      std::cerr << "openclkit: warning: " + recipe.name + " does not use the macro " + choice.name +
                       ". Check its spelling.\n";
    }
  }
}

void require_readable_data(const RunRequest& request) {
  for (const NamedValues* values : {&request.arguments, &request.expect}) {
    for (const auto& named : *values) {
      if (is_data_file(named.second)) {
        read_data_file(named.second, 0);
      }
    }
  }
}

// A problem that is the same for every candidate is the command line's or the kernel's.
void throw_common_problem(const std::vector<Candidate>& candidates) {
  const Candidate& first = candidates.front();
  const bool is_common = std::all_of(candidates.begin(), candidates.end(), [&](const Candidate& candidate) {
    return candidate.is_usage_problem && candidate.problem == first.problem;
  });
  if (is_common) {
    throw UsageError{first.problem};
  }
}

std::vector<Candidate> try_all(const RunOptions& options, const std::vector<Combination>& combinations) {
  const std::chrono::seconds timeout{parse_count("--timeout", options.timeout, 120)};
  std::vector<Candidate> candidates;
  std::size_t failures = 0;
  const support::TemporaryFolder first_results;
  ProgressLine progress;
  for (const Combination& combination : combinations) {
    progress.show(std::to_string(candidates.size() + 1) + " of " + std::to_string(combinations.size()) +
                  (failures != 0 ? ", " + std::to_string(failures) + " failed: " : ": ") +
                  as_options(combination));
    candidates.push_back(
        try_in_child(options, combination, candidates.size(), timeout, first_results.path()));
    failures += candidates.back().verdict == Verdict::ok ? 0U : 1U;
  }
  return candidates;
}

}  // namespace

int run_sweep(const RunRequest& request) {
  const RunOptions& options = request.options;
  const std::vector<Combination> combinations = make_combinations(options.sweep);
  const cl_uint repeats = parse_count("--repeat", options.repeat, 10);
  if (repeats == 0) {
    throw UsageError{"a sweep times each combination, so --repeat is at least 1."};
  }
  if (!options.print.empty() || !request.save.empty()) {
    throw UsageError{
        "a sweep keeps no results. Leave out --print and --save, then use them in a run with the best "
        "settings."};
  }
  if (!options.candidate.empty()) {
    try_here(request, combinations.at(parse_count("--candidate", options.candidate)), repeats);
    return exit_fine;
  }

  examine_source(request, combinations.front());
  require_readable_data(request);
  SweepResult result{request.file, request.kernel,          "",
                     repeats,      !request.expect.empty(), try_all(options, combinations)};
  for (const Candidate& candidate : result.candidates) {
    result.device = candidate.device.empty() ? result.device : candidate.device;
  }
  throw_common_problem(result.candidates);
  const auto rank = [](const Candidate& candidate) {
    return std::make_tuple(candidate.verdict,
                           candidate.verdict == Verdict::ok ? candidate.timing.median.count() : 0);
  };
  std::stable_sort(result.candidates.begin(), result.candidates.end(),
                   [&](const Candidate& left, const Candidate& right) { return rank(left) < rank(right); });
  if (result.kernel.empty()) {
    result.kernel = result.candidates.front().kernel;
  }
  std::cout << (options.json ? sweep_json(result) : sweep_table(result));
  return result.has_best() ? exit_fine : exit_problem;
}

}  // namespace openclkit::cli
