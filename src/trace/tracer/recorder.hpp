#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "sanitize/sanitizer.hpp"
#include "trace/tracer/callbacks.hpp"
#include "trace/tracer/command_timer.hpp"
#include "trace/tracer/failures.hpp"
#include "trace/tracer/ledger.hpp"
#include "trace/tracer/output.hpp"
#include "trace/tracer/profiling_queues.hpp"
#include "trace/tracer/tiny_groups.hpp"

namespace openclkit::trace {

// All that the tracer knows about this process.
class Recorder {
 public:
  // What is carried from the start of a call to its end.
  struct Progress {
    std::string text;
    std::string kernel;
    std::optional<CommandTimer::Ticket> ticket;
    std::unique_ptr<sanitize::Twins> twins;  // null, which costs a call nothing, unless kernels are checked
  };

  // Made at the first call, and never destroyed: a program may call OpenCL from any exit handler.
  static Recorder& instance();

  Progress begin(Call& call);
  void end(Call& call, Progress& progress);
  void save(bool at_exit);

  Callbacks& callbacks() { return callbacks_; }

  // Null if the program's queues are to be left alone.
  ProfilingQueues* profiling_queues() { return timing_ != Timing::off ? &profiling_queues_ : nullptr; }
  // Null unless kernels are to be checked.
  sanitize::Sanitizer* sanitizer() { return sanitizer_ ? &*sanitizer_ : nullptr; }

 private:
  struct Counters {
    std::atomic<std::uint64_t> count{0};
    std::atomic<std::uint64_t> failed{0};
    std::atomic<std::uint64_t> time{0};
  };

  Recorder();
  bool describes_every_call() const { return lists_calls_ || timing_ == Timing::timeline; }
  void time_command(const Call& call, Progress& progress);
  void describe(const Call& call, const std::string& text);

  Timing timing_;
  bool lists_calls_;
  Output output_;
  Ledger ledger_;
  Failures failures_;
  TinyGroupFinder tiny_groups_;
  Callbacks callbacks_;
  ProfilingQueues profiling_queues_;
  CommandTimer timer_;
  std::optional<sanitize::Sanitizer> sanitizer_;
  std::array<Counters, function_count> counters_;
  std::atomic<std::uint64_t> next_save_{0};
  std::mutex saving_;
  bool exited_ = false;
};

}  // namespace openclkit::trace
