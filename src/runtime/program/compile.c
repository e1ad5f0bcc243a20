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
  put(&whole, chars(build->guarded_text.length != 0 ? &build->guarded_text : &build->program->text));
  put(&whole, chars(after));
  whole.is_cut |= before->is_cut || build->guarded_text.is_cut || after->is_cut;
  const cl_int status = compile_bytes(build, &whole, NULL, describes, compiled, log);
  free_text(&whole);
  return status;
}

enum { create_with_il_slot = 138 }; /* in cl_icd_dispatch */
enum { device_il_version = 0x105B };

/* Null if the device takes no SPIR-V. A program that named clCreateProgramWithIL would not start with a
   loader of version 1.2, so a driver that lacks the extension has the function taken from its dispatch table.
 */
static CreateWithIl spirv_reader(cl_device_id device) {
  Text answers = no_text;
  CreateWithIl create = NULL;
  cl_platform_id platform = platform_of_device(device);
  PUT_INFO(&answers, clGetDeviceInfo, device, device_il_version);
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

/* A module may have either byte order. */
static cl_uint spirv_word(const openclkit_detail_embedded* embedded, size_t index) {
  const unsigned char* const bytes = (const unsigned char*)embedded->spirv;
  cl_uint word = 0;
  for (size_t place = 0; place < 4 && index < embedded->spirv_size / 4; ++place) {
    word = word << 8 | bytes[4 * index + (bytes[0] == 0x07 ? place : 3 - place)];
  }
  return word;
}

/* In the form of a module's second word. Some drivers list only their newest. */
static cl_uint newest_spirv_of(cl_device_id device) {
  Text versions = no_text;
  cl_uint newest = 0;
  PUT_INFO(&versions, clGetDeviceInfo, device, device_il_version);
  for (const char* item = chars(&versions); (item = strstr(item, "SPIR-V_")) != NULL; ++item) {
    char* rest = NULL;
    cl_uint version = (cl_uint)strtoul(item + strlen("SPIR-V_"), &rest, 10) << 16;
    version |= *rest == '.' ? (cl_uint)strtoul(rest + 1, NULL, 10) << 8 : 0;
    newest = version > newest ? version : newest;
  }
  free_text(&versions);
  return newest;
}

/* Null, unless the device has said that it does not take such a module. */
static const char* why_spirv_is_unfit(const Build* build) {
  enum { header_words = 5, op_memory_model = 14, op_capability = 17, capability_float64 = 10 };
  const openclkit_detail_embedded* const module = &build->program->embedded;
  cl_uint address_bits = 0;
  clGetDeviceInfo(build->device, CL_DEVICE_ADDRESS_BITS, sizeof address_bits, &address_bits, NULL);
  if (spirv_word(module, 1) > newest_spirv_of(build->device)) {
    return "this SPIR-V is of a newer version than the device takes";
  }
  for (size_t at = header_words; spirv_word(module, at) >> 16 != 0; at += spirv_word(module, at) >> 16) {
    const cl_uint operation = spirv_word(module, at) & 0xFFFF;
    const cl_uint operand = spirv_word(module, at + 1);
    if (operation == op_capability && operand == capability_float64 && build->lacks_doubles) {
      return "this SPIR-V uses doubles, which the device lacks";
    }
    if (operation ==
        op_memory_model) { /* It follows the capabilities. Physical32 is 1, and Physical64 is 2. */
      return 32 * operand == address_bits ? NULL : "this SPIR-V has another address width than the device";
    }
  }
  return NULL;
}

static cl_int compile_spirv(Build* build, CreateWithIl create) {
  Text aligned = no_text;
  append(&aligned, build->program->embedded.spirv, build->program->embedded.spirv_size);
  const cl_int status = compile_bytes(build, &aligned, create, 1, &build->described, &build->log);
  free_text(&aligned);
  return status;
}
