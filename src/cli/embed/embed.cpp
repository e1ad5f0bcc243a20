#include "cli/embed/embed.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "cli/embed/input_lists.hpp"
#include "cli/embed/jobs.hpp"
#include "cli/shared/exit_status.hpp"
#include "generator/build_step/build_step.hpp"
#include "generator/build_step/outputs.hpp"
#include "generator/launchers/host_constants.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace openclkit::cli {
namespace {

// A build tool needs plain files, and no output may take the place of a source.
void require_replaceable(const fs::path& output, const std::set<fs::path>& inputs) {
  std::error_code missing;
  if (!fs::exists(output, missing)) {
    return;
  }
  const std::string name = support::to_utf8(output);
  if (!fs::is_regular_file(output)) {
    throw UsageError{"cannot write " + name + ", which is not a plain file. Give another path."};
  }
  const auto is_output = [&](const fs::path& input) { return fs::equivalent(input, output, missing); };
  if (std::any_of(inputs.begin(), inputs.end(), is_output)) {
    throw UsageError{"writing " + name +
                     " would replace a file that the kernels are made of. Give another path."};
  }
}

struct Output {
  fs::path path;
  std::string text;
  bool keeps_its_time = false;  // if it would not change
};

// The .c files come last and are always written, since a build tool dates the step by them.
std::vector<Output> outputs_of(const EmbedOptions& options, const std::vector<generator::Job>& jobs,
                               std::vector<generator::Generated> results, const std::set<fs::path>& inputs) {
  std::vector<Output> outputs;
  if (!options.depfile.empty()) {
    std::vector<fs::path> targets;
    targets.reserve(jobs.size());
    for (const generator::Job& job : jobs) {
      targets.push_back(job.data_source);
    }
    outputs.push_back({support::to_path(options.depfile), depfile_text(targets, inputs)});
  }
  if (!options.input_list.empty()) {
    outputs.push_back({support::to_path(options.input_list), input_list_text(inputs)});
  }
  for (generator::Generated& generated : results) {
    for (auto& [path, text] : generated.headers) {
      outputs.push_back({path, std::move(text), true});
    }
  }
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    outputs.push_back({jobs[i].data_source, std::move(results[i].data_source)});
  }
  return outputs;
}

void write_outputs(const std::vector<Output>& outputs, const std::set<fs::path>& inputs) {
  std::set<fs::path> taken;
  for (const Output& output : outputs) {
    require_replaceable(output.path, inputs);
    if (!taken.insert(fs::absolute(output.path).lexically_normal()).second) {
      throw UsageError{"two of the outputs would be " + support::to_utf8(output.path) +
                       ". Give another path."};
    }
  }
  for (const Output& output : outputs) {
    if (output.keeps_its_time) {
      generator::write_if_changed(output.path, output.text);
    } else {
      support::write_file(output.path, output.text);
    }
  }
}

}  // namespace

int run_embed(const EmbedOptions& options) {
  const std::vector<generator::Job> jobs = jobs_for(options);
  std::vector<generator::Generated> results;
  std::vector<generator::Diagnostic> findings;
  std::set<fs::path> inputs;
  std::set<std::string> host_constants;
  for (const generator::Job& job : jobs) {
    generator::WorkCache unsaved;
    const generator::Generated& generated = results.emplace_back(generator::run_build_step(job, unsaved));
    findings.insert(findings.end(), generated.findings.begin(), generated.findings.end());
    inputs.insert(generated.files_read.begin(), generated.files_read.end());
    if (generated.must_run_again) {
      // Build tools repeat a step while one of its inputs is missing, and nothing writes this one.
      inputs.insert(fs::absolute(job.sources.front().embedding.header) += ".has-errors");
    }
    host_constants.insert(generated.host_constants.begin(), generated.host_constants.end());
  }
  generator::print(findings, jobs.front().message_style);
  if (generator::has_error(findings)) {
    return exit_problem;
  }
  generator::require_host_constants(jobs.front().settings, host_constants);
  write_outputs(outputs_of(options, jobs, std::move(results), inputs), inputs);
  return exit_fine;
}

}  // namespace openclkit::cli
