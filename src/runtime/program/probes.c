/* Asks a device's compiler what named types stand for, with OpenCL C that goes after a program's text.
 *
 * A question is a constant expression from 1 to 256. An assertion fails the build unless it has the expected
 * value. A probe does not: it is an empty kernel that requires a work-group of that size, which can be read
 * without a launch. It has a parameter, since not every compiler can describe a kernel with none. */

#define PROBE_PREFIX "openclkit_probe_"
#define QUESTIONS_FILE "launcher checks" /* what a log calls them */

enum { answer_holds = 1, answer_differs };

/* Defines the macro openclkit_is_NAME(T): the start of a chain of ?: over the built-in types in a range. */
static void put_chain(Text* text, const char* name, const char* extension, int first, int last) {
  if (extension != NULL) {
    putf(text, "#ifndef %s\n#define openclkit_is_%s(T)\n#else\n#pragma OPENCL EXTENSION %s : enable\n",
         extension, name, extension);
  }
  for (int type = first; type <= last; ++type) {
    put(text, "#undef ");
    put_builtin(text, type);
    put(text, "\n");
  }
  putf(text, "#define openclkit_is_%s(T)", name);
  for (int type = first; type <= last; ++type) {
    put(text, " openclkit_same(T, ");
    put_builtin(text, type);
    putf(text, ") ? %d :", type);
  }
  put(text, extension != NULL ? "\n#endif\n" : "\n");
}

/* Some drivers turn on every warning, and the user may have given -Werror. An enum is compatible with its
   integer, but not with another enum. NVIDIA's atomic types are structs. */
static Text begin_questions(void) {
  Text text = no_text;
  put(&text,
      "\n\n#line 1 \"" QUESTIONS_FILE
      "\"\n"
      "#ifdef __clang__\n#pragma clang diagnostic ignored \"-Weverything\"\n#endif\n"
      "#ifdef __cplusplus\n#define __builtin_types_compatible_p(A, B) __is_same(const A, const B)\n#endif\n"
      "#define openclkit_same __builtin_types_compatible_p\n");
  put_chain(&text, "integer", NULL, 1, OPENCLKIT_DETAIL_TYPE(HALF, 1));
  put_chain(&text, "half", "cl_khr_fp16", OPENCLKIT_DETAIL_TYPE(HALF, 2), OPENCLKIT_DETAIL_TYPE(HALF, 16));
  put_chain(&text, "float", NULL, OPENCLKIT_DETAIL_TYPE(FLOAT, 1), OPENCLKIT_DETAIL_TYPE(FLOAT, 16));
  put_chain(&text, "double", "cl_khr_fp64", OPENCLKIT_DETAIL_TYPE(DOUBLE, 1),
            OPENCLKIT_DETAIL_TYPE(DOUBLE, 16));
  putf(&text,
       "enum openclkit_unsigned { openclkit_one = 1 };\nenum openclkit_signed { openclkit_minus_one = -1 };\n"
       "#define openclkit_object(T) \\\n"
       "  (*__builtin_choose_expr(openclkit_same(T, half) || openclkit_same(T, void), (char*)0, (T*)0))\n"
       "#define openclkit_builtin(T) openclkit_same(T, signed char) ? 1 : \\\n"
       "  openclkit_is_integer(T) openclkit_is_half(T) openclkit_is_float(T) openclkit_is_double(T)\n"
       "#ifdef __cplusplus\n#define openclkit_is_enum(T) __is_enum(T)\n#else\n"
       "#define openclkit_is_enum(T) \\\n"
       "  (openclkit_same(T, uint) && !openclkit_same(T, enum openclkit_unsigned)) || \\\n"
       "  (openclkit_same(T, int) && !openclkit_same(T, enum openclkit_signed))\n#endif\n"
       "#if defined(__NV_CL_C_VERSION) && __OPENCL_C_VERSION__ >= 200\n#define openclkit_is_atomic(T) \\\n"
       "  (openclkit_same(T, atomic_int) || openclkit_same(T, atomic_uint) || \\\n"
       "  openclkit_same(T, atomic_long) || openclkit_same(T, atomic_ulong) || \\\n"
       "  openclkit_same(T, atomic_float) || openclkit_same(T, atomic_double))\n"
       "#else\n#define openclkit_is_atomic(T) 0\n#endif\n"
       "#define openclkit_type(T) (openclkit_is_enum(T) ? %d : openclkit_same(T, void) ? %d : \\\n"
       "  openclkit_builtin(T) !openclkit_is_atomic(T) && \\\n"
       "  __builtin_classify_type(openclkit_object(T)) / 2 == 6 ? %d : %d)\n",
       OPENCLKIT_DETAIL_ENUM, OPENCLKIT_DETAIL_VOID, OPENCLKIT_DETAIL_RECORD, OPENCLKIT_DETAIL_OTHER_TYPE);
  return text;
}

/* The question goes between these two. */

static void begin_probe(Text* text) {
  put(text, "__kernel __attribute__((reqd_work_group_size((");
}

static void end_probe(Text* text, size_t number) {
  putf(text, "), 1, 1))) void " PROBE_PREFIX "%zu(int openclkit_unused) {}\n", number);
}

static void put_condition(Text* text, const char* condition) {
  putf(text, "(%s) ? %d : %d", *condition != '\0' ? condition : "1", answer_holds, answer_differs);
}

/* 0 if the driver does not report it. */
static size_t read_probe(cl_program program, cl_device_id device, size_t number) {
  char name[48];
  size_t sizes[3] = {0, 0, 0};
  snprintf(name, sizeof name, PROBE_PREFIX "%zu", number);
  cl_kernel kernel = clCreateKernel(program, name, NULL);
  if (kernel != NULL) {
    clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof sizes, sizes, NULL);
    clReleaseKernel(kernel);
  }
  return sizes[0];
}

/* A typedef of a built-in type is asked which it is, and any other type whether it is as the host has it. */
static unsigned char expected_answer(const NamedType* type) {
  return (unsigned char)(type->type != 0 ? type->type : (int)answer_holds);
}

/* The questions on a program's named types: on those that are `wanted`, or on all if that is null. */
static Text questions_on_types(const Signatures* signatures, const char* wanted, int as_probes) {
  Text text = begin_questions();
  put(&text, signatures->before_checks);
  for (size_t place = 0; place < signatures->type_count; ++place) {
    const NamedType* const type = &signatures->types[place];
    if (wanted != NULL && !wanted[place]) {
      continue;
    }
    if (as_probes) {
      begin_probe(&text);
    } else {
      putf(&text, "typedef char openclkit_assertion_%zu[(", place);
    }
    if (type->type != 0) {
      putf(&text, "openclkit_type(%s)", type->name);
    } else {
      put_condition(&text, type->condition);
    }
    if (as_probes) {
      end_probe(&text, place);
    } else {
      putf(&text, ") == %d ? 1 : -1];\n", expected_answer(type));
    }
  }
  return text;
}

/* Keeps the answers of a program that was built with those questions. It is null if they were assertions. */
static void keep_answers(Build* build, const char* wanted, cl_program with_probes) {
  const Signatures* const signatures = build->program->signatures;
  for (size_t place = 0; place < signatures->type_count; ++place) {
    if (wanted == NULL || wanted[place]) {
      build->answers[place] = with_probes != NULL
                                  ? (unsigned char)read_probe(with_probes, build->device, place)
                                  : expected_answer(&signatures->types[place]);
    }
  }
}

static int needs_probe(const Parameter* parameter) {
  return !parameter->was_probed && parameter->size == 0 && parameter->spelling.length != 0 &&
         parameter->type != OPENCLKIT_DETAIL_VOID && parameter->kinds != OPENCLKIT_DETAIL_IMAGE &&
         !is_sampler(parameter);
}

/* Finds the types and the sizes of these parameters with one build: a probe for the type, and four for the
   size's bytes. */
static cl_int probe_parameters(const Build* build, Parameter* parameters, size_t count) {
  Text text = begin_questions();
  Compiled trial = {NULL, no_text};
  for (size_t number = 0; number < 5 * count; ++number) {
    const char* const spelling = chars(&parameters[number / 5].spelling);
    if (!needs_probe(&parameters[number / 5])) {
      continue;
    }
    begin_probe(&text);
    if (number % 5 == 0) {
      putf(&text, "openclkit_type(__typeof__(%s))", spelling);
    } else {
      putf(&text, "(sizeof(openclkit_object(__typeof__(%s))) >> %d & 255) + 1", spelling,
           (int)(number % 5 - 1) * 8);
    }
    end_probe(&text, number);
  }
  const cl_int status = compile(build, &no_text, &text, 0, &trial, NULL);
  for (size_t index = 0; status == CL_SUCCESS && index < count; ++index) {
    Parameter* const parameter = &parameters[index];
    if (!needs_probe(parameter)) {
      continue;
    }
    parameter->was_probed = 1;
    parameter->type = (int)read_probe(trial.handle, build->device, 5 * index);
    parameter->size = size_of(parameter->type);
    for (size_t byte = 0; parameter->type != 0 && !is_builtin(parameter->type) && byte < 4; ++byte) {
      parameter->size |= (read_probe(trial.handle, build->device, 5 * index + 1 + byte) - 1) << 8 * byte;
    }
  }
  free_compiled(&trial);
  free_text(&text);
  return status;
}

/* The first entry for that name among the named types, or null. */
static const NamedType* find_named_type(const Signatures* signatures, const char* spelling) {
  for (size_t place = 0; place < signatures->type_count; ++place) {
    if (strcmp(signatures->types[place].name, spelling) == 0) {
      return &signatures->types[place];
    }
  }
  return NULL;
}

/* Takes a parameter's type from the answers so far, or from another kernel's parameter. */
static void recall_type(const Build* build, Parameter* parameter) {
  const Signatures* const signatures = build->program->signatures;
  const char* const spelling = chars(&parameter->spelling);
  const NamedType* const named = find_named_type(signatures, spelling);
  if (named != NULL && named->type != 0 && is_builtin(build->answers[named - signatures->types])) {
    parameter->type = build->answers[named - signatures->types];
    parameter->size = size_of(parameter->type);
    return;
  }
  for (const Kernel* kernel = build->kernels; kernel != NULL; kernel = kernel->next) {
    for (cl_uint index = 0; index < kernel->on_device.parameter_count; ++index) {
      const Parameter* const other = &kernel->on_device.parameters[index];
      if (other->was_probed && strcmp(chars(&other->spelling), spelling) == 0) {
        parameter->type = other->type;
        parameter->size = other->size;
        parameter->was_probed = 1;
      }
    }
  }
}

/* Finds what a parameter's type stands for, if the driver reported its name and there is text to compile. The
   kernel's other parameters are asked about in the same build, unless one of them makes it fail. */
static void resolve(const Build* build, Kernel* kernel, Parameter* parameter) {
  Parameter* const all = kernel->on_device.parameters;
  int open_count = 0;
  if (!needs_probe(parameter)) {
    return;
  }
  for (cl_uint index = 0; index < kernel->on_device.parameter_count; ++index) {
    if (needs_probe(&all[index])) {
      recall_type(build, &all[index]);
      open_count += needs_probe(&all[index]);
    }
  }
  if (needs_probe(parameter) && build->program->has_text &&
      probe_parameters(build, all, kernel->on_device.parameter_count) != CL_SUCCESS && open_count > 1) {
    probe_parameters(build, parameter, 1);
  }
  parameter->was_probed = 1;
}

static cl_int decide(Program* program, const char* const* conditions, size_t count, char* answers,
                     Text* problem) {
  const Build* const build = program->builds;
  Text text = begin_questions();
  Text log = no_text;
  Compiled trial = {NULL, no_text};
  for (size_t number = 0; number < count; ++number) {
    begin_probe(&text);
    put_condition(&text, conditions[number]);
    end_probe(&text, number);
  }
  cl_int status = compile(build, &no_text, &text, 0, &trial, &log);
  if (status != CL_SUCCESS) {
    fail(problem, status, "clBuildProgram", "%s", chars(&log));
  }
  for (size_t number = 0; status == CL_SUCCESS && number < count; ++number) {
    const size_t answer = read_probe(trial.handle, build->device, number);
    answers[number] = (char)(answer == answer_holds);
    if (answer == 0) {
      status = fail(problem, CL_INVALID_OPERATION, "clGetKernelWorkGroupInfo",
                    "the driver does not report a kernel's required work-group size");
    }
  }
  free_compiled(&trial);
  free_text(&text);
  free_text(&log);
  return status;
}
