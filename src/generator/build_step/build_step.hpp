#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/build_step/headers.hpp"
#include "generator/build_step/job.hpp"
#include "generator/build_step/work_cache.hpp"
#include "generator/diagnostic.hpp"

namespace openclkit::generator {

struct Generated {
  std::vector<Diagnostic> findings;  // in the user's files. If one is an error, write none of the texts
  bool must_run_again = false;       // at the next build, to show clang's errors until they are mended
  Headers headers;
  std::string data_source;
  std::set<std::string> host_constants;  // those that a source defines, for require_host_constants
  std::set<std::filesystem::path> files_read;
  std::map<std::filesystem::path, std::set<std::string>>
      switches_off;  // by default, for each file that has some
  std::set<std::filesystem::path> folders_searched_in_vain;
};

// The pipeline: flatten each source, then embed it, make its headers and check it. Throws for wrong settings.
// The only file that it writes is the one for .incbin.
Generated run_build_step(const Job& job, WorkCache& cache);

}  // namespace openclkit::generator
