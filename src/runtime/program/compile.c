/* Has a driver compile a program's text or its SPIR-V, or takes the result from the cache. */

typedef cl_program(CL_API_CALL* CreateWithIl)(cl_context, const void*, size_t, cl_int*);

/* Replaces `log` with the driver's, in the user's files and lines. */
static void read_log(const Compiled* compiled, cl_device_id device, const char* text, Text* log) {
  Text raw = no_text;
  if (compiled->record.data != NULL) {
    put(&raw, compiled->record.data);
  } else if (compiled->handle != NULL) {
    PUT_INFO(&raw, clGetProgramBuildInfo, compiled->handle, device, CL_PROGRAM_BUILD_LOG);
  }
  const size_t length = openclkit_map_build_log(text, chars(&raw), NULL, 0);
  free_text(log);
  char* const place = extend(log, length);
  if (place != NULL) {
    openclkit_map_build_log(text, chars(&raw), place, length + 1);
  }
  trim(log);
  free_text(&raw);
}

/* Replaces `compiled`. The bytes are text unless `create` is given. `log` may be null. */
static cl_int compile_bytes(const Build* build, const Text* bytes, CreateWithIl create, int describes,
                            Compiled* compiled, Text* log) {
  const Program* const program = build->program;
  cl_context context = program->queue.context;
  const char* text = create == NULL ? chars(bytes) : "";
  const char* const own_options = chars(&program->driver_options);
  Text options = no_text;
  putf(&options, "%s%s%s", describes ? "-cl-kernel-arg-info " : "", own_options,
       create == NULL ? more_options_for_driver(build->device, own_options) : "");
  cl_int status = bytes->is_cut || options.is_cut ? CL_OUT_OF_HOST_MEMORY : CL_SUCCESS;
  free_compiled(compiled);
  if (status == CL_SUCCESS) {
    const Input input = {bytes, create != NULL, options.data};
    CachePlace place = find_cache_place(build->device, &input);
    compiled->handle = load_cached(&place, context, build->device, options.data, &compiled->record);
    if (compiled->handle == NULL) {
      compiled->handle = create != NULL ? create(context, bytes->data, bytes->length, &status)
                                        : clCreateProgramWithSource(context, 1, &text, NULL, &status);
      if (status == CL_SUCCESS) {
        status = clBuildProgram(compiled->handle, 1, &build->device, options.data, NULL, NULL);
      }
      if (status == CL_SUCCESS) {
        store_cached(&place, compiled->handle, build->device);
      }
    }
    free_cache_place(&place);
  }
  if (log != NULL) {
    read_log(compiled, build->device, text, log);
  }
  free_text(&options);
  return status;
}

/* The program's text, between two others. */
static cl_int compile(const Build* build, const Text* before, const Text* after, int describes,
                      Compiled* compiled, Text* log) {
  Text whole = no_text;
  put(&whole, chars(before));
  put(&whole, chars(&build->program->text));
  put(&whole, chars(after));
  whole.is_cut |= before->is_cut || after->is_cut;
  const cl_int status = compile_bytes(build, &whole, NULL, describes, compiled, log);
  free_text(&whole);
  return status;
}

enum { create_with_il_slot = 138 }; /* in cl_icd_dispatch */

/* Null if the device takes no SPIR-V. A program that named clCreateProgramWithIL would not start with a
   loader of version 1.2, so a driver that lacks the extension has the function taken from its dispatch table.
 */
static CreateWithIl spirv_reader(cl_device_id device) {
  const cl_device_info il_version = 0x105B;
  Text answers = no_text;
  CreateWithIl create = NULL;
  cl_platform_id platform = platform_of_device(device);
  PUT_INFO(&answers, clGetDeviceInfo, device, il_version);
  if (strstr(chars(&answers), "SPIR-V") != NULL && platform != NULL) {
    const void* address = clGetExtensionFunctionAddressForPlatform(platform, "clCreateProgramWithILKHR");
    PUT_INFO(&answers, clGetPlatformInfo, platform, CL_PLATFORM_EXTENSIONS);
    if (address == NULL && strstr(chars(&answers), "cl_khr_icd") != NULL) {
      address = (*(void* const* const*)platform)[create_with_il_slot];
    }
    memcpy((void*)&create, (const void*)&address, sizeof create);
  }
  free_text(&answers);
  return create;
}

static cl_int compile_spirv(Build* build, CreateWithIl create) {
  Text aligned = no_text;
  append(&aligned, build->program->embedded.spirv, build->program->embedded.spirv_size);
  const cl_int status = compile_bytes(build, &aligned, create, 1, &build->described, &build->log);
  free_text(&aligned);
  return status;
}
