#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>

#include "trace/report.hpp"

namespace openclkit::trace {

// The files that this process leaves for the Session. A failure to write them never disturbs the program.
class Output {
 public:
  Output();

  // A report with this process's identity and nothing else.
  const Report& blank_report() const { return blank_; }
  bool lists_calls() const { return !calls_destination_.empty(); }

  void list_call(const std::string& line);
  void add_span(const Span& span);
  void save(const Report& report);

 private:
  Report blank_;
  std::filesystem::path folder_;
  std::string calls_destination_;
  std::mutex mutex_;
  std::ofstream calls_;
  std::ofstream timeline_;
};

}  // namespace openclkit::trace
