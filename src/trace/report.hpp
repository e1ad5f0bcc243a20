#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

// What the tracer learns about one process. Times are in nanoseconds.
namespace openclkit::trace {

struct CallTotal {
  std::string function;
  std::uint64_t count = 0;
  std::uint64_t failed = 0;
  std::uint64_t time = 0;
};

struct KernelTotal {
  std::string name;
  std::uint64_t launches = 0;
  std::uint64_t timed = 0;
  std::uint64_t time = 0;  // an estimate if some launches were not timed
  std::uint64_t shortest = 0;
  std::uint64_t longest = 0;
};

struct Frame {
  std::string module;
  std::uint64_t offset = 0;
};

// A call as the user would read it, and the stack that made it, innermost first.
struct Site {
  std::string call;
  std::vector<Frame> stack;
};

struct Failure {
  Site first;
  std::string status;
  std::string cause;
  std::string build_log;
  std::uint64_t count = 0;
};

// Objects of one kind that one place made and nothing released.
struct Leak {
  Site first;
  std::string kind;
  std::uint64_t count = 0;
  std::uint64_t retains = 0;  // how often the first of them was also retained
};

// One kernel's launches whose size left the driver only tiny groups. The size and the group are the first
// one's.
struct TinyGroups {
  Site first;
  std::string kernel;
  std::vector<std::uint64_t> global;
  std::uint64_t largest_group = 0;
  std::uint64_t launches = 0;
};

// A fault that the sanitizer found, or something that it could not check. The details are the first one's.
struct Finding {
  std::string place;
  std::string source_line;
  std::string topic;  // tells apart the findings at one place
  bool is_fault = false;
  std::string message;
  std::string work_item;
  std::uint64_t count = 0;
};

struct Checks {
  std::uint64_t programs = 0;
  std::uint64_t launches = 0;
  std::uint64_t unfinished_launches = 0;
  std::vector<Finding> findings;

  // Returns whether it is the first at its place.
  bool add(const Finding& finding);
};

struct Report {
  std::string program;
  std::uint64_t process = 0;
  std::uint64_t started = 0;
  bool complete = false;  // false if the process ended without running its exit handlers
  std::vector<CallTotal> calls;
  std::vector<KernelTotal> kernels;
  std::vector<Failure> failures;
  std::vector<Leak> leaks;
  std::vector<TinyGroups> tiny_groups;
  std::vector<std::string> blind_spots;  // functions that the program got, and the tracer does not see
  Checks checks;

  // A process id alone can come round again.
  std::string file_stem() const { return std::to_string(process) + "-" + std::to_string(started); }
};

// One bar of the timeline, on the system's steady clock.
struct Span {
  std::string track;
  std::string name;
  std::string detail;
  std::uint64_t start = 0;
  std::uint64_t duration = 0;
};

std::string encode(const Report& report);
std::string encode(const Span& span);
// These return false at the end of the input, or where a killed process cut it short.
bool decode(std::istream& in, Report& report);
bool decode(std::istream& in, Span& span);

}  // namespace openclkit::trace
