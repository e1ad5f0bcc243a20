/* Refuses a range that takes a pointer past its buffer, where the kernel's text shows that nothing stops it.
 */

/* Returns 0 if they are not known, as of SVM. */
static int find_bytes(const Argument* argument, size_t* bytes) {
  *bytes = 0;
  if (argument->form == OPENCLKIT_DETAIL_AS_BUFFER) {
    *bytes = argument->value.buffer->count * argument->value.buffer->element_size;
    return 1;
  }
  return argument->form == OPENCLKIT_DETAIL_AS_MEMORY &&
         (argument->value.memory == NULL ||
          clGetMemObjectInfo(argument->value.memory, CL_MEM_SIZE, sizeof *bytes, bytes, NULL) == CL_SUCCESS);
}

/* On the device; less if that is not known. */
static size_t element_size_of(const Call* call, const Argument* argument) {
  const Parameter* const parameter = parameter_in_hand(call);
  if (parameter->size != 0) {
    return parameter->size;
  }
  if (parameter->is_as_declared && call->kernel->launcher->parameters[call->index].size != 0) {
    return call->kernel->launcher->parameters[call->index].size;
  }
  return argument->type != NULL && argument->type->size != 0 ? argument->type->size : 1;
}

static cl_int check_overrun(const Call* call, const Argument* argument, const Range* range, cl_uint dimension,
                            Text* cause) {
  size_t bytes = 0;
  if (!find_bytes(argument, &bytes)) {
    return CL_SUCCESS;
  }
  /* A part of the last element may be all that is used. */
  const size_t size = element_size_of(call, argument);
  const size_t elements = bytes / size + (bytes % size != 0);
  const size_t first = dimension < range->offset.dimensions ? range->offset.sizes[dimension] : 0;
  const size_t items = range->global.sizes[dimension];
  if (first < elements && items <= elements - first) {
    return CL_SUCCESS;
  }
  const char* const name = chars(&parameter_in_hand(call)->name);
  putf(cause, "the kernel uses %s[get_global_id(%u)] with no test, and a range of %zu items", name,
       (unsigned)dimension, items);
  if (first != 0) {
    putf(cause, " from %zu", first);
  }
  putf(cause, " passes the %zu elements of %s. Launch fewer items, or test the index in the kernel", elements,
       name);
  return CL_INVALID_GLOBAL_WORK_SIZE;
}

static cl_int check_overruns(Call* call, const openclkit_detail_launch* launch, const Range* range,
                             Text* cause) {
  cl_int status = CL_SUCCESS;
  for (call->index = 0; status == CL_SUCCESS && call->index < launch->argument_count; ++call->index) {
    const unsigned dimensions = is_empty_range(range) ? 0 : parameter_in_hand(call)->indexed_dimensions;
    for (cl_uint dimension = 0; status == CL_SUCCESS && dimensions >> dimension != 0; ++dimension) {
      if ((dimensions >> dimension & 1) != 0) {
        status = check_overrun(call, &launch->arguments[call->index], range, dimension, cause);
      }
    }
  }
  return status;
}
