#pragma once

#include <map>
#include <mutex>
#include <tuple>

#include "trace/report.hpp"
#include "trace/tracer/call.hpp"
#include "trace/tracer/stack.hpp"

namespace openclkit::trace {

// The calls that failed. Repeats of one failure at one place are counted together.
class Failures {
 public:
  // Whether it is the first of its kind.
  bool note(const Call& call, const std::string& call_text);
  std::vector<Failure> list() const;

 private:
  mutable std::mutex mutex_;
  std::vector<Failure> failures_;
  std::map<std::tuple<Function, cl_int, Stack, std::string>, std::size_t> positions_;
};

}  // namespace openclkit::trace
