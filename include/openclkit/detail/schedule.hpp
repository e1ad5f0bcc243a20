#pragma once

#include <vector>

#include "openclkit/error.hpp"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

// Where and when a command runs.
struct Schedule {
  // The command leaves its event in `event`, if one is wanted, for `store`.
  openclkit_detail_schedule for_runtime(cl_event& event) const noexcept {
    return {queue(), static_cast<cl_uint>(after.size()), after.empty() ? nullptr : &after.front()(),
            record != nullptr || record_handle != nullptr ? &event : nullptr};
  }

  // Takes over the caller's reference.
  void store(cl_event event) const {
    if (record != nullptr) {
      *record = cl::Event{event};
    } else if (record_handle != nullptr) {
      *record_handle = event;
    }
  }

  cl::CommandQueue queue;
  std::vector<cl::Event> after;
  cl::Event* record = nullptr;
  cl_event* record_handle = nullptr;
};

// The members that Range and Transfer share. Each returns a changed copy.
template <typename Command>
class Scheduled {
 public:
  // Another queue of the same context.
  Command on(const cl::CommandQueue& queue) const {
    Command command = copy();
    command.schedule().queue = queue;
    return command;
  }
  Command on(cl_command_queue queue) const { return on(cl::CommandQueue{queue, true}); }

  // Adds to the events that the command waits for.
  Command after(const cl::Event& event) const {
    Command command = copy();
    command.schedule().after.push_back(event);
    return command;
  }
  Command after(cl_event event) const { return after(cl::Event{event, true}); }
  Command after(const std::vector<cl::Event>& events) const {
    Command command = copy();
    for (const cl::Event& event : events) {
      command.schedule().after.push_back(event);
    }
    return command;
  }

  // The command stores its event in `event`, which must outlive this object's use.
  Command record(cl::Event& event) const { return recording(&event, nullptr); }
  // The event is then yours to release.
  Command record(cl_event& event) const { return recording(nullptr, &event); }

 private:
  Command copy() const { return static_cast<const Command&>(*this); }

  Command recording(cl::Event* event, cl_event* handle) const {
    Command command = copy();
    command.schedule().record = event;
    command.schedule().record_handle = handle;
    return command;
  }
};

}  // namespace detail
}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
