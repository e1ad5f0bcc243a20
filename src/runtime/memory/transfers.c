/* A Buffer's commands: read, write, copy, fill and map. */

typedef struct Transfer {
  const char* name;                          /* "Buffer::read" */
  const openclkit_detail_schedule* schedule; /* null if it is to have finished on return */
  const Buffer* buffers[2];                  /* a copy's source comes second */
  Access accesses[2];
  Command command;
  Text* problem;
} Transfer;

static const openclkit_detail_schedule no_schedule = {NULL, 0, NULL, NULL};

static Transfer transfer_of(const char* name, const Buffer* buffer, Access access,
                            const openclkit_detail_schedule* schedule, Text* problem) {
  Transfer transfer;
  memset(&transfer, 0, sizeof transfer);
  transfer.name = name;
  transfer.schedule = schedule;
  transfer.buffers[0] = buffer;
  transfer.accesses[0] = access;
  transfer.problem = problem;
  return transfer;
}

static int is_empty_transfer(const Transfer* transfer) {
  return transfer->accesses[0].begin == transfer->accesses[0].end;
}

/* Orders it after what it conflicts with. Whatever this returns, call end_transfer. */
static cl_int begin_transfer(Transfer* transfer, UseKind kind) {
  Command* const command = &transfer->command;
  const char* cause = NULL;
  if (transfer->buffers[0]->context == NULL) {
    return fail(transfer->problem, CL_INVALID_MEM_OBJECT, transfer->name,
                "the Buffer has no context: it was made with none, or moved from");
  }
  cl_int status = begin_command(command, &transfer->buffers[0]->context->queue,
                                transfer->schedule != NULL ? transfer->schedule : &no_schedule, &cause);
  for (int index = 0; index < 2 && status == CL_SUCCESS && !is_empty_transfer(transfer); ++index) {
    if (transfer->buffers[index] != NULL) {
      status = order_use(transfer->buffers[index], transfer->accesses[index], kind, command, &cause);
    }
  }
  status = status == CL_SUCCESS ? keep_order(&command->queue) : status;
  return cause != NULL ? fail(transfer->problem, status, transfer->name, "%s", cause)
                       : checked(transfer->problem, status, transfer->name);
}

/* `status` is that of begin_transfer, or else of `call`. */
static cl_int end_transfer(Transfer* transfer, cl_int status, const char* call) {
  Command* const command = &transfer->command;
  if (status == CL_SUCCESS && transfer->schedule == NULL && command->event != NULL) {
    status = clWaitForEvents(1, &command->event);
  }
  for (int index = 0; index < 2 && transfer->schedule != NULL && !is_empty_transfer(transfer); ++index) {
    if (status == CL_SUCCESS && transfer->buffers[index] != NULL) {
      status = note_use(transfer->buffers[index], transfer->accesses[index], command);
    }
  }
  end_command(command,
              status == CL_SUCCESS && transfer->schedule != NULL ? transfer->schedule : &no_schedule);
  return transfer->problem->length != 0 ? status : checked(transfer->problem, status, call);
}

static UseKind kind_of_use(const openclkit_detail_schedule* schedule) {
  return schedule != NULL ? queued_use : finished_use;
}

/* As begin_transfer, for one that has a second buffer or image. */
static cl_int begin_copy(Transfer* transfer, const Buffer* other, Access access) {
  if (!is_empty_transfer(transfer) &&
      other->context->queue.context != transfer->buffers[0]->context->queue.context) {
    return fail(transfer->problem, CL_INVALID_CONTEXT, transfer->name,
                "the two belong to different contexts; use write(source.read())");
  }
  transfer->buffers[1] = other;
  transfer->accesses[1] = access;
  return begin_transfer(transfer, kind_of_use(transfer->schedule));
}

static cl_int copy_and_wait(Context* context, const Copy* copy, const Command* command) {
  cl_mem_flags flags = 0;
  cl_int status =
      command->wait_count != 0 ? clWaitForEvents(command->wait_count, command->wait_list) : CL_SUCCESS;
  if (status != CL_SUCCESS) {
    return status;
  }
  if (copy->bytes < least_staged_bytes ||
      clGetMemObjectInfo(copy->memory, CL_MEM_FLAGS, sizeof flags, &flags, NULL) != CL_SUCCESS ||
      !staging_suits(context, flags)) {
    return copy_directly(copy, command->queue.handle);
  }
  status = finish_queue(context);
  return status == CL_SUCCESS ? run_staged(context, copy) : status;
}

static cl_int move_elements(const char* name, const Buffer* buffer, size_t offset, size_t count, char* host,
                            int to_device, const openclkit_detail_schedule* schedule, Text* problem) {
  const Copy copy = {buffer->handle, offset * buffer->element_size, host, count * buffer->element_size,
                     to_device};
  cl_int status = check_bounds(buffer, name, offset, count, problem);
  if (status != CL_SUCCESS || (count == 0 && schedule == NULL)) {
    return status;
  }
  Transfer transfer =
      transfer_of(name, buffer, access_to(buffer, offset, count, to_device), schedule, problem);
  Command* const command = &transfer.command;
  status = begin_transfer(&transfer, kind_of_use(schedule));
  if (status == CL_SUCCESS && schedule == NULL) {
    status = copy_and_wait(buffer->context, &copy, command);
  } else if (status == CL_SUCCESS && count == 0) {
    status = enqueue_nothing(command);
  } else if (status == CL_SUCCESS) {
    status = note_pinned_use(host, command->queue.handle);
    if (status == CL_SUCCESS) {
      status = enqueue_copy(&copy, command->queue.handle, CL_FALSE, command->wait_count, command->wait_list,
                            event_place(command));
    }
  }
  return end_transfer(&transfer, status, to_device ? "clEnqueueWriteBuffer" : "clEnqueueReadBuffer");
}

static cl_int read_buffer(const Buffer* buffer, size_t offset, size_t count, void* values,
                          const openclkit_detail_schedule* schedule, Text* problem) {
  return move_elements(schedule != NULL ? "Buffer::read_async" : "Buffer::read", buffer, offset, count,
                       (char*)values, 0, schedule, problem);
}

static cl_int write_buffer(const Buffer* buffer, size_t offset, size_t count, const void* values,
                           const openclkit_detail_schedule* schedule, Text* problem) {
  return move_elements(schedule != NULL ? "Buffer::write_async" : "Buffer::write", buffer, offset, count,
                       (char*)values, 1, schedule, problem);
}

static cl_int copy_buffer(const Buffer* buffer, size_t offset, size_t count, const Buffer* source,
                          size_t source_offset, const openclkit_detail_schedule* schedule, Text* problem) {
  const size_t size = buffer->element_size;
  cl_int status = check_bounds(source, "Buffer::copy_from (the source)", source_offset, count, problem);
  if (status == CL_SUCCESS) {
    status = check_bounds(buffer, "Buffer::copy_from (the destination)", offset, count, problem);
  }
  if (status != CL_SUCCESS || (count == 0 && schedule == NULL)) {
    return status;
  }
  Transfer transfer =
      transfer_of("Buffer::copy_from", buffer, access_to(buffer, offset, count, 1), schedule, problem);
  Command* const command = &transfer.command;
  status = begin_copy(&transfer, source, access_to(source, source_offset, count, 0));
  command->needs_event |= schedule == NULL;
  if (status == CL_SUCCESS) {
    status = count == 0 ? enqueue_nothing(command)
                        : clEnqueueCopyBuffer(command->queue.handle, source->handle, buffer->handle,
                                              source_offset * size, offset * size, count * size,
                                              command->wait_count, command->wait_list, event_place(command));
  }
  return end_transfer(&transfer, status, "clEnqueueCopyBuffer");
}

/* For elements of a size that OpenCL takes no pattern of. */
static cl_int fill_from_host(const Buffer* buffer, size_t offset, size_t count, const void* value,
                             Text* problem) {
  Text values = no_text;
  for (size_t index = 0; index < count; ++index) {
    append(&values, value, buffer->element_size);
  }
  const cl_int status =
      values.is_cut ? out_of_memory(problem)
                    : move_elements("Buffer::fill", buffer, offset, count, values.data, 1, NULL, problem);
  free_text(&values);
  return status;
}

static cl_int fill_buffer(const Buffer* buffer, size_t offset, size_t count, const void* value,
                          Text* problem) {
  const size_t size = buffer->element_size;
  cl_int status = check_bounds(buffer, "Buffer::fill", offset, count, problem);
  if (status != CL_SUCCESS || count == 0) {
    return status;
  }
  if (size > most_pattern_bytes || (size & (size - 1)) != 0) {
    return fill_from_host(buffer, offset, count, value, problem);
  }
  Transfer transfer = transfer_of("Buffer::fill", buffer, access_to(buffer, offset, count, 1), NULL, problem);
  Command* const command = &transfer.command;
  status = begin_transfer(&transfer, finished_use);
  if (status == CL_SUCCESS) {
    status = clEnqueueFillBuffer(command->queue.handle, buffer->handle, value, size, offset * size,
                                 count * size, command->wait_count, command->wait_list, &command->event);
  }
  return end_transfer(&transfer, status, "clEnqueueFillBuffer");
}

static cl_int unmap_buffer(const Buffer* buffer, void* data, size_t count, cl_map_flags flags,
                           Text* problem) {
  cl_event done = NULL;
  if (data == NULL) {
    return CL_SUCCESS;
  }
  const Queue* const queue = &buffer->context->queue;
  cl_int status = keep_order(queue);
  if (status == CL_SUCCESS) {
    status = clEnqueueUnmapMemObject(queue->handle, buffer->handle, data, 0, NULL, &done);
  }
  status = wait_and_release(status, done);
  forget_mapping(buffer, data, count, flags);
  return checked(problem, status, "clEnqueueUnmapMemObject");
}

static cl_int map_buffer(const Buffer* buffer, size_t offset, size_t count, cl_map_flags flags, void** data,
                         Text* problem) {
  const size_t size = buffer->element_size;
  const Access access = access_to(buffer, offset, count, flags != CL_MAP_READ);
  cl_int status = check_bounds(buffer, "Buffer::map", offset, count, problem);
  if (status != CL_SUCCESS || count == 0) {
    return status;
  }
  Transfer transfer = transfer_of("Buffer::map", buffer, access, NULL, problem);
  const Command* const command = &transfer.command;
  status = begin_transfer(&transfer, mapping_use);
  if (status == CL_SUCCESS) {
    *data = clEnqueueMapBuffer(command->queue.handle, buffer->handle, CL_TRUE, flags, offset * size,
                               count * size, command->wait_count, command->wait_list, NULL, &status);
  }
  if (status == CL_SUCCESS && note_mapping(buffer, access, *data) != CL_SUCCESS) {
    unmap_buffer(buffer, *data, count, flags, problem);
    status = CL_OUT_OF_HOST_MEMORY;
  }
  return end_transfer(&transfer, status, "clEnqueueMapBuffer");
}
