/* The event of a split launch is that of its body, and OpenCL has no way to attach the edge's time to it. So
 * the latest such launches are listed here. No callback collects the times, since it could outlast `main`. */

enum { split_capacity = 4096 };

typedef struct SplitLaunch {
  const void* owner; /* the handles are held until the times are known, or it goes */
  cl_event edge;     /* null once both handles are let go */
  cl_event body;
  cl_ulong edge_time;
  cl_ulong end;
} SplitLaunch;

static SplitLaunch split_launches[split_capacity];
static size_t splits_added;
static size_t splits_settled;

static cl_ulong time_of(cl_event event, cl_profiling_info moment) {
  cl_ulong time = 0;
  return clGetEventProfilingInfo(event, moment, sizeof time, &time, NULL) == CL_SUCCESS ? time : 0;
}

static void settle_split(SplitLaunch* split) {
  if (split->edge != NULL) {
    const cl_ulong start = time_of(split->edge, CL_PROFILING_COMMAND_START);
    split->end = time_of(split->body, CL_PROFILING_COMMAND_END);
    split->edge_time = start != 0 ? time_of(split->edge, CL_PROFILING_COMMAND_END) - start : 0;
    clReleaseEvent(split->edge);
    clReleaseEvent(split->body);
    split->edge = NULL;
  }
}

/* Takes over the caller's reference to `edge`. */
static void note_split(const void* owner, cl_command_queue queue, cl_event edge, cl_event body) {
  const SplitLaunch split = {owner, edge, body, 0, 0};
  cl_command_queue_properties properties = 0;
  clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
  if (owner == NULL || body == NULL || (properties & CL_QUEUE_PROFILING_ENABLE) == 0) {
    clReleaseEvent(edge);
    return;
  }
  acquire(&statics_lock);
  for (; splits_settled < splits_added; ++splits_settled) {
    SplitLaunch* const oldest = &split_launches[splits_settled % split_capacity];
    if (splits_added - splits_settled < split_capacity && oldest->edge != NULL &&
        state_of(oldest->body) > CL_COMPLETE) {
      break;
    }
    settle_split(oldest);
  }
  clRetainEvent(body);
  split_launches[splits_added++ % split_capacity] = split;
  release(&statics_lock);
}

static void settle_splits_of(const void* owner) {
  acquire(&statics_lock);
  for (size_t index = 0; index < split_capacity && index < splits_added; ++index) {
    if (split_launches[index].owner == owner) {
      settle_split(&split_launches[index]);
    }
  }
  release(&statics_lock);
}

/* Not the span of a split launch: between its pieces, a driver may compile or run other commands. */
static cl_int elapsed(cl_event event, cl_ulong* nanoseconds, Text* problem) {
  cl_ulong end = 0;
  cl_int status = checked(problem, clWaitForEvents(1, &event), "clWaitForEvents");
  if (status != CL_SUCCESS) {
    return status;
  }
  status = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL);
  if (status == CL_PROFILING_INFO_NOT_AVAILABLE) {
    return fail(problem, status, "clGetEventProfilingInfo",
                "the queue does not record times; use openclkit::Context{cl::QueueProperties::Profiling}");
  }
  *nanoseconds = end - time_of(event, CL_PROFILING_COMMAND_START);
  acquire(&statics_lock);
  for (size_t index = 0; index < split_capacity && index < splits_added; ++index) {
    SplitLaunch* const split = &split_launches[index];
    if (split->body == event) {
      settle_split(split);
      /* Once a handle is let go, another event may get its address. */
      *nanoseconds += split->end == end ? split->edge_time : 0;
    }
  }
  release(&statics_lock);
  return checked(problem, status, "clGetEventProfilingInfo");
}
