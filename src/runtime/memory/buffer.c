/* The ways in which a Buffer or a Pinned gets its memory. OpenCL has no empty buffer, so no elements is a
 * null handle. */

enum {
  least_written_bytes =
      1 << 20,                  /* from here, a discrete GPU takes a write faster than CL_MEM_COPY_HOST_PTR */
  most_copied_zeros = 16 << 10, /* up to here, copying zeros is quicker than a fill that is waited for */
  most_pattern_bytes = 128
};

static cl_int check_bounds(const Buffer* buffer, const char* call, size_t offset, size_t count,
                           Text* problem) {
  return offset <= buffer->count && count <= buffer->count - offset
             ? CL_SUCCESS
             : fail(problem, CL_INVALID_VALUE, call,
                    "%zu elements at offset %zu do not lie within a buffer of %zu elements", count, offset,
                    buffer->count);
}

static size_t largest_allocation(const Context* context) {
  cl_ulong bytes = CL_ULONG_MAX;
  clGetDeviceInfo(context->queue.device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof bytes, &bytes, NULL);
  return bytes < (size_t)-1 ? (size_t)bytes : (size_t)-1;
}

static cl_int check_fits(const Context* context, size_t count, size_t element_size, cl_mem_flags flags,
                         Text* problem) {
  const int is_unrestricted = (flags & flag_for_unrestricted_size) != 0;
  const size_t limit = is_unrestricted ? (size_t)-1 : largest_allocation(context);
  if (count <= limit / element_size) {
    return CL_SUCCESS;
  }
  fail(problem, CL_INVALID_BUFFER_SIZE, "clCreateBuffer", "%zu elements of %zu bytes", count, element_size);
  if (count <= CL_ULONG_MAX / element_size) {
    putf(problem, " (%llu bytes)", (unsigned long long)count * element_size);
  }
  putf(problem, " do not fit %s, whose largest buffer is %zu bytes; split the data%s", device_name(context),
       limit, is_unrestricted ? "" : advice_past_largest_buffer(context->queue.device));
  return CL_INVALID_BUFFER_SIZE;
}

/* It is waited for, since the user's own commands on the handle, in any queue, must come after it. */
static cl_int fill_with_zeros(Context* context, cl_mem memory, size_t bytes) {
  static const char zeros[16] = {0};
  size_t pattern = sizeof zeros;
  cl_event done = NULL;
  while (bytes % pattern != 0) {
    pattern /= 2;
  }
  const cl_int status =
      clEnqueueFillBuffer(side_queue(context), memory, zeros, pattern, 0, bytes, 0, NULL, &done);
  return wait_and_release(status, done);
}

/* Fills in `spare` if the memory may serve again. */
static cl_int create_memory(Buffer* buffer, cl_mem_flags flags, const void* values, int is_zeroed,
                            Spare* spare, Text* problem) {
  static char zeros[most_copied_zeros];
  Context* const context = buffer->context;
  const size_t bytes = buffer->count * buffer->element_size;
  const int may_stage =
      bytes >= least_written_bytes && (flags & CL_MEM_HOST_NO_ACCESS) == 0 && staging_suits(context, flags);
  const int is_written = values != NULL && may_stage && (flags & CL_MEM_HOST_READ_ONLY) == 0;
  void* const copied = is_zeroed && bytes <= sizeof zeros ? zeros : is_written ? NULL : (void*)values;
  cl_int status = CL_SUCCESS;
  if (copied != NULL || is_written) {
    flags = copied != NULL ? flags | CL_MEM_COPY_HOST_PTR : flags & ~(cl_mem_flags)CL_MEM_COPY_HOST_PTR;
  }
  if (bytes >= least_spare_bytes) {
    acquire(&context->lock);
    buffer->handle = take_spare(&context->spares, bytes, flags);
    release(&context->lock);
  }
  if (buffer->handle == NULL) {
    buffer->handle = clCreateBuffer(context->queue.context, flags, bytes, copied, &status);
  }
  if (may_stage && copied == NULL && bytes <= most_spare_bytes) {
    const Spare own = {buffer->handle, bytes, flags, NULL};
    *spare = own;
  }
  if (status != CL_SUCCESS) {
    return checked(problem, status, "clCreateBuffer");
  }
  if (may_stage && bytes >= least_staged_bytes) {
    prepare_staging(context);
  }
  if (is_written) {
    const Copy copy = {buffer->handle, 0, (char*)values, bytes, 1};
    return checked(problem, run_staged(context, &copy), "clEnqueueWriteBuffer");
  }
  return is_zeroed && copied == NULL
             ? checked(problem, fill_with_zeros(context, buffer->handle, bytes), "clEnqueueFillBuffer")
             : status;
}

/* Gives a buffer that has its handle a usage, or releases the handle. */
static cl_int complete_buffer(Buffer* buffer, cl_int status, Text* problem) {
  if (status == CL_SUCCESS) {
    buffer->usage = new_usage();
    status = buffer->usage != NULL ? status : out_of_memory(problem);
  }
  if (status != CL_SUCCESS && buffer->handle != NULL) {
    clReleaseMemObject(buffer->handle);
  }
  return status;
}

static cl_int make_buffer(Buffer* buffer, cl_mem_flags flags, const void* values, int is_zeroed,
                          Text* problem) {
  if (buffer->count == 0) {
    return CL_SUCCESS;
  }
  if ((flags & CL_MEM_USE_HOST_PTR) != 0) {
    return fail(
        problem, CL_INVALID_VALUE, "Buffer",
        "a Buffer has memory of its own, so it cannot take CL_MEM_USE_HOST_PTR. Leave the flag out or, "
        "to use your vector in place, write Buffer<T>{context, cl::Buffer{context.context(), "
        "CL_MEM_USE_HOST_PTR, values.size() * sizeof(T), values.data()}} and keep the vector alive");
  }
  Spare spare = {NULL, 0, 0, NULL};
  cl_int status = check_fits(buffer->context, buffer->count, buffer->element_size, flags, problem);
  if (status == CL_SUCCESS) {
    status =
        complete_buffer(buffer, create_memory(buffer, flags, values, is_zeroed, &spare, problem), problem);
  }
  if (status == CL_SUCCESS && spare.memory != NULL) {
    clRetainMemObject(spare.memory);
    buffer->usage->context = buffer->context;
    buffer->usage->spare = spare;
  }
  return status;
}

static cl_int share_buffer(Buffer* buffer, cl_mem memory, Text* problem) {
  cl_context owner = NULL;
  size_t bytes = 0;
  cl_int status = memory != NULL
                      ? clGetMemObjectInfo(memory, CL_MEM_CONTEXT, sizeof(cl_context), &owner, NULL)
                      : CL_INVALID_MEM_OBJECT;
  status =
      status == CL_SUCCESS ? clGetMemObjectInfo(memory, CL_MEM_SIZE, sizeof bytes, &bytes, NULL) : status;
  if (status != CL_SUCCESS) {
    return checked(problem, status, "clGetMemObjectInfo");
  }
  if (owner != buffer->context->queue.context) {
    return fail(problem, CL_INVALID_CONTEXT, "Buffer", "the cl::Buffer was made in another context");
  }
  if (bytes % buffer->element_size != 0) {
    return fail(problem, CL_INVALID_BUFFER_SIZE, "Buffer",
                "the cl::Buffer's %zu bytes are not a whole number of elements of %zu bytes", bytes,
                buffer->element_size);
  }
  clRetainMemObject(memory);
  buffer->handle = memory;
  buffer->count = bytes / buffer->element_size;
  return complete_buffer(buffer, status, problem);
}

static size_t alignment_in_bytes(const Context* context) {
  cl_uint bits = 0;
  clGetDeviceInfo(context->queue.device, CL_DEVICE_MEM_BASE_ADDR_ALIGN, sizeof bits, &bits, NULL);
  return bits >= 8 ? bits / 8 : 1;
}

/* The fewest elements that fill a multiple of the device's alignment, which is a power of two. */
static size_t slice_alignment(const Buffer* buffer) {
  size_t elements = buffer->context != NULL ? alignment_in_bytes(buffer->context) : 1;
  for (size_t size = buffer->element_size; elements % 2 == 0 && size % 2 == 0; size /= 2) {
    elements /= 2;
  }
  return elements;
}

static cl_int narrow_buffer(Buffer* buffer, size_t offset, size_t count, Text* problem) {
  cl_buffer_region region = {offset * buffer->element_size, count * buffer->element_size};
  const size_t alignment = slice_alignment(buffer);
  cl_mem whole = NULL;
  size_t start = 0;
  cl_int status = check_bounds(buffer, "Buffer::slice", offset, count, problem);
  if (status != CL_SUCCESS) {
    return status;
  }
  buffer->origin += region.origin;
  buffer->count = count;
  if (count == 0) {
    buffer->handle = NULL;
    buffer->usage = NULL;
    return status;
  }
  if (offset % alignment != 0) {
    return fail(problem, CL_MISALIGNED_SUB_BUFFER_OFFSET, "Buffer::slice",
                "the offset %zu is not a multiple of %zu elements: %s aligns buffers to %zu bytes. Start the "
                "slice at %zu, or pass the offset to the kernel",
                offset, alignment, device_name(buffer->context), alignment_in_bytes(buffer->context),
                offset - offset % alignment);
  }
  /* OpenCL makes no sub-buffer of a sub-buffer. */
  clGetMemObjectInfo(buffer->handle, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &whole, NULL);
  if (whole != NULL) {
    clGetMemObjectInfo(buffer->handle, CL_MEM_OFFSET, sizeof start, &start, NULL);
    region.origin += start;
  }
  buffer->handle = clCreateSubBuffer(whole != NULL ? whole : buffer->handle, 0, CL_BUFFER_CREATE_TYPE_REGION,
                                     &region, &status);
  return checked(problem, status, "clCreateSubBuffer");
}

static cl_int pin(Context* context, size_t count, size_t element_size, int is_zeroed, void** object,
                  void** data, Text* problem) {
  const size_t bytes = count * element_size;
  Pinned* pinned = NULL;
  cl_int status = check_fits(context, count, element_size, 0, problem);
  if (status != CL_SUCCESS || count == 0) {
    return status;
  }
  status = pin_bytes(context->queue.context, context->queue.handle, bytes, &pinned);
  if (status != CL_SUCCESS) {
    return fail(problem, status, "Pinned",
                "the driver could not pin %zu bytes of host memory; pin less, and send the data in parts",
                bytes);
  }
  if (is_zeroed) {
    memset(pinned->data, 0, bytes);
  }
  *object = pinned;
  *data = pinned->data;
  return status;
}
