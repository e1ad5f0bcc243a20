#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "sanitize/driver.hpp"
#include "trace/tracer/call.hpp"

namespace openclkit::sanitize {

// The program's queues. A launch that the sanitizer waits for may itself wait for a command in a queue that
// the program has yet to flush.
class OpenQueues {
 public:
  // A release before the driver gets it, and any other call once it has succeeded.
  void note(const trace::Call& call) {
    if (call.facts().begins("clCreateCommandQueue")) {
      const std::lock_guard lock{mutex_};
      references_[call.result.as<cl_command_queue>()] = 1;
    } else if (call.function == Function::clRetainCommandQueue ||
               call.function == Function::clReleaseCommandQueue) {
      const std::lock_guard lock{mutex_};
      const auto queue = references_.find(call.arguments[0].as<cl_command_queue>());
      if (queue != references_.end() && (queue->second += call.facts().retains ? 1 : -1) == 0) {
        references_.erase(queue);
      }
    }
  }

  void flush_others(cl_command_queue own) {
    std::vector<OwnedQueue> queues;
    std::unique_lock lock{mutex_};
    for (const auto& entry : references_) {
      if (entry.first != own) {
        real<Function::clRetainCommandQueue>()(entry.first);
        queues.emplace_back(entry.first);
      }
    }
    // A flush may run the program's callbacks.
    lock.unlock();
    for (const OwnedQueue& queue : queues) {
      real<Function::clFlush>()(queue.get());
    }
  }

 private:
  std::mutex mutex_;
  std::map<cl_command_queue, int> references_;
};

}  // namespace openclkit::sanitize
