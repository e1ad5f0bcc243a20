/* Sets the arguments of one launch, in turn, once their types have been checked. */

typedef struct Call {
  Build* build;
  Kernel* kernel;
  Text* problem;
  cl_uint index; /* of the argument in hand */
  cl_ulong local_bytes;
} Call;

static Parameter* parameter_in_hand(const Call* call) {
  return &call->kernel->on_device.parameters[call->index];
}

/* In both, the caller may add to the problem. A null `cause` stands for the status's usual one. */

static cl_int refuse_launch(Text* problem, const char* kernel, size_t length, cl_int status,
                            const char* cause) {
  putf(problem, "clEnqueueNDRangeKernel for kernel %.*s", (int)length, kernel);
  return fail(problem, status, "", "%s", cause != NULL ? cause : openclkit_status_cause(status));
}

static cl_int refuse_argument(const Call* call, cl_int status, const char* cause) {
  const Text* const declaration = &parameter_in_hand(call)->declaration;
  putf(call->problem, "clSetKernelArg for argument %u", (unsigned)call->index + 1);
  if (declaration->length != 0) {
    putf(call->problem, " (%s)", declaration->data);
  }
  putf(call->problem, " of kernel %s", call->kernel->name.data);
  return fail(call->problem, status, "", "%s", cause != NULL ? cause : openclkit_status_cause(status));
}

/* Frees `cause`, which may be empty. */
static cl_int refuse_call(const Call* call, cl_int status, Text* cause) {
  refuse_launch(call->problem, call->kernel->name.data, call->kernel->name.length, status, cause->data);
  free_text(cause);
  return status;
}

static cl_int set_bytes(const Call* call, const void* bytes, size_t size) {
  const cl_int status = clSetKernelArg(call->kernel->launchable.kernel, call->index, size, bytes);
  if (status == CL_SUCCESS) {
    return status;
  }
  const Parameter* const parameter = parameter_in_hand(call);
  const int is_right_size = (parameter->is_as_declared && !parameter->is_assumed) || parameter->size == size;
  if (status != CL_INVALID_ARG_SIZE || parameter->kinds != OPENCLKIT_DETAIL_VALUE || !is_right_size ||
      is_builtin(parameter->type)) {
    return refuse_argument(call, status, NULL);
  }
  refuse_argument(call, status, "");
  putf(call->problem,
       "the driver refuses %zu bytes, though its own compiler gives the type that "
       "size. " ADVICE_ON_TAIL_PADDING,
       size);
  return status;
}

static cl_int set_number(const Call* call, const Argument* number, int scalar) {
  Scalar converted;
  if (convert_number(number, scalar, &converted)) {
    return set_bytes(call, &converted, scalars[scalar].size);
  }
  refuse_argument(call, CL_INVALID_ARG_VALUE, "the value ");
  put_number(call->problem, number);
  put(call->problem, " does not fit the parameter's type");
  return CL_INVALID_ARG_VALUE;
}

static cl_int set_local(Call* call, size_t bytes) {
  Text cause = no_text;
  if (bytes == 0) {
    return refuse_argument(call, CL_INVALID_ARG_SIZE, "local memory needs at least one element");
  }
  call->local_bytes = bytes <= CL_ULONG_MAX - call->local_bytes ? call->local_bytes + bytes : CL_ULONG_MAX;
  const cl_int status = check_local_memory(&call->kernel->launchable.limits, call->local_bytes, &cause);
  return status == CL_SUCCESS ? set_bytes(call, NULL, bytes) : refuse_call(call, status, &cause);
}

/* `handle` points to a cl_mem or a cl_sampler. */
static cl_int set_handle(const Call* call, const void* handle, cl_context owner) {
  return owner == NULL || owner == call->build->program->queue.context
             ? set_bytes(call, handle, sizeof(cl_mem))
             : refuse_argument(call, CL_INVALID_CONTEXT,
                               "it belongs to another context than the program; make both in one context");
}

/* 0 unless the name is an image's. Depth and multi-sample images are of the plain kinds. */
static cl_mem_object_type image_named(const char* name) {
  const int is_array = strstr(name, "_array") != NULL;
  if (starts_with(name, "image1d_")) {
    const cl_mem_object_type single =
        strstr(name, "_buffer") != NULL ? CL_MEM_OBJECT_IMAGE1D_BUFFER : CL_MEM_OBJECT_IMAGE1D;
    return is_array ? CL_MEM_OBJECT_IMAGE1D_ARRAY : single;
  }
  if (starts_with(name, "image2d_")) {
    return is_array ? CL_MEM_OBJECT_IMAGE2D_ARRAY : CL_MEM_OBJECT_IMAGE2D;
  }
  return strcmp(name, "image3d_t") == 0 ? CL_MEM_OBJECT_IMAGE3D : 0;
}

/* Why the parameter cannot take a memory object of this kind, which is 0 for a null one. Null if it can. */
static const char* memory_problem(const Parameter* parameter, cl_mem_object_type kind) {
  const cl_mem_object_type pipe_object = 0x10F7; /* drivers describe such a parameter in different ways */
  const int takes_images = (parameter->kinds & OPENCLKIT_DETAIL_IMAGE) != 0;
  const int takes_buffers = (parameter->kinds & OPENCLKIT_DETAIL_BUFFER) != 0;
  if (kind == pipe_object) {
    return NULL;
  }
  if (!takes_images && !takes_buffers) {
    return "it was given a memory object";
  }
  if (kind == 0) {
    return takes_buffers ? NULL : "the image is null";
  }
  if (kind == CL_MEM_OBJECT_BUFFER) {
    return takes_buffers ? NULL : "the cl_mem is a buffer, not an image";
  }
  if (!takes_images) {
    return "the cl_mem is not a buffer";
  }
  const cl_mem_object_type wanted = image_named(chars(&parameter->type_name));
  return wanted == 0 || wanted == kind ? NULL : "the cl_mem is another kind of image";
}

static cl_int judge_image(const Call* call, cl_mem image) {
  Text cause = no_text;
  check_image(call->build, call->kernel, parameter_in_hand(call), image, &cause);
  const cl_int status =
      cause.length != 0 ? refuse_argument(call, CL_INVALID_ARG_VALUE, cause.data) : CL_SUCCESS;
  free_text(&cause);
  return status;
}

/* A cl_mem's type does not say its kind, and drivers crash on another. */
static cl_int set_memory(const Call* call, cl_mem memory) {
  cl_mem_object_type kind = 0;
  cl_context owner = NULL;
  cl_int status = CL_SUCCESS;
  if (memory != NULL) {
    status = clGetMemObjectInfo(memory, CL_MEM_TYPE, sizeof kind, &kind, NULL);
  }
  if (memory != NULL && status == CL_SUCCESS) {
    status = clGetMemObjectInfo(memory, CL_MEM_CONTEXT, sizeof(cl_context), &owner, NULL);
  }
  if (status != CL_SUCCESS) {
    return refuse_argument(call, status, NULL);
  }
  const char* const cause = memory_problem(parameter_in_hand(call), kind);
  if (cause != NULL) {
    return refuse_argument(call, CL_INVALID_ARG_VALUE, cause);
  }
  if (kind >= CL_MEM_OBJECT_IMAGE2D && kind <= CL_MEM_OBJECT_IMAGE1D_BUFFER) {
    status = judge_image(call, memory);
  }
  return status == CL_SUCCESS ? set_handle(call, &memory, owner) : status;
}

static cl_int set_sampler(const Call* call, cl_sampler sampler) {
  cl_context owner = NULL;
  const cl_int status = sampler != NULL
                            ? clGetSamplerInfo(sampler, CL_SAMPLER_CONTEXT, sizeof(cl_context), &owner, NULL)
                            : CL_INVALID_SAMPLER;
  return status == CL_SUCCESS ? set_handle(call, &sampler, owner) : refuse_argument(call, status, NULL);
}

static cl_int set_svm(const Call* call, const openclkit_detail_svm* shared) {
  if (shared->pointer == NULL) {
    return set_memory(call, NULL);
  }
  const cl_int status = shared->set(call->kernel->launchable.kernel, call->index, shared->pointer);
  return status == CL_SUCCESS ? status : refuse_argument(call, status, NULL);
}

/* For any but a number. */
static cl_int set_argument(Call* call, const Argument* argument) {
  switch (argument->form) {
    case OPENCLKIT_DETAIL_AS_BUFFER: {
      const Buffer* const buffer = argument->value.buffer;
      return set_handle(call, &buffer->handle,
                        buffer->context != NULL ? buffer->context->queue.context : NULL);
    }
    case OPENCLKIT_DETAIL_AS_IMAGE:
      return (parameter_in_hand(call)->kinds & OPENCLKIT_DETAIL_IMAGE) != 0
                 ? set_memory(call, argument->value.buffer->handle)
                 : refuse_argument(call, CL_INVALID_ARG_VALUE, "it was given an image");
    case OPENCLKIT_DETAIL_AS_MEMORY:
      return set_memory(call, argument->value.memory);
    case OPENCLKIT_DETAIL_AS_LOCAL:
      return set_local(call, argument->size);
    case OPENCLKIT_DETAIL_AS_SAMPLER:
      return set_sampler(call, argument->value.sampler);
    case OPENCLKIT_DETAIL_AS_SVM:
      return set_svm(call, (const openclkit_detail_svm*)argument->value.bytes);
    case OPENCLKIT_DETAIL_AS_MISTAKE:
      return refuse_argument(call, CL_INVALID_ARG_VALUE, (const char*)argument->value.bytes);
    default:
      return set_bytes(call, argument->value.bytes, argument->size);
  }
}
