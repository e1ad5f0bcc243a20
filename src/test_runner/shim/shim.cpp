// Preloaded in front of Oclgrind's library, so that a launch with no local size gets real work-groups.

#include <dlfcn.h>

#include "support/oclgrind_groups.hpp"

namespace {

template <typename Function>
void find_next(Function& function, const char* name) {
  function = reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
}

bool find_oclgrind() {
  auto& real = openclkit::support::oclgrind_functions;
  find_next(real.enqueue, "clEnqueueNDRangeKernel");
  find_next(real.queue_info, "clGetCommandQueueInfo");
  find_next(real.group_info, "clGetKernelWorkGroupInfo");
  return real.enqueue != nullptr;
}

}  // namespace

__attribute__((visibility("default"))) cl_int CL_API_CALL clEnqueueNDRangeKernel(
    cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim, const size_t* global_work_offset,
    const size_t* global_work_size, const size_t* local_work_size, cl_uint num_events_in_wait_list,
    const cl_event* event_wait_list, cl_event* event) {
  static const bool is_found = find_oclgrind();
  return is_found ? openclkit::support::enqueue_in_groups(command_queue, kernel, work_dim, global_work_offset,
                                                          global_work_size, local_work_size,
                                                          num_events_in_wait_list, event_wait_list, event)
                  : CL_INVALID_OPERATION;
}
