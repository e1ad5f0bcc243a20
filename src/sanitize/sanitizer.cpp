#include "sanitize/sanitizer.hpp"

#include <algorithm>

#include "sanitize/wording.hpp"
#include "support/text.hpp"
#include "trace/tracer/blind_spots.hpp"
#include "trace/tracer/driver_side.hpp"

namespace openclkit::sanitize {
namespace {

bool has_ended(cl_event event) {
  return support::query_value<cl_int>(real<Function::clGetEventInfo>(), event,
                                      CL_EVENT_COMMAND_EXECUTION_STATUS) <= CL_COMPLETE;
}

}  // namespace

Twins Sanitizer::before(const trace::Call& call) {
  if (call.facts().releases) {
    settle();
    queues_.note(call);
  }
  return call.argument_count != 0 ? catalogue_.before(call) : Twins{};
}

void Sanitizer::after(const trace::Call& call, Twins twins) {
  if (call.status != CL_SUCCESS || call.argument_count == 0) {
    return;
  }
  if (!call.facts().releases) {
    queues_.note(call);
  }
  twins.merge(catalogue_.after(call));
  // Now, while the files that the text includes are as the driver saw them.
  for (const auto& entry : twins) {
    try {
      entry.second->code();
      const std::lock_guard lock{mutex_};
      ++checks_.programs;
    } catch (const std::runtime_error&) {
      // The reason is given if one of its kernels is launched.
    }
  }
  unset_user_events_ += call.function == Function::clCreateUserEvent      ? 1
                        : call.function == Function::clSetUserEventStatus ? -1
                                                                          : 0;
  if (call.function == Function::clGetKernelWorkGroupInfo) {
    limit_work_group(call);
  } else if (call.facts().may_wait || call.function == Function::clGetEventInfo) {
    settle();
  }
}

// The checks take registers, so the twin may allow smaller groups.
void Sanitizer::limit_work_group(const trace::Call& call) const {
  auto* const answer = call.argument("value").as<size_t*>();
  if (call.argument("query").number != CL_KERNEL_WORK_GROUP_SIZE || answer == nullptr) {
    return;
  }
  const Catalogue::Kernel kernel =
      catalogue_.kernel(call.arguments[0].as<cl_kernel>(), call.argument("device").as<cl_device_id>());
  try {
    *answer = kernel.twin ? std::min(*answer, kernel.twin->work_group_limit(kernel.name)) : *answer;
  } catch (const std::runtime_error&) {
    // The kernel will be launched as it is.
  }
}

cl_int Sanitizer::launch(const Launch& launch) {
  const Catalogue::Kernel kernel = catalogue_.kernel(
      launch.kernel, support::query_value<cl_device_id>(real<Function::clGetCommandQueueInfo>(), launch.queue,
                                                        CL_QUEUE_DEVICE));
  try {
    launch_twin(kernel, launch);
  } catch (const std::exception& reason) {
    // If the mistake is the program's, it gets the driver's own answer.
    const cl_int status = real<Function::clEnqueueNDRangeKernel>()(
        launch.queue, launch.kernel, launch.dimensions, launch.offset, launch.global, launch.local,
        launch.wait_count, launch.wait_list, launch.event);
    if (status == CL_SUCCESS && add(unchecked_launch(kernel.name, reason.what()))) {
      save_();
    }
    return status;
  }
  return CL_SUCCESS;
}

cl_int Sanitizer::launch(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count,
                         const cl_event* wait_list, cl_event* event) {
  const size_t one = 1;
  return launch({queue, kernel, 1, nullptr, &one, &one, wait_count, wait_list, event});
}

void Sanitizer::launch_twin(const Catalogue::Kernel& kernel, const Launch& launch) {
  if (!kernel.twin) {
    throw std::runtime_error{
        "its program was made from a binary or from SPIR-V. Have it built from text, and empty any cache of "
        "binaries"};
  }
  for (const std::string& function : trace::blind_spots()) {
    if (support::starts_with(function, "clSetKernelArg")) {
      throw std::runtime_error{"its arguments may have been set by " + function +
                               ", which the tracer cannot see"};
    }
  }
  Pending pending{kernel.twin->launch(kernel.name, kernel.arguments, launch), kernel.twin, kernel.name,
                  launch.dimensions};
  // It waits for each launch, so that no finding is lost however the program ends. But a launch may itself
  // wait for an event that the program has yet to set, and a callback must not wait at all.
  const bool may_wait = unset_user_events_ <= 0 && !trace::is_in_callback();
  if (may_wait) {
    queues_.flush_others(launch.queue);
  }
  pending.flight.read(launch.queue, may_wait);
  std::unique_lock lock{mutex_};
  ++checks_.unfinished_launches;
  if (!may_wait) {
    pending_.push_back(std::move(pending));
  }
  lock.unlock();
  if (!may_wait || read_records(pending)) {
    save_();
  }
}

// Reads the records of the launches that could not be waited for at first.
void Sanitizer::settle() {
  if (trace::is_in_callback()) {
    return;
  }
  std::list<Pending> taken;
  std::unique_lock lock{mutex_};
  taken.swap(pending_);
  lock.unlock();
  if (taken.empty()) {
    return;
  }
  queues_.flush_others(nullptr);
  const std::size_t count = taken.size();
  for (auto next = taken.begin(); next != taken.end();) {
    if (unset_user_events_ > 0 && !has_ended(next->flight.launch.get())) {
      ++next;
    } else {
      read_records(*next);
      next = taken.erase(next);
    }
  }
  const bool is_news = taken.size() != count;
  lock.lock();
  pending_.splice(pending_.begin(), taken);
  lock.unlock();
  if (is_news) {
    save_();
  }
}

// Returns whether the saved report is now misleading.
bool Sanitizer::read_records(Pending& pending) {
  cl_event reading = pending.flight.reading.get();
  const cl_int status =
      reading != nullptr ? real<Function::clWaitForEvents>()(1, &reading) : pending.flight.status;
  bool is_news = false;
  bool is_clean = status == CL_SUCCESS;
  if (!is_clean) {
    is_news = add(unchecked_launch(pending.kernel,
                                   std::string{"its launch ended in "} + openclkit_status_name(status)));
  }
  const Instrumented& code = pending.twin->code();
  for (std::size_t index = 0; status == CL_SUCCESS && index < code.sites.size(); ++index) {
    if (const Record& record = pending.flight.records[index]; record.count != 0) {
      is_news =
          add(finding_at(code.sites[index], record, code, pending.kernel, pending.dimensions)) || is_news;
      is_clean = false;
    }
  }
  if (is_clean) {
    pending.twin->reuse(std::move(pending.flight.buffer));
  }
  const std::lock_guard lock{mutex_};
  --checks_.unfinished_launches;
  return (status == CL_SUCCESS && ++checks_.launches == 1) || is_news;
}

bool Sanitizer::add(const trace::Finding& finding) {
  const std::lock_guard lock{mutex_};
  return checks_.add(finding);
}

trace::Checks Sanitizer::checks() const {
  const std::lock_guard lock{mutex_};
  return checks_;
}

}  // namespace openclkit::sanitize
