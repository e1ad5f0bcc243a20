#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generator/build_step/build_state.hpp"
#include "generator/build_step/job.hpp"
#include "generator/flatten.hpp"
#include "support/files.hpp"

namespace openclkit::generator {

// Compiles the flattened sources with clang, to show their mistakes at build time.
class ClangCheck {
 public:
  ClangCheck(const Job& job, BuildState& state);

  // A text that has passed before is not compiled again.
  void add(const JobSource& source, const Flattened& flattened, const std::string& text_hash);
  // Prints what clang finds. Returns false if the build must fail.
  bool run();

 private:
  struct Unit {
    std::filesystem::path source;
    std::filesystem::path input;
    std::map<std::string, std::filesystem::path> files;
    std::string fingerprint;
    bool failed = false;
    std::string log = {};
  };

  void compile(Unit& unit) const;
  void compile_all();
  void report(const Unit& unit) const;
  void report_unusable(const Unit& empty) const;

  const Job& job_;
  BuildState& state_;
  std::vector<std::string> command_;
  std::string settings_fingerprint_;
  std::optional<support::TemporaryFolder> folder_;
  std::vector<Unit> units_;
};

// clang's messages, with the real paths of `files` in place of their names.
std::vector<Diagnostic> read_clang_log(const std::string& log,
                                       const std::map<std::string, std::filesystem::path>& files);

}  // namespace openclkit::generator
