#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <mutex>

#include "sanitize/catalogue.hpp"
#include "sanitize/open_queues.hpp"
#include "trace/report.hpp"

namespace openclkit::sanitize {

// The tracer's part of `openclkit sanitize`: it launches checked kernels, and gathers what they record.
class Sanitizer {
 public:
  // `save` is called when the findings must reach the disk at once, in case the program crashes next.
  explicit Sanitizer(std::function<void()> save) : save_{std::move(save)} {}

  // The twins go from one to the other.
  Twins before(const trace::Call& call);
  void after(const trace::Call& call, Twins twins);

  // In place of clEnqueueNDRangeKernel. What cannot be checked is launched as it is.
  cl_int launch(const Launch& launch);
  // In place of clEnqueueTask.
  cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event* wait_list,
                cl_event* event);

  trace::Checks checks() const;

 private:
  struct Pending {
    Flight flight;
    std::shared_ptr<CheckedProgram> twin;
    std::string kernel;
    std::size_t dimensions;
  };

  void launch_twin(const Catalogue::Kernel& kernel, const Launch& launch);
  void settle();
  bool read_records(Pending& pending);
  bool add(const trace::Finding& finding);
  void limit_work_group(const trace::Call& call) const;

  std::function<void()> save_;
  Catalogue catalogue_;
  OpenQueues queues_;
  std::atomic<std::int64_t> unset_user_events_{0};
  mutable std::mutex mutex_;
  std::list<Pending> pending_;
  trace::Checks checks_;
};

}  // namespace openclkit::sanitize
