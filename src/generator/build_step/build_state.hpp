#pragma once

#include <filesystem>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

#include "generator/build_step/job.hpp"

namespace openclkit::generator {

// What one run leaves for the build tool and for the next run. The stamp, which is the rule's only output, is
// removed first and written last, so a run that fails or is killed is always repeated.
class BuildState {
 public:
  explicit BuildState(const Job& job);

  // A fingerprint covers all that a slow step reads and writes.
  bool was_done_before(const std::string& fingerprint);
  void record_done(const std::string& fingerprint);
  void save_work() const;

  // Leaves a file with the same bytes untouched, so that what depends on it is not rebuilt.
  void write_header(const std::filesystem::path& path, std::string_view text);

  void finish(const std::set<std::filesystem::path>& files, const std::set<std::filesystem::path>& folders);

 private:
  void remove_stale_headers() const;
  void write_depfile(const std::set<std::filesystem::path>& inputs) const;

  const Job& job_;
  std::string generator_version_;
  std::set<std::string> done_before_;
  std::mutex in_use_;  // the sources' tasks add to the next two
  std::set<std::string> done_;
  std::set<std::string> headers_;
};

// Empty if there is no such file.
std::string contents_of(const std::filesystem::path& path);
// Returns whether it wrote.
bool write_if_changed(const std::filesystem::path& path, std::string_view text);
// Changes when the program is replaced.
std::string version_of_program(const std::filesystem::path& path);

}  // namespace openclkit::generator
