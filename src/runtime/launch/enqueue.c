/* Settles a range, and enqueues a kernel whose arguments are set. */

typedef openclkit_detail_range Range;

enum { small_mark = 0xE };

/* Like the kernel's arguments, it serves one launch at a time. */
typedef struct Launchable {
  cl_kernel kernel;
  Limits limits;
  int has_guard; /* so that its range may be padded */
  int has_small_offsets;
  unsigned traits;
  size_t small_groups_row; /* if it needs small groups in place of the driver's own choice; else 0 */
  size_t most_items_left_to_driver;
  Extent last_global; /* of a launch with no local size, and the group that it was given */
  int last_may_pad;
  Extent last_group;
} Launchable;

static cl_int round_up(Range* range, Text* cause) {
  for (cl_uint dimension = 0; dimension < range->global.dimensions; ++dimension) {
    size_t* const items = &range->global.sizes[dimension];
    const size_t missing = padding_to(range->local.sizes[dimension], *items);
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
  const Limits* const limits = &launchable->limits;
  if (limits->required_group[0] != 0) {
    range->local.dimensions = range->global.dimensions;
    memcpy(range->local.sizes, limits->required_group, sizeof limits->required_group);
  } else if (has_local_array && items_in(&range->global) > 1) {
    put(cause,
        "the kernel has an array in local memory, which a work-group of the driver's choice may overrun. "
        "Give the local size that it was written for, as in Range{n}.local(64), or a reqd_work_group_size");
    return CL_INVALID_WORK_GROUP_SIZE;
  } else if (range->round_up) {
    range->local = usual_group(limits, &range->global);
  }
  return CL_SUCCESS;
}

static int is_mark(const Launchable* launchable, const size_t* offset) {
  return launchable->has_small_offsets ? offset[1] >> 12 == small_mark && offset[2] >> 12 == small_mark
                                       : offset[2] >> 24 == OPENCLKIT_DETAIL_PADDING_MARK;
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
    const int has_local_array = (launchable->traits & OPENCLKIT_DETAIL_LOCAL_ARRAY) != 0 || local_bytes != 0;
    status = choose_group(launchable, range, has_local_array, cause);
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
  if (status == CL_SUCCESS && range->offset.dimensions == 3 && is_mark(launchable, range->offset.sizes)) {
    put(cause, "this offset in the third dimension is kept for rounded launches; pass it as an argument");
    return CL_INVALID_GLOBAL_OFFSET;
  }
  return status == CL_SUCCESS && range->round_up ? round_up(range, cause) : status;
}

/* The mark takes the place of the third offset, and the guard counts in 32 bits. */
static int can_be_padded(const Launchable* launchable, const Range* range) {
  const size_t most = (size_t)1 << 31;
  const size_t* const sides = range->global.sizes;
  const size_t* const offset = range->offset.sizes;
  const cl_uint given = range->offset.dimensions;
  const int is_small = launchable->has_small_offsets;
  return sides[0] < most && sides[1] < most && sides[2] < most / 16 &&
         (given < 1 || offset[0] < (is_small ? (size_t)small_mark << 12 : most)) &&
         (given < 2 || offset[1] < (is_small ? 1 : most)) && (given < 3 || offset[2] == 0);
}

/* Makes the local size divide the global one. */
static void pad(Range* range, int has_small_offsets) {
  size_t paddings = 0;
  for (cl_uint dimension = 0; dimension < 3; ++dimension) {
    const size_t padding = padding_to(range->local.sizes[dimension], range->global.sizes[dimension]);
    range->global.sizes[dimension] += padding;
    paddings |= padding << 8 * dimension;
  }
  for (cl_uint unused = range->offset.dimensions; unused < 2; ++unused) {
    range->offset.sizes[unused] = 0;
  }
  paddings |= range->global.dimensions << 22;
  if (has_small_offsets) {
    range->offset.sizes[1] = small_mark << 12 | (paddings & 0xFFF);
    range->offset.sizes[2] = small_mark << 12 | paddings >> 12;
  } else {
    range->offset.sizes[2] = OPENCLKIT_DETAIL_PADDING_MARK << 24 | paddings;
  }
  range->global.dimensions = range->local.dimensions = range->offset.dimensions = 3;
}

static int divides(const Extent* group, const Extent* global) {
  return global->sizes[0] % group->sizes[0] == 0 && global->sizes[1] % group->sizes[1] == 0 &&
         global->sizes[2] % group->sizes[2] == 0;
}

static Extent group_for_guarded(const Launchable* launchable, const Extent* global, int may_pad) {
  const Limits* const limits = &launchable->limits;
  const size_t room = launchable->small_groups_row != 0 ? small_group : good_group;
  Extent group =
      padded_group(limits, global, (launchable->traits & OPENCLKIT_DETAIL_WALKS_COLUMNS) != 0, room);
  if (group.dimensions != 0 && !may_pad && !divides(&group, global)) {
    group.dimensions = 0;
  }
  return group;
}

/* For a range that still has no local size. Returns whether it must now be padded. */
static int replace_drivers_choice(Launchable* launchable, Range* range, int loses_mark) {
  const Extent* const global = &range->global;
  if (launchable->has_guard) {
    const int may_pad = !loses_mark && can_be_padded(launchable, range);
    if (launchable->last_global.dimensions != global->dimensions || launchable->last_may_pad != may_pad ||
        memcmp(launchable->last_global.sizes, global->sizes, sizeof global->sizes) != 0) {
      launchable->last_global = *global;
      launchable->last_may_pad = may_pad;
      launchable->last_group = group_for_guarded(launchable, global, may_pad);
    }
    range->local = launchable->last_group;
  }
  if (range->local.dimensions == 0 && launchable->small_groups_row != 0 &&
      items_in(global) > (double)launchable->most_items_left_to_driver) {
    /* One group would hide a race between groups from a simulator. */
    const double half = items_in(global) / 2;
    range->local =
        dividing_group(&launchable->limits, global, launchable->small_groups_row,
                       half < (double)small_group ? (size_t)half + (half < 1) : (size_t)small_group);
  }
  return range->local.dimensions != 0 && !divides(&range->local, global);
}

static int is_empty_range(const Range* range) {
  return range->global.sizes[0] == 0 || range->global.sizes[1] == 0 || range->global.sizes[2] == 0;
}

/* `range` is settled. */
static cl_int enqueue_kernel(const Launchable* launchable, Range range, Command* command, Text* cause) {
  if (is_empty_range(&range)) {
    return enqueue_nothing(command);
  }
  cl_int status = keep_order(&command->queue);
  if (status == CL_SUCCESS) {
    status =
        clEnqueueNDRangeKernel(command->queue.handle, launchable->kernel, range.global.dimensions,
                               range.offset.dimensions != 0 ? range.offset.sizes : NULL, range.global.sizes,
                               range.local.dimensions != 0 ? range.local.sizes : NULL, command->wait_count,
                               command->wait_list, event_place(command));
  }
  if (status != CL_SUCCESS) {
    explain_group(&launchable->limits, &range.global, &range.local, cause);
  }
  return status;
}
