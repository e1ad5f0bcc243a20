#pragma once

#include <string>
#include <vector>

#include "cli/shared/kernel_source.hpp"

namespace openclkit::cli {

// As the user wrote them. An empty one was not given.
struct RunOptions {
  std::vector<std::string> words;
  std::string config;
  BuildOptions build;
  std::string global;
  std::string local;
  std::string offset;
  std::string seed;
  std::vector<std::string> integer_pixels;
  std::vector<std::string> normalized_pixels;
  std::vector<std::string> print;
  std::vector<std::string> save;
  std::vector<std::string> expect;
  std::string rtol;
  std::string atol;
  std::string repeat;
  std::vector<std::string> sweep;
  std::string timeout;
  bool json = false;
  std::string candidate;                  // which of a sweep's combinations this process is to try
  std::string first_results;              // the folder in which a sweep keeps its first results
  std::vector<std::string> command_line;  // from "run" on
};

int run_run(const RunOptions& options);

}  // namespace openclkit::cli
