#pragma once

#include <CL/cl.h>

#include <array>
#include <cstddef>

// With no local size Oclgrind makes work-groups of one item, in which no barrier can be missed and no local
// array overrun. The test runner and the debugger put this in front of it, to choose as a real driver would.
namespace openclkit::support {

using GroupSize = std::array<std::size_t, 3>;

// Grows along each axis in turn, for as long as it divides `global` and has at most `most_items`.
inline GroupSize grown_group(const GroupSize& global, std::size_t most_items) {
  GroupSize group{1, 1, 1};
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (std::size_t axis = 0; axis < group.size(); ++axis) {
      const std::size_t room = most_items / (group[0] * group[1] * group[2]);
      std::size_t factor = 2;
      while (factor <= room && global[axis] / group[axis] % factor != 0) {
        ++factor;
      }
      if (factor <= room) {
        group[axis] *= factor;
        has_grown = true;
      }
    }
  }
  return group;
}

// Leaves two groups where it can, since a single one would hide a race between groups.
inline GroupSize revealing_group(const GroupSize& global, std::size_t limit) {
  const std::size_t half = global[0] * global[1] * global[2] / 2;
  const GroupSize group = grown_group(global, half < limit ? half : limit);
  return group != GroupSize{1, 1, 1} ? group : grown_group(global, limit);
}

// Oclgrind's own functions, which the user of this header fills in.
struct OclgrindFunctions {
  decltype(&clEnqueueNDRangeKernel) enqueue;
  decltype(&clGetCommandQueueInfo) queue_info;
  decltype(&clGetKernelWorkGroupInfo) group_info;
};
inline OclgrindFunctions oclgrind_functions{};

// Takes the place of Oclgrind's clEnqueueNDRangeKernel.
inline cl_int CL_API_CALL enqueue_in_groups(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                            const size_t* offset, const size_t* global, const size_t* local,
                                            cl_uint wait_count, const cl_event* waits, cl_event* event) {
  const OclgrindFunctions& real = oclgrind_functions;
  GroupSize group{};
  if (local == nullptr && queue != nullptr && kernel != nullptr && global != nullptr &&
      dimensions <= group.size()) {
    cl_device_id device = nullptr;
    std::size_t limit = 1;
    real.queue_info(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, nullptr);
    real.group_info(kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof limit, &limit, nullptr);
    real.group_info(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof group, group.data(), nullptr);
    GroupSize range{1, 1, 1};
    for (cl_uint axis = 0; axis < dimensions; ++axis) {
      range[axis] = global[axis];
    }
    const bool has_required_size = group[0] != 0;
    group = has_required_size ? group : revealing_group(range, limit);
    local = group.data();
  }
  return real.enqueue(queue, kernel, dimensions, offset, global, local, wait_count, waits, event);
}

}  // namespace openclkit::support
