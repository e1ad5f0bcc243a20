#pragma once

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "trace/protocol.hpp"
#include "trace/report.hpp"
#include "trace/tracer/call.hpp"

namespace openclkit::trace {

// Times commands on the device through their events. It never waits for one, and never calls the driver at
// exit.
class CommandTimer {
 public:
  // A command that is to be timed.
  struct Ticket {
    std::string name;
    bool is_launch = false;
    bool is_sample = false;  // it stands for the launches around it that are not timed
    std::string track = {};
    std::uint64_t enqueued = 0;
    cl_event event = nullptr;
  };

  CommandTimer(Timing timing, std::function<void(const Span&)> add_span);

  std::optional<Ticket> ticket_for_launch(const std::string& kernel);
  void count_launch(const std::string& kernel);
  // Takes over one reference to the ticket's event.
  void watch(const void* queue, Ticket ticket);
  // Reads the times of the commands that have finished.
  void collect();

  std::vector<KernelTotal> totals() const;

 private:
  struct Kernel {
    KernelTotal total;
    std::uint64_t samples = 0;
    std::uint64_t sampled_time = 0;
    std::uint64_t latest_time = 0;
  };
  using Waiting = std::map<const void*, std::deque<Ticket>>;

  std::uint64_t on_host_clock(const Ticket& ticket, cl_ulong start);
  void finish(const Ticket& ticket);

  Timing timing_;
  std::function<void(const Span&)> add_span_;
  mutable std::mutex mutex_;
  std::map<std::string, Kernel> kernels_;
  Waiting waiting_;
  std::map<std::string, std::int64_t> clock_offsets_;
};

}  // namespace openclkit::trace
