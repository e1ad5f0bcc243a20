#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <thread>
#include <utility>

namespace openclkit::generator {

// Runs a few tasks at a time. A task's exception comes out of a later start() or of finish().
class Tasks {
 public:
  void start(std::function<void()> task) {
    wait_until_fewer_than(limit_);
    running_.push_back(std::async(std::launch::async, std::move(task)));
  }

  void finish() { wait_until_fewer_than(1); }

 private:
  void wait_until_fewer_than(std::size_t count) {
    for (; running_.size() >= count; running_.pop_front()) {
      running_.front().get();
    }
  }

  // The build tool is running other jobs too.
  std::size_t limit_ = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  std::deque<std::future<void>> running_;
};

}  // namespace openclkit::generator
