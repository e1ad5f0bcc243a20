#include "generator/build_step/build_state.hpp"

#include <vector>

#include "generator/text.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

constexpr const char* stamp_name = "stamp";
constexpr const char* depfile_name = "stamp.d";
constexpr const char* work_name = "done.txt";
constexpr const char* headers_name = "headers.txt";

std::set<std::string> read_lines(const fs::path& path) {
  const std::vector<std::string> lines = split(contents_of(path), '\n');
  return {lines.begin(), lines.end()};
}

void write_lines(const fs::path& path, const std::set<std::string>& lines) {
  write_if_changed(path, join({lines.begin(), lines.end()}, "\n"));
}

std::string escaped_for_make(const fs::path& path) {
  std::string text;
  for (const char c : support::to_utf8(path)) {
    if (c == ' ' || c == '#' || c == '$') {
      text += c == '$' ? '$' : '\\';
    }
    text += c;
  }
  return text;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

}  // namespace

BuildState::BuildState(const Job& job)
    : job_{job},
      generator_version_{version_of_program(support::own_executable())},
      done_before_{read_lines(job.state_directory / work_name)} {
  fs::remove(job.state_directory / stamp_name);
}

bool BuildState::was_done_before(const std::string& fingerprint) {
  const bool known = done_before_.count(stable_hash(generator_version_ + fingerprint)) != 0;
  if (known) {
    record_done(fingerprint);
  }
  return known;
}

void BuildState::record_done(const std::string& fingerprint) {
  const std::lock_guard<std::mutex> lock{in_use_};
  done_.insert(stable_hash(generator_version_ + fingerprint));
}

void BuildState::save_work() const {
  write_lines(job_.state_directory / work_name, done_);
}

void BuildState::write_header(const fs::path& path, std::string_view text) {
  write_if_changed(path, text);
  const std::lock_guard<std::mutex> lock{in_use_};
  headers_.insert(support::to_utf8(path));
}

void BuildState::finish(const std::set<fs::path>& files, const std::set<fs::path>& folders) {
  remove_stale_headers();
  write_lines(job_.state_directory / headers_name, headers_);

  std::set<fs::path> inputs = files;
  inputs.insert(job_.file);  // CMake 3.21 fails on a depfile with no input
  for (const JobSource& source : job_.sources) {
    inputs.erase(source.path);  // the rule names it already
  }
  for (const fs::path& folder : folders) {
    // Every build changes the folders of the build tree.
    if (job_.watches_folders && !is_within(folder, job_.build_tree)) {
      inputs.insert(folder);
    }
  }
  // Make has no rule for a by-product, and would not notice that one was deleted.
  if (!job_.makefile_dependency_cache.empty()) {
    for (const std::string& header : headers_) {
      inputs.insert(support::to_path(header));
    }
  }
  write_depfile(inputs);
  support::write_file(job_.state_directory / stamp_name, "");
}

// The header of a source that was taken out of the list must not go on compiling.
void BuildState::remove_stale_headers() const {
  std::set<std::string> stale = read_lines(job_.state_directory / headers_name);
  for (const Embedding& embedding : job_.whole_target) {
    stale.erase(support::to_utf8(embedding.header) + ".h");
    stale.erase(support::to_utf8(embedding.header) + ".hpp");
  }
  for (const std::string& header : stale) {
    if (is_within(support::to_path(header), job_.build_tree)) {
      fs::remove(support::to_path(header));
    }
  }
}

void BuildState::write_depfile(const std::set<fs::path>& inputs) const {
  std::string text = escaped_for_make(job_.state_directory / stamp_name) + ':';
  for (const fs::path& input : inputs) {
    text.append(" \\\n  ").append(escaped_for_make(input));
  }
  if (!write_if_changed(job_.state_directory / depfile_name, text + '\n')) {
    return;
  }
  // CMake's Makefiles only add to their cache of a depfile, so a deleted header would keep the rule stale.
  std::error_code ignored;
  fs::remove(job_.makefile_dependency_cache, ignored);
  // Ninja 1.11 dates a run by the newest input that it knew of before, and repeats it for a newer header.
  support::write_file(job_.file, support::read_file(job_.file));
}

std::string contents_of(const fs::path& path) {
  return fs::exists(path) ? support::read_file(path) : std::string{};
}

bool write_if_changed(const fs::path& path, std::string_view text) {
  std::error_code missing;
  if (fs::file_size(path, missing) == text.size() && support::read_file(path) == text) {
    return false;
  }
  support::write_file(path, text);
  return true;
}

std::string version_of_program(const fs::path& path) {
  std::error_code missing;
  const auto time = fs::last_write_time(path, missing).time_since_epoch().count();
  return support::to_utf8(path) + ' ' + std::to_string(static_cast<long long>(time));
}

}  // namespace openclkit::generator
