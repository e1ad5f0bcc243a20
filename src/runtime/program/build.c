/* Builds a program for a device, from the first form that the device takes. */

static cl_int compile_described(Build* build, const Text* questions) {
  const cl_int status = compile(build, &no_text, questions, 1, &build->described, &build->log);
  if (status == CL_SUCCESS || !log_blames_argument_info(chars(&build->log))) {
    return status;
  }
  build->needs_padded_kernels = 1;
  return compile(build, &no_text, questions, 0, &build->described, &build->log);
}

/* Whether the log has an error in the program's own file, and none in the questions. */
static int log_blames_text(const Build* build) {
  const char* line = chars(&build->log);
  if (strstr(line, QUESTIONS_FILE) != NULL) {
    return 0;
  }
  while (*line != '\0') {
    const char* const end = line + strcspn(line, "\n");
    const char* const error = strstr(line, "error: ");
    const char* const name = strstr(line, chars(&build->program->name));
    if (error != NULL && error < end && name != NULL && name < end) {
      return 1;
    }
    line = end + (*end != '\0');
  }
  return 0;
}

/* The questions ride along with the one build that is needed anyway. Probes are kernels that the user can
   see, so they are used only where a type is likely to differ. If the questions do not compile, each launcher
   asks its own later. */
static cl_int build_text(Build* build) {
  const Program* const program = build->program;
  if (program->signatures->type_count != 0) {
    const int as_probes = program->is_tuned || build->lacks_doubles || program->adopted != NULL;
    Text questions = questions_on_types(program->signatures, NULL, as_probes);
    const cl_int status = compile_described(build, &questions);
    free_text(&questions);
    if (status == CL_SUCCESS) {
      keep_answers(build, NULL, as_probes ? build->described.handle : NULL);
    }
    if (status == CL_SUCCESS || log_blames_text(build)) {
      return status;
    }
  }
  return compile_described(build, &no_text);
}

/* If that fails, the text is built as it stands: the guards move the columns of errors, or may be their
 * cause. */
static cl_int build_with_guards(Build* build) {
  if (suits_guards(build)) {
    build->guarded_text = guarded_text(build);
  }
  build->has_guards = build->guarded_text.length != 0 && build_text(build) == CL_SUCCESS;
  free_text(&build->guarded_text);
  return build->has_guards ? CL_SUCCESS : build_text(build);
}

/* A null `cause` stands for the status's usual one. */
static cl_int build_failed(const Build* build, cl_int status, const char* cause) {
  Text* const problem = build->program->problem;
  put(problem, "clBuildProgram of ");
  put_build(problem, build);
  fail(problem, status, "", "%s", cause != NULL ? cause : openclkit_status_cause(status));
  if (build->log.length != 0) {
    putf(problem, ":\n%s", build->log.data);
  }
  return status;
}

/* The user's program seldom reports its parameters, and has no checks: a second build of its text gives both.
   With no text, its named types stay unanswered unless the user vouches for them. */
static cl_int adopt(Build* build) {
  const Program* const program = build->program;
  const Compiled users = {program->adopted, no_text};
  cl_build_status state = CL_BUILD_NONE;
  clGetProgramBuildInfo(users.handle, build->device, CL_PROGRAM_BUILD_STATUS, sizeof state, &state, NULL);
  if (state != CL_BUILD_SUCCESS) {
    put(program->problem, "Taking a cl_program as ");
    put_build(program->problem, build);
    return fail(program->problem, CL_INVALID_PROGRAM_EXECUTABLE, "",
                "it has not been built for this device; call clBuildProgram first");
  }
  const int reports_all = program->signatures->type_count == 0 &&
                          strstr(chars(&program->driver_options), "-cl-kernel-arg-info") != NULL;
  if (program->has_text && !reports_all) {
    const cl_int status = build_text(build);
    if (status != CL_SUCCESS) {
      return build_failed(build, status,
                          "its text, which is built again to check the launchers, does not compile");
    }
  } else {
    clRetainProgram(users.handle);
    build->described = users;
    if (program->is_trusted) {
      keep_answers(build, NULL, NULL);
    }
  }
  read_log(&users, build->device, chars(&program->text), &build->log);
  return CL_SUCCESS;
}

/* No text can be embedded for a ready .spv file, and drivers take none of C++ for OpenCL. */
static cl_int no_other_form(const Build* build, cl_int status, const char* cause, const char* other_fix) {
  const char* const extension = strrchr(chars(&build->program->name), '.');
  const int has_source =
      extension == NULL || (strcmp(extension, ".spv") != 0 && strcmp(extension, ".clcpp") != 0);
  Text whole = no_text;
  putf(&whole, "%s, and the program has no other form. Embed %s, with EMBED_AS spirv stripped, or %s", cause,
       has_source ? "its text too" : "OpenCL C in its place", other_fix);
  build_failed(build, status, chars(&whole));
  free_text(&whole);
  return status;
}

static cl_int build_first_form(Build* build) {
  const Program* const program = build->program;
  /* `openclkit sanitize` can check only text. */
  const int prefers_text = program->has_text && getenv("OPENCLKIT_SANITIZE") != NULL;
  if (program->embedded.spirv_size != 0 && !program->has_runtime_macros && !prefers_text) {
    const CreateWithIl create = spirv_reader(build->device);
    const char* const unfit = create != NULL ? why_spirv_is_unfit(build) : "this device takes no SPIR-V";
    const cl_int status = unfit == NULL ? compile_spirv(build, create) : CL_INVALID_OPERATION;
    if (status == CL_SUCCESS) {
      build->is_from_spirv = 1;
      build->has_guards = suits_guards(build);
      keep_answers(build, NULL, NULL);
      return status;
    }
    if (!program->has_text) {
      return no_other_form(build, status, unfit != NULL ? unfit : "the driver refuses this SPIR-V",
                           "choose another device with OPENCLKIT_DEVICE");
    }
  }
  if (!program->has_text) {
    return no_other_form(build, CL_INVALID_BUILD_OPTIONS, "a -D or a -U cannot change SPIR-V",
                         "give the macro at build time");
  }
  const cl_int status = build_with_guards(build);
  if (status == CL_SUCCESS) {
    return status;
  }
  const int blames_source = status == CL_BUILD_PROGRAM_FAILURE;
  build_failed(build, status, blames_source ? cause_of_silent_failure(chars(&build->log)) : NULL);
  if (blames_source && program->embedded.text_size != 0 && !program->names_language) {
    put(program->problem,
        "\nnote: with no -cl-std, the driver chose the version of OpenCL C. STRICT_KERNELS makes it the one "
        "that "
        "is checked at build time.");
  }
  return status;
}

static cl_int add_build(Program* program, cl_device_id device, Build** added) {
  cl_device_fp_config doubles = 0;
  Build* const build = ALLOCATE(Build, 1);
  if (build == NULL) {
    return out_of_memory(program->problem);
  }
  clGetDeviceInfo(device, CL_DEVICE_DOUBLE_FP_CONFIG, sizeof doubles, &doubles, NULL);
  build->program = program;
  build->device = device;
  build->lacks_doubles = doubles == 0 || program->turns_doubles_off;
  build->answers = ALLOCATE(unsigned char, program->signatures->type_count + 1);
  build->of_launcher = ALLOCATE(Kernel*, program->signatures->launcher_count + 1);
  const cl_int status = build->answers == NULL || build->of_launcher == NULL ? out_of_memory(program->problem)
                        : program->adopted != NULL                           ? adopt(build)
                                                                             : build_first_form(build);
  if (status != CL_SUCCESS) {
    free_build(build);
    return status;
  }
  build->native = program->adopted != NULL ? program->adopted : build->described.handle;
  clRetainProgram(build->native);
  *added = build;
  return status;
}

/* It is made at the first launch on that device. */
static cl_int find_build(Program* program, cl_device_id device, Build** found) {
  Build** place = &program->builds;
  while (*place != NULL && (*place)->device != device) {
    place = &(*place)->next;
  }
  const cl_int status = *place != NULL ? CL_SUCCESS : add_build(program, device, place);
  *found = *place;
  return status;
}
