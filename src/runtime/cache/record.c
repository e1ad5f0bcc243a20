/* What a driver reports of a program that it built from text, and need not report of one from a binary: the
 * log, and the kernels' parameters.
 *
 * A record is the log. Then, for each parameter, come its kernel's name, a RecordedParameter, its type and
 * its name. An empty name ends it. */

/* A driver may refuse any one query, which leaves a 0 or no text. */
typedef struct RecordedParameter {
  cl_uint index;
  cl_kernel_arg_address_qualifier space;
  cl_kernel_arg_access_qualifier access;
  cl_kernel_arg_type_qualifier qualifiers;
} RecordedParameter;

typedef struct ArgumentInfo {
  RecordedParameter numbers;
  Text type;
  Text name;
} ArgumentInfo;

static void free_argument_info(ArgumentInfo* info) {
  free_text(&info->type);
  free_text(&info->name);
  memset(info, 0, sizeof *info);
}

static void query_argument(cl_kernel kernel, cl_uint index, ArgumentInfo* argument) {
  RecordedParameter* const numbers = &argument->numbers;
  memset(argument, 0, sizeof *argument);
  PUT_INFO(&argument->type, clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_TYPE_NAME);
  if (is_made_up_type(chars(&argument->type))) {
    free_text(&argument->type);
  } else {
    PUT_INFO(&argument->name, clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_NAME);
    clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof numbers->space, &numbers->space,
                       NULL);
    clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_ACCESS_QUALIFIER, sizeof numbers->access,
                       &numbers->access, NULL);
    clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof numbers->qualifiers,
                       &numbers->qualifiers, NULL);
  }
  numbers->index = index;
}

static void record_kernel(Text* record, cl_kernel kernel) {
  Text name = no_text;
  cl_uint count = 0;
  PUT_INFO(&name, clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME);
  record->is_cut |= name.length == 0 ||
                    clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL) != CL_SUCCESS;
  for (cl_uint index = 0; index < count; ++index) {
    ArgumentInfo argument;
    query_argument(kernel, index, &argument);
    put_field(record, chars(&name));
    append(record, &argument.numbers, sizeof argument.numbers);
    put_field(record, chars(&argument.type));
    put_field(record, chars(&argument.name));
    record->is_cut |= argument.type.is_cut || argument.name.is_cut;
    free_argument_info(&argument);
  }
  free_text(&name);
}

static void put_record(Text* record, cl_program program, cl_device_id device) {
  cl_uint count = 0;
  PUT_INFO(record, clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG);
  extend(record, 1);
  record->is_cut |= clCreateKernelsInProgram(program, 0, NULL, &count) != CL_SUCCESS;
  cl_kernel* const kernels = ALLOCATE(cl_kernel, count + 1);
  if (kernels == NULL ||
      (count != 0 && clCreateKernelsInProgram(program, count, kernels, NULL) != CL_SUCCESS)) {
    record->is_cut = 1;
    count = 0;
  }
  for (cl_uint index = 0; index < count; ++index) {
    record_kernel(record, kernels[index]);
    clReleaseKernel(kernels[index]);
  }
  free(kernels);
  put_field(record, "");
}

static const char* next_field(const char* field) {
  return field + strlen(field) + 1;
}

/* From the record if there is one, and else from the driver. */
static void find_argument(const char* record, cl_kernel kernel, cl_uint index, ArgumentInfo* argument) {
  Text name = no_text;
  if (record == NULL) {
    query_argument(kernel, index, argument);
    return;
  }
  memset(argument, 0, sizeof *argument);
  PUT_INFO(&name, clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME);
  for (record = next_field(record); *record != '\0';) {
    RecordedParameter numbers;
    const char* const type = next_field(record) + sizeof numbers;
    memcpy(&numbers, next_field(record), sizeof numbers);
    if (numbers.index == index && strcmp(record, chars(&name)) == 0) {
      argument->numbers = numbers;
      put(&argument->type, type);
      put(&argument->name, next_field(type));
      break;
    }
    record = next_field(next_field(type));
  }
  free_text(&name);
}
