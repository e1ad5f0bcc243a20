/* Who is using a buffer's bytes. A command waits for those in other queues that it conflicts with, and is
 * refused if it conflicts with a mapping.
 *
 * While a buffer stays in its context's queue, which keeps the order by itself, no event is made. */

typedef openclkit_detail_buffer Buffer;
typedef openclkit_detail_usage Usage;

typedef struct Access {
  size_t begin; /* in bytes */
  size_t end;
  int writes;
} Access;

typedef struct Use {
  Access access;
  cl_command_queue queue; /* it and the event are retained; both are null for a mapping */
  cl_event event;
  void* mapped;
} Use;

struct openclkit_detail_usage {
  long is_leaving; /* atomic, so that a launch at home need not take the lock again */
  Lock lock;
  int has_left_home; /* from then on, each command that does not wait is listed with its event */
  int is_used_at_home;
  int is_written_at_home;
  Text uses;
  Context*
      context; /* if its memory may serve again: it was the kit's own, and the user never had the handle */
  Spare spare; /* then that memory, retained */
};

static Access access_to(const Buffer* buffer, size_t offset, size_t count, int writes) {
  const size_t begin = buffer->origin + offset * buffer->element_size;
  const Access access = {begin, begin + count * buffer->element_size, writes};
  return access;
}

static size_t use_count(const Usage* usage) {
  return usage->uses.length / sizeof(Use);
}

static Use* use_at(const Usage* usage, size_t index) {
  return (Use*)(void*)usage->uses.data + index;
}

static cl_int add_use(Usage* usage, const Use* use) {
  usage->uses.is_cut = 0;
  append(&usage->uses, use, sizeof *use);
  if (usage->uses.is_cut) {
    return CL_OUT_OF_HOST_MEMORY;
  }
  if (use->event != NULL) {
    clRetainEvent(use->event);
    clRetainCommandQueue(use->queue);
  }
  return CL_SUCCESS;
}

/* The last one takes its place. */
static void remove_use(Usage* usage, size_t index) {
  Use* const use = use_at(usage, index);
  if (use->event != NULL) {
    clReleaseEvent(use->event);
    clReleaseCommandQueue(use->queue);
  }
  *use = *use_at(usage, use_count(usage) - 1);
  usage->uses.length -= sizeof(Use);
}

static Usage* new_usage(void) {
  Usage* const usage = ALLOCATE(Usage, 1);
  if (usage != NULL) {
    init_lock(&usage->lock);
  }
  return usage;
}

static void expose(Usage* usage) {
  if (usage != NULL) {
    acquire(&usage->lock);
    usage->context = NULL;
    release(&usage->lock);
  }
}

/* Commands at home may still use it, so a marker follows them. */
static void give_up_memory(Usage* usage) {
  Context* const context = usage->context;
  if (context == NULL || usage->has_left_home ||
      (usage->is_used_at_home &&
       clEnqueueMarkerWithWaitList(context->queue.handle, 0, NULL, &usage->spare.last_use) != CL_SUCCESS)) {
    clReleaseMemObject(usage->spare.memory);
    return;
  }
  clFlush(context->queue.handle);
  acquire(&context->lock);
  add_spare(&context->spares, &usage->spare, context->queue.device);
  release(&context->lock);
}

static void free_usage(void* object) {
  Usage* const usage = (Usage*)object;
  if (usage == NULL) {
    return;
  }
  if (usage->spare.memory != NULL) {
    give_up_memory(usage);
  }
  while (use_count(usage) != 0) {
    remove_use(usage, 0);
  }
  free_text(&usage->uses);
  free_lock(&usage->lock);
  free(usage);
}

/* A marker stands for the commands at home so far, which have no events. */
static cl_int leave_home(Usage* usage, cl_command_queue home) {
  Use so_far = {{0, (size_t)-1, usage->is_written_at_home}, home, NULL, NULL};
  cl_int status = CL_SUCCESS;
  raise_flag(&usage->is_leaving);
  if (usage->is_used_at_home) {
    status = clEnqueueMarkerWithWaitList(home, 0, NULL, &so_far.event);
    if (status == CL_SUCCESS) {
      status = add_use(usage, &so_far);
      clReleaseEvent(so_far.event);
    }
  }
  usage->has_left_home = status == CL_SUCCESS;
  return status;
}

static cl_int wait_for_conflicts(Usage* usage, Access access, Command* command, int ignores_mappings,
                                 const char** cause) {
  cl_int status = CL_SUCCESS;
  for (size_t index = use_count(usage); status == CL_SUCCESS && index-- != 0;) {
    const Use* const use = use_at(usage, index);
    if (use->access.begin >= access.end || access.begin >= use->access.end ||
        !(use->access.writes || access.writes) || use->queue == command->queue.handle) {
      continue;
    }
    if (use->event == NULL && !ignores_mappings) {
      *cause = "these elements are still mapped; end the Mapping first, with its scope or with unmap()";
      return CL_INVALID_OPERATION;
    }
    if (use->event != NULL && state_of(use->event) <= CL_COMPLETE) {
      remove_use(usage, index);
    } else if (use->event != NULL) {
      status = clFlush(use->queue);
      status = status == CL_SUCCESS ? add_wait(command, use->event) : status;
    }
  }
  return status;
}

typedef enum UseKind { queued_use, finished_use, mapping_use } UseKind;

/* Call it before the command is enqueued. For a queued use, call note_use afterwards. */
static cl_int order_use(const Buffer* buffer, Access access, UseKind kind, Command* command,
                        const char** cause) {
  Usage* const usage = buffer->usage;
  cl_command_queue home = buffer->context->queue.handle;
  cl_int status = CL_SUCCESS;
  acquire(&usage->lock);
  if (!usage->has_left_home && command->queue.handle != home) {
    status = leave_home(usage, home);
  }
  if (status == CL_SUCCESS && usage->uses.length != 0) {
    status = wait_for_conflicts(usage, access, command, kind == mapping_use, cause);
  }
  if (kind == queued_use) {
    command->needs_event |= usage->has_left_home;
    usage->is_used_at_home = 1;
    usage->is_written_at_home |= access.writes;
  }
  release(&usage->lock);
  return status;
}

/* A later command in one queue stands for an earlier one on the same bytes, so the list stays short. */
static cl_int note_use(const Buffer* buffer, Access access, Command* command) {
  enum { most_uses_left_unchecked = 16 };
  Usage* const usage = buffer->usage;
  cl_int status = CL_SUCCESS;
  if (!is_raised(&usage->is_leaving)) {
    return status;
  }
  acquire(&usage->lock);
  /* Another thread may have taken it from home just before the command was enqueued. */
  if (usage->has_left_home && command->event == NULL) {
    status = clEnqueueMarkerWithWaitList(command->queue.handle, 0, NULL, &command->event);
  }
  if (!usage->has_left_home || status != CL_SUCCESS) {
    release(&usage->lock);
    return status;
  }
  const Use added = {access, command->queue.handle, command->event, NULL};
  for (size_t index = use_count(usage); index-- != 0;) {
    const Use* const use = use_at(usage, index);
    const int is_covered = use->queue == added.queue && access.begin <= use->access.begin &&
                           use->access.end <= access.end && use->access.writes <= access.writes;
    if (is_covered || (use->event != NULL && use_count(usage) > most_uses_left_unchecked &&
                       state_of(use->event) <= CL_COMPLETE)) {
      remove_use(usage, index);
    }
  }
  status = add_use(usage, &added);
  release(&usage->lock);
  return status;
}

static cl_int note_mapping(const Buffer* buffer, Access access, void* mapped) {
  const Use use = {access, NULL, NULL, mapped};
  acquire(&buffer->usage->lock);
  const cl_int status = add_use(buffer->usage, &use);
  release(&buffer->usage->lock);
  return status;
}

/* Mappings that start at one element may share an address. */
static void forget_mapping(const Buffer* buffer, const void* mapped, size_t count, cl_map_flags flags) {
  Usage* const usage = buffer->usage;
  acquire(&usage->lock);
  for (size_t index = use_count(usage); index-- != 0;) {
    const Use* const use = use_at(usage, index);
    if (use->mapped == mapped && use->access.end - use->access.begin == count * buffer->element_size &&
        use->access.writes == (flags != CL_MAP_READ)) {
      remove_use(usage, index);
      break;
    }
  }
  release(&usage->lock);
}
