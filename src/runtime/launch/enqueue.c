/* Settles a range, and enqueues a kernel whose arguments are set. */

typedef openclkit_detail_range Range;

/* Like the kernel's arguments, it serves one launch at a time. */
typedef struct Launchable {
  cl_kernel kernel;
  Limits limits;
  int may_split;
  int has_local_array;
  int needs_small_groups; /* in place of the driver's own choice */
  size_t most_items_left_to_driver;
  Plan last_plan;
} Launchable;

static cl_int enqueue_whole(cl_kernel kernel, const Range* range, const Command* command, cl_event* event) {
  const cl_int status = keep_order(&command->queue);
  return status != CL_SUCCESS
             ? status
             : clEnqueueNDRangeKernel(command->queue.handle, kernel, range->global.dimensions,
                                      range->offset.dimensions != 0 ? range->offset.sizes : NULL,
                                      range->global.sizes,
                                      range->local.dimensions != 0 ? range->local.sizes : NULL,
                                      command->wait_count, command->wait_list, event);
}

/* The body goes last, so that its event both ends the launch and holds nearly all of its time. */
static cl_int enqueue_planned(Launchable* launchable, Range body, Command* command, const void* owner) {
  const Plan* const plan = &launchable->last_plan;
  cl_event edge_event = NULL;
  cl_int status = CL_SUCCESS;
  plan_groups(&launchable->limits, &body.global, &launchable->last_plan);
  const cl_uint cut = plan->cut;
  body.local = plan->group;
  if (plan->edge != 0) {
    Range edge = body;
    body.global.sizes[cut] -= plan->edge;
    if (edge.offset.dimensions == 0) {
      memset(edge.offset.sizes, 0, sizeof edge.offset.sizes);
      edge.offset.dimensions = edge.global.dimensions;
    }
    if (edge.offset.sizes[cut] > (size_t)-1 - edge.global.sizes[cut]) {
      return CL_INVALID_GLOBAL_OFFSET;
    }
    edge.offset.sizes[cut] += body.global.sizes[cut];
    edge.global.sizes[cut] = plan->edge;
    edge.local.sizes[cut] = plan->edge_group;
    status = enqueue_whole(launchable->kernel, &edge, command, command->needs_event ? &edge_event : NULL);
  }
  if (status == CL_SUCCESS) {
    status = enqueue_whole(launchable->kernel, &body, command, event_place(command));
  }
  if (edge_event != NULL) {
    note_split(owner, command->queue.handle, edge_event, command->event);
  }
  return status;
}

static cl_int round_up(Range* range, Text* cause) {
  for (cl_uint dimension = 0; dimension < range->global.dimensions; ++dimension) {
    const size_t group = range->local.sizes[dimension];
    size_t* const items = &range->global.sizes[dimension];
    const size_t missing = (group - *items % group) % group;
    if (*items > (size_t)-1 - missing) {
      put(cause, "the global size is too large to be rounded up");
      return CL_INVALID_GLOBAL_WORK_SIZE;
    }
    *items += missing;
  }
  return CL_SUCCESS;
}

/* For a range that has no local size. It may still have none afterwards. */
static cl_int choose_group(const Launchable* launchable, Range* range, int has_local_array, Text* cause) {
  enum { small_group = 64 };
  const Limits* const limits = &launchable->limits;
  if (limits->required_group[0] != 0) {
    range->local.dimensions = range->global.dimensions;
    memcpy(range->local.sizes, limits->required_group, sizeof limits->required_group);
  } else if (has_local_array && items_in(&range->global) > 1) {
    put(cause,
        "the kernel has an array in local memory, which a work-group of the driver's choice may overrun. "
        "Give the "
        "local size that it was written for, as in Range{n}.local(64), or a reqd_work_group_size");
    return CL_INVALID_WORK_GROUP_SIZE;
  } else if (range->round_up) {
    range->local = usual_group(limits, &range->global);
  } else if (launchable->needs_small_groups &&
             items_in(&range->global) > (double)launchable->most_items_left_to_driver) {
    /* One group would hide a race between groups from a simulator. */
    const double half = items_in(&range->global) / 2;
    range->local = dividing_group(limits, &range->global,
                                  half < small_group ? (size_t)half + (half < 1) : (size_t)small_group);
  }
  return CL_SUCCESS;
}

/* Checks the sizes, and fills in those that follow from the kernel or from rounding. */
static cl_int settle_range(const Launchable* launchable, Range* range, cl_ulong local_bytes, Text* cause) {
  const cl_uint dimensions = range->global.dimensions;
  if (dimensions < 1 || dimensions > 3) {
    putf(cause, "the global size has %u dimensions; give 1, 2 or 3", (unsigned)dimensions);
    return CL_INVALID_WORK_DIMENSION;
  }
  for (cl_uint unused = dimensions; unused < 3; ++unused) {
    range->global.sizes[unused] = 1;
  }
  cl_int status = check_local_memory(&launchable->limits, local_bytes, cause);
  if (status == CL_SUCCESS && range->local.dimensions == 0) {
    status = choose_group(launchable, range, launchable->has_local_array || local_bytes != 0, cause);
  }
  if (status == CL_SUCCESS) {
    status = check_dimensions(&range->global, &range->local, " and the local size ", cause);
  }
  if (status == CL_SUCCESS) {
    status = check_dimensions(&range->global, &range->offset, " and the offset ", cause);
  }
  if (status == CL_SUCCESS && range->local.dimensions != 0) {
    status = check_group(&launchable->limits, &range->local, cause);
  }
  return status == CL_SUCCESS && range->round_up ? round_up(range, cause) : status;
}

/* `range` is settled. `owner` keeps the times of a split launch, and may be null. */
static cl_int enqueue_kernel(Launchable* launchable, const Range* range, Command* command, const void* owner,
                             Text* cause) {
  const size_t* const global = range->global.sizes;
  if (global[0] == 0 || global[1] == 0 || global[2] == 0) {
    return enqueue_nothing(command);
  }
  if (launchable->may_split && range->local.dimensions == 0 && needs_plan(&range->global)) {
    return enqueue_planned(launchable, *range, command, owner);
  }
  const cl_int status = enqueue_whole(launchable->kernel, range, command, event_place(command));
  if (status != CL_SUCCESS) {
    explain_group(&launchable->limits, &range->global, &range->local, cause);
  }
  return status;
}
