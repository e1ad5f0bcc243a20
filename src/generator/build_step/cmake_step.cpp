#include "generator/build_step/cmake_step.hpp"

#include <algorithm>
#include <set>

#include "generator/build_step/build_step.hpp"
#include "generator/build_step/compilation_database.hpp"
#include "generator/build_step/outputs.hpp"
#include "generator/launchers/host_constants.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

// Build tools look through a link, so they miss that it now leads to an older file. Its folder does change.
void add_folders_of_links(const fs::path& path, const Job& job, std::set<fs::path>& seen,
                          std::set<fs::path>& folders) {
  const auto holds_project = [&job](const fs::path& folder) {
    return std::any_of(job.name_roots.begin(), job.name_roots.end(),
                       [&folder](const fs::path& root) { return is_within(root, folder); });
  };
  for (fs::path part = path; part.has_relative_path() && seen.insert(part).second;
       part = part.parent_path()) {
    std::error_code no_link;
    const fs::path target = fs::read_symlink(part, no_link);
    if (!no_link && !holds_project(part)) {
      const fs::path folder = fs::canonical(part.parent_path());
      folders.insert(folder);
      add_folders_of_links((folder / target).lexically_normal(), job, seen, folders);
    }
  }
}

std::set<fs::path> folders_to_watch(const Job& job, const Generated& generated) {
  std::set<fs::path> folders = generated.folders_searched_in_vain;
  std::set<fs::path> seen;
  for (const fs::path& path : generated.files_read) {
    add_folders_of_links(path, job, seen, folders);
  }
  for (const fs::path& path : job.include_directories) {
    add_folders_of_links(path, job, seen, folders);
  }
  // Every build changes the folders of the build tree.
  const fs::path real_tree = fs::weakly_canonical(job.build_tree);
  std::set<fs::path> watched;
  for (const fs::path& folder : folders) {
    if (!is_within(fs::weakly_canonical(folder), real_tree)) {
      watched.insert(folder);
    }
  }
  return watched;
}

std::set<fs::path> inputs_of_rule(const Job& job, const Generated& generated) {
  std::set<fs::path> inputs = generated.files_read;
  inputs.insert(job.file);  // CMake 3.21 fails on a depfile with no input
  for (const JobSource& source : job.sources) {
    inputs.erase(source.path);  // the rule names it already
  }
  if (job.watches_folders) {
    inputs.merge(folders_to_watch(job, generated));
  }
  // Make has no rule for a by-product, and would not notice that one was deleted.
  if (!job.makefile_dependency_cache.empty()) {
    for (const auto& header : generated.headers) {
      inputs.insert(header.first);
    }
  }
  return inputs;
}

void write_rule_depfile(const Job& job, const fs::path& stamp, const std::set<fs::path>& inputs) {
  std::string text = escaped_for_make(stamp) + ':';
  for (const fs::path& input : inputs) {
    text.append(" \\\n  ").append(escaped_for_make(input));
  }
  if (!write_if_changed(job.state_directory / "stamp.d", text + '\n')) {
    return;
  }
  // CMake's Makefiles only add to their cache of a depfile, so a deleted header would keep the rule stale.
  std::error_code ignored;
  fs::remove(job.makefile_dependency_cache, ignored);
  // Ninja 1.11 dates a run by the newest input that it knew of before, and repeats it for a newer header.
  support::write_file(job.file, support::read_file(job.file));
}

}  // namespace

// The stamp, which is the rule's only output, is removed first and written last, so a run that fails or is
// killed is always repeated.
bool run_for_cmake(const Job& job) {
  const fs::path stamp = job.state_directory / "stamp";
  const fs::path saved_work = job.state_directory / "work.bin";
  fs::remove(stamp);
  WorkCache cache{contents_of(saved_work)};
  const Generated generated = run_build_step(job, cache);
  print(generated.findings, job.message_style);
  write_if_changed(saved_work, cache.saved());
  update_compilation_database(job, generated);
  if (has_error(generated.findings)) {
    return false;
  }
  require_host_constants(job.settings, generated.host_constants);
  for (const auto& [path, text] : generated.headers) {
    write_if_changed(path, text);
  }
  write_if_changed(job.data_source, generated.data_source);
  write_rule_depfile(job, stamp, inputs_of_rule(job, generated));
  if (!generated.must_run_again) {
    support::write_file(stamp, "");
  }
  return true;
}

}  // namespace openclkit::generator
