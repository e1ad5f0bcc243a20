/* What every command shares: a queue, the events that it waits for, and its own. */

typedef struct Queue {
  cl_command_queue handle;
  cl_context context;
  cl_device_id device;
  int is_out_of_order;
} Queue;

typedef struct Command {
  Queue queue;
  cl_uint wait_count;
  const cl_event* wait_list;
  Text retained_waits; /* if the runtime has added any: all of them, which `wait_list` then points to */
  int needs_event;
  cl_event event;
} Command;

static cl_int describe_queue(cl_command_queue handle, Queue* queue) {
  cl_command_queue_properties properties = 0;
  cl_int status = handle != NULL ? CL_SUCCESS : CL_INVALID_COMMAND_QUEUE;
  if (status == CL_SUCCESS) {
    status = clGetCommandQueueInfo(handle, CL_QUEUE_CONTEXT, sizeof(cl_context), &queue->context, NULL);
  }
  if (status == CL_SUCCESS) {
    status = clGetCommandQueueInfo(handle, CL_QUEUE_DEVICE, sizeof(cl_device_id), &queue->device, NULL);
  }
  if (status == CL_SUCCESS) {
    status = clGetCommandQueueInfo(handle, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
  }
  queue->handle = handle;
  queue->is_out_of_order = (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0;
  return status;
}

/* Makes the next command wait for all that the queue holds. */
static cl_int keep_order(const Queue* queue) {
  return queue->is_out_of_order ? clEnqueueBarrierWithWaitList(queue->handle, 0, NULL, NULL) : CL_SUCCESS;
}

/* The marker serves drivers with quirk_finish_misses_flushed. */
static cl_int finish_with_marker(cl_command_queue queue) {
  const cl_int status = clEnqueueMarkerWithWaitList(queue, 0, NULL, NULL);
  const cl_int finished = clFinish(queue);
  return status != CL_SUCCESS ? status : finished;
}

/* Waits for the command that gave `status` and `event`, and releases that. */
static cl_int wait_and_release(cl_int status, cl_event event) {
  if (status == CL_SUCCESS) {
    status = clWaitForEvents(1, &event);
    clReleaseEvent(event);
  }
  return status;
}

static cl_int state_of(cl_event event) {
  cl_int state = CL_COMPLETE;
  clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
  return state;
}

/* A command that waits for one in another queue may wait for ever unless that queue is flushed. Only a queue
   that still holds the command back is touched: on some drivers an event outlives its queue. */
static cl_int submit_event(const Queue* queue, cl_event event, const char** cause) {
  cl_command_queue its_queue = NULL;
  cl_context its_context = NULL;
  if (event == NULL) {
    *cause = "an event to wait for was never recorded";
    return CL_INVALID_EVENT_WAIT_LIST;
  }
  cl_int status = clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), &its_queue, NULL);
  if (status != CL_SUCCESS || its_queue == queue->handle) {
    return status;
  }
  status = clGetEventInfo(event, CL_EVENT_CONTEXT, sizeof(cl_context), &its_context, NULL);
  if (status == CL_SUCCESS && its_context != queue->context) {
    *cause = "an event to wait for belongs to another context";
    return CL_INVALID_CONTEXT;
  }
  return status == CL_SUCCESS && its_queue != NULL && state_of(event) == CL_QUEUED ? clFlush(its_queue)
                                                                                   : status;
}

/* `usual` has the context that the command must be in, and the queue to use if the schedule names none. On
   failure `cause` is set, if more than the status is known. Whatever this returns, call end_command. */
static cl_int begin_command(Command* command, const Queue* usual, const openclkit_detail_schedule* schedule,
                            const char** cause) {
  cl_int status = CL_SUCCESS;
  memset(command, 0, sizeof *command);
  command->queue = *usual;
  if (usual->handle == NULL || (schedule->queue != NULL && schedule->queue != usual->handle)) {
    status = describe_queue(schedule->queue, &command->queue);
    /* Not every driver refuses a foreign queue, or survives it. */
    if (status == CL_SUCCESS && command->queue.context != usual->context) {
      *cause = "the queue belongs to another context";
      return CL_INVALID_CONTEXT;
    }
  }
  command->needs_event = schedule->event != NULL;
  command->wait_count = schedule->wait_count;
  command->wait_list = schedule->wait_count != 0 ? schedule->wait_list : NULL;
  for (cl_uint index = 0; status == CL_SUCCESS && index < schedule->wait_count; ++index) {
    status =
        submit_event(&command->queue, command->wait_list != NULL ? command->wait_list[index] : NULL, cause);
  }
  return status;
}

static void retain_wait(Command* command, cl_event event) {
  append(&command->retained_waits, &event, sizeof(cl_event));
  if (!command->retained_waits.is_cut) {
    clRetainEvent(event);
  }
}

static cl_int add_wait(Command* command, cl_event event) {
  if (command->retained_waits.length == 0) {
    for (cl_uint index = 0; index < command->wait_count; ++index) {
      retain_wait(command, command->wait_list[index]);
    }
  }
  retain_wait(command, event);
  command->wait_list = (const cl_event*)(void*)command->retained_waits.data;
  command->wait_count = (cl_uint)(command->retained_waits.length / sizeof(cl_event));
  return command->retained_waits.is_cut ? CL_OUT_OF_HOST_MEMORY : CL_SUCCESS;
}

/* For the last argument of a clEnqueue* call. */
static cl_event* event_place(Command* command) {
  return command->needs_event ? &command->event : NULL;
}

/* Stands for a command of no size, which OpenCL refuses. */
static cl_int enqueue_nothing(Command* command) {
  return clEnqueueMarkerWithWaitList(command->queue.handle, command->wait_count, command->wait_list,
                                     event_place(command));
}

/* Gives the caller the command's event, if it asked for one. */
static void end_command(Command* command, const openclkit_detail_schedule* schedule) {
  if (command->retained_waits.data != NULL) {
    for (cl_uint index = 0; index < command->wait_count; ++index) {
      clReleaseEvent(command->wait_list[index]);
    }
    free_text(&command->retained_waits);
  }
  if (command->event != NULL && schedule->event != NULL) {
    *schedule->event = command->event;
  } else if (command->event != NULL) {
    clReleaseEvent(command->event);
  }
}

static cl_int elapsed(cl_event event, cl_ulong* nanoseconds, Text* problem) {
  cl_ulong start = 0;
  cl_int status = checked(problem, clWaitForEvents(1, &event), "clWaitForEvents");
  if (status != CL_SUCCESS) {
    return status;
  }
  status = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);
  if (status == CL_PROFILING_INFO_NOT_AVAILABLE) {
    return fail(problem, status, "clGetEventProfilingInfo",
                "the queue does not record times; use openclkit::Context{cl::QueueProperties::Profiling}");
  }
  if (status == CL_SUCCESS) {
    status = clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof *nanoseconds, nanoseconds, NULL);
    *nanoseconds = in_nanoseconds(event, *nanoseconds - start);
  }
  return checked(problem, status, "clGetEventProfilingInfo");
}
