#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "trace/tracer/functions.hpp"

namespace openclkit::trace {

// Turns profiling on in each new queue, and hides that from the program, whose own mistakes must still show.
// Each member stands in for the OpenCL function that takes the same parameters.
class ProfilingQueues {
 public:
  cl_command_queue create(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                          cl_int* status);
  cl_command_queue create(cl_context context, cl_device_id device, const cl_ulong* properties,
                          cl_int* status);
  cl_int get_info(cl_command_queue queue, cl_command_queue_info name, size_t size, void* value,
                  size_t* size_out) const;
  cl_int get_info(cl_event event, cl_profiling_info name, size_t size, void* value, size_t* size_out) const;

 private:
  using PropertyList = std::vector<cl_ulong>;

  cl_command_queue remember(cl_command_queue queue, bool changed, PropertyList requested);
  // Nothing for a queue that is as the program asked.
  std::optional<PropertyList> requested_for(cl_command_queue queue) const;

  mutable std::mutex mutex_;
  std::unordered_map<cl_command_queue, PropertyList> changed_;
};

}  // namespace openclkit::trace
