/* A launch from start to end, for C and C++, by launcher and by name. */

/* Null unless the argument is a Buffer or an image that has elements. */
static const Buffer* tracked_buffer(const Argument* argument) {
  return (argument->form == OPENCLKIT_DETAIL_AS_BUFFER || argument->form == OPENCLKIT_DETAIL_AS_IMAGE) &&
                 argument->value.buffer->usage != NULL
             ? argument->value.buffer
             : NULL;
}

static Access access_of_kernel(const Call* call, const Buffer* buffer) {
  return access_to(buffer, 0, buffer->count, parameter_in_hand(call)->is_written);
}

static cl_int set_arguments(Call* call, const openclkit_detail_launch* launch, Command* command) {
  cl_int status = CL_SUCCESS;
  for (call->index = 0; status == CL_SUCCESS && call->index < launch->argument_count; ++call->index) {
    const Argument* const argument = &launch->arguments[call->index];
    const Buffer* const buffer = tracked_buffer(argument);
    status = launch->name != NULL ? set_named(call, argument) : set_declared(call, argument);
    if (status == CL_SUCCESS && buffer != NULL) {
      const char* cause = NULL;
      status = order_use(buffer, access_of_kernel(call, buffer), queued_use, command, &cause);
      status = status == CL_SUCCESS ? status : refuse_argument(call, status, cause);
    }
  }
  return status;
}

static cl_int note_uses(Call* call, const openclkit_detail_launch* launch, Command* command) {
  cl_int status = CL_SUCCESS;
  for (call->index = 0; status == CL_SUCCESS && call->index < launch->argument_count; ++call->index) {
    const Buffer* const buffer = tracked_buffer(&launch->arguments[call->index]);
    status = buffer != NULL ? note_use(buffer, access_of_kernel(call, buffer), command) : status;
  }
  return status;
}

static cl_int run_launch(Program* program, const openclkit_detail_launch* launch, Command* command) {
  Call call = {NULL, NULL, program->problem, 0, 0};
  Range range = *launch->range;
  Text cause = no_text;
  cl_int status = find_build(program, command->queue.device, &call.build);
  if (status == CL_SUCCESS) {
    status = launch->name != NULL ? find_named_kernel(&call, launch) : find_launcher(&call, launch->launcher);
  }
  status = status == CL_SUCCESS ? set_arguments(&call, launch, command) : status;
  if (status != CL_SUCCESS) {
    return status;
  }
  Launchable* const launchable = &call.kernel->launchable;
  status = settle_range(launchable, &range, call.local_bytes, &cause);
  status = status == CL_SUCCESS ? check_overruns(&call, launch, &range, &cause) : status;
  if (status == CL_SUCCESS) {
    fit_range(call.build, launchable, &range);
    status = enqueue_kernel(launchable, range, command, &cause);
  }
  status = status == CL_SUCCESS ? note_uses(&call, launch, command) : status;
  return status == CL_SUCCESS ? status : refuse_call(&call, status, &cause);
}

static cl_int launch_kernel(Program* program, const openclkit_detail_launch* launch, Text* problem) {
  const char* cause = NULL;
  Command command;
  if (program == NULL) {
    return fail(problem, CL_INVALID_PROGRAM, "The launch", "the program did not build, or has been released");
  }
  enter(program, problem);
  cl_int status = begin_command(&command, &program->queue, &launch->schedule, &cause);
  if (program->owner == NULL && launch->schedule.queue == NULL) {
    status = CL_INVALID_COMMAND_QUEUE;
    cause = "the queue is null";
  }
  if (status != CL_SUCCESS) {
    const char* const name =
        launch->name != NULL ? launch->name : program->signatures->launchers[launch->launcher].name;
    refuse_launch(problem, name, launch->name != NULL ? launch->name_length : strlen(name), status, cause);
  } else {
    /* A C program keeps its first queue, so that launches need not ask about it again. */
    if (program->queue.handle == NULL && clRetainCommandQueue(command.queue.handle) == CL_SUCCESS) {
      program->queue = command.queue;
    }
    status = run_launch(program, launch, &command);
  }
  end_command(&command, status == CL_SUCCESS ? &launch->schedule : &no_schedule);
  return leave(program, status);
}
