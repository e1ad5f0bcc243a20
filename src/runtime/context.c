/* What the copies of a Context share, with its buffers and programs. */

typedef openclkit_detail_context Context;

enum { most_kept_programs = 16 };

struct openclkit_detail_context {
  Queue queue; /* it and its context are retained */
  Text device_name;
  int finish_needs_marker;
  Lock lock; /* guards the next four */
  int refuses_staging;
  cl_command_queue side_queue;
  Spares spares;
  openclkit_detail_program* kept_programs[most_kept_programs]; /* the latest first, then nulls */
  Lock staging_lock;
  Staging staging;
};

static void close_program(void* object);

static void close_context(void* object) {
  Context* const context = (Context*)object;
  if (is_in_forked_child(&context->staging.workers)) {
    return; /* it would wait for ever for the parent's threads, the driver's too */
  }
  for (size_t index = 0; index < most_kept_programs; ++index) {
    close_program(context->kept_programs[index]);
  }
  free_spares(&context->spares);
  close_workers(&context->staging.workers);
  unpin(context->staging.chunks);
  if (context->side_queue != NULL) {
    clReleaseCommandQueue(context->side_queue);
  }
  clReleaseCommandQueue(context->queue.handle);
  clReleaseContext(context->queue.context);
  free_lock(&context->lock);
  free_lock(&context->staging_lock);
  free_text(&context->device_name);
  free(context);
}

/* Leaves `handles` with a reference to a context and to a queue. */
static cl_int complete_handles(openclkit_opened_device* handles, const char* wanted,
                               cl_command_queue_properties properties, Text* problem) {
  if (handles->queue != NULL) {
    Queue queue;
    const cl_int status = checked(problem, describe_queue(handles->queue, &queue), "clGetCommandQueueInfo");
    if (status == CL_SUCCESS) {
      handles->id = queue.device;
      handles->context = queue.context;
      clRetainContext(handles->context);
      clRetainCommandQueue(handles->queue);
    }
    return status;
  }
  if (handles->id == NULL) {
    return open_device(wanted, properties, handles, problem);
  }
  if (handles->context != NULL) {
    clRetainContext(handles->context);
  }
  return complete_device(handles, platform_of_device(handles->id), properties, problem);
}

static cl_int open_context(Context** opened, openclkit_opened_device* handles, const char* wanted,
                           cl_command_queue_properties properties, Text* problem) {
  const cl_command_queue users_queue = handles->queue;
  const cl_int status = complete_handles(handles, wanted, properties, problem);
  if (status != CL_SUCCESS) {
    return status;
  }
  Context* const context = ALLOCATE(Context, 1);
  if (context == NULL) {
    close_device(handles);
    return out_of_memory(problem);
  }
  const Queue queue = {handles->queue, handles->context, handles->id,
                       (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0};
  context->queue = queue;
  if (users_queue != NULL) {
    describe_queue(users_queue, &context->queue);
  }
  put_device_name(&context->device_name, handles->id);
  context->finish_needs_marker = has_quirk(handles->id, quirk_finish_misses_flushed);
  init_lock(&context->lock);
  init_lock(&context->staging_lock);
  init_workers(&context->staging.workers);
  *opened = context;
  return status;
}

static const char* device_name(const Context* context) {
  return chars(&context->device_name);
}

static cl_int finish_queue(const Context* context) {
  cl_command_queue queue = context->queue.handle;
  return context->finish_needs_marker ? finish_with_marker(queue) : clFinish(queue);
}

static cl_int finish(Context* context, Text* problem) {
  return checked(problem, finish_queue(context), "clFinish");
}

/* For work on new memory, and staged transfers, which must not wait behind what the context's queue holds. */
static cl_command_queue side_queue(Context* context) {
  acquire(&context->lock);
  if (context->side_queue == NULL) {
    context->side_queue = clCreateCommandQueue(context->queue.context, context->queue.device, 0, NULL);
  }
  cl_command_queue queue = context->side_queue != NULL ? context->side_queue : context->queue.handle;
  release(&context->lock);
  return queue;
}

static void allow_staging(Context* context, int is_allowed) {
  acquire(&context->lock);
  context->refuses_staging = !is_allowed;
  free_spares(&context->spares);
  release(&context->lock);
}

/* Whether large transfers of a buffer with these flags are staged. */
static int staging_suits(Context* context, cl_mem_flags flags) {
  Text setting = no_text;
  put_variable(&setting, "OPENCLKIT_STAGING");
  acquire(&context->lock);
  const int is_allowed = !context->refuses_staging && switch_value(chars(&setting)) != 0;
  release(&context->lock);
  free_text(&setting);
  return is_allowed && (flags & (CL_MEM_USE_HOST_PTR | host_flag_of(context->queue.handle))) == 0 &&
         kind_of_device(clGetDeviceInfo, context->queue.device, "", "") == OPENCLKIT_DISCRETE_GPU;
}

/* Pinning takes as long as a copy of 100 MiB, so it is done when a buffer is made, and no copy waits for it.
 */
static void prepare_staging(Context* context) {
  acquire(&context->staging_lock);
  pin_chunks(&context->staging, context->queue.context, side_queue(context));
  release(&context->staging_lock);
}

static cl_int run_staged(Context* context, const Copy* copy) {
  acquire(&context->staging_lock);
  const cl_int status = stage(&context->staging, copy, context->queue.context, side_queue(context));
  release(&context->staging_lock);
  return status;
}
