/* A launcher's call: holds what it declares against what the kernel is on the device. */

/* Starts a problem, to which the caller adds the difference, and then `advise`. */
static Text* signature_changed(const Call* call) {
  putf(call->problem, "The launch of kernel %s", call->kernel->name.data);
  put_status(call->problem, CL_INVALID_KERNEL_DEFINITION);
  put(call->problem, "its signature in ");
  put_build(call->problem, call->build);
  put(call->problem, " is not the one read at build time: ");
  return call->problem;
}

static cl_int advise(const Call* call) {
  const Program* const program = call->build->program;
  put(call->problem,
      ". A -D option, a device macro or other text has changed it. Give openclkit_add_kernels the same "
      "macros in "
      "DEFINITIONS, ASSUME_DEFINITIONS, TYPE_VARIANTS or VALUE_VARIANTS, or launch it by name.");
  if (call->build->lacks_doubles) {
    put(call->problem, " There are no doubles here: if the kernel falls back to float, pass floats");
    put(call->problem, program->owner == NULL ? ", and say so with the option -U cl_khr_fp64." : ".");
  }
  return CL_INVALID_KERNEL_DEFINITION;
}

/* `wanted` is the type that the host has, if that is built in. */
static cl_int parameter_differs(const Call* call, cl_uint index, int wanted) {
  const Parameter* const parameter = &call->kernel->on_device.parameters[index];
  const Declared* const declared = &call->kernel->launcher->parameters[index];
  Text* const problem = signature_changed(call);
  putf(problem, "parameter %u is `%s`", (unsigned)index + 1,
       parameter->declaration.length != 0 ? parameter->declaration.data : "of another kind");
  if (is_behind_typedef(parameter)) {
    putf(problem, ", where `%s` is `", chars(&parameter->type_name));
    put_builtin(problem, parameter->type);
    put(problem, "`");
  }
  if (is_builtin(wanted) && wanted != type_named(declared->spelling)) {
    put(problem, ", and the host's type is `");
    put_builtin(problem, wanted);
  } else {
    put(problem, ", not `");
    put_declaration(problem, declared);
  }
  put(problem, "`");
  return advise(call);
}

static int is_unchecked_binary(const Program* program) {
  return program->adopted != NULL && !program->has_text && !program->is_trusted;
}

static cl_int cannot_check(const Call* call, const char* what) {
  putf(call->problem, "The launch of kernel %s", call->kernel->name.data);
  return fail(
      call->problem, CL_INVALID_KERNEL_DEFINITION, "",
      "`%s` cannot be checked, because the program is a binary with no text. If it was built from this very "
      "%s, say so: %s. To keep binaries that are checked, use the program cache",
      what, chars(&call->build->program->name),
      call->build->program->owner != NULL ? "Program{context, openclkit::as_is(built)}"
                                          : "call _adopt_as_is in place of _adopt");
}

static cl_int types_differ(const Call* call, const char* suspects, const Text* log) {
  const Signatures* const signatures = call->build->program->signatures;
  Text* const problem = signature_changed(call);
  const NamedType* last = NULL;
  for (size_t place = 0; place < signatures->type_count; ++place) {
    const NamedType* const type = &signatures->types[place];
    if (suspects[place] && (last == NULL || strcmp(type->name, last->name) != 0)) {
      putf(problem, "%s`%s`", last != NULL ? " or " : (type->is_constant ? "" : "the type "), type->name);
      last = type;
    }
  }
  if (last != NULL && last->is_constant) {
    put(problem,
        ", of HOST_CONSTANTS, has another value on the device than the host was compiled with. Remove the -D "
        "that "
        "changes it, or move it to RUNTIME_DEFINITIONS.");
  } else {
    put(problem, " differs");
    advise(call);
  }
  if (log->length != 0) {
    putf(problem, " The device's compiler says:\n%s", log->data);
  }
  return CL_INVALID_KERNEL_DEFINITION;
}

/* Marks the entries with this name and those that they use. No name stands for the host's constants. */
static void mark_types(const Signatures* signatures, const char* name, char* marks) {
  const size_t length = name != NULL ? strcspn(name, "[") : 0; /* an array is judged by its element */
  for (size_t place = 0; place < signatures->type_count; ++place) {
    const NamedType* const type = &signatures->types[place];
    if (name != NULL ? strncmp(type->name, name, length) == 0 && type->name[length] == '\0'
                     : type->is_constant) {
      marks[place] = 1;
      for (size_t use = 0; use < type->use_count; ++use) {
        marks[type->uses[use]] = 1;
      }
    }
  }
}

/* Costs a build. */
static cl_int ask_about_types(const Call* call, const char* unanswered) {
  Build* const build = call->build;
  Text questions = questions_on_types(build->program->signatures, unanswered, 0);
  Text log = no_text;
  Compiled trial = {NULL, no_text};
  cl_int status = compile(build, &no_text, &questions, 0, &trial, &log);
  if (status == CL_SUCCESS) {
    keep_answers(build, unanswered, NULL);
  } else {
    status = types_differ(call, unanswered, &log);
  }
  free_compiled(&trial);
  free_text(&questions);
  free_text(&log);
  return status;
}

/* Fails unless the named type, with all that it holds, is as the host has it. */
static cl_int verify_type(const Call* call, const char* name) {
  const Build* const build = call->build;
  const Signatures* const signatures = build->program->signatures;
  const size_t count = signatures->type_count;
  char* const unanswered = ALLOCATE(char, 2 * count + 1);
  cl_int status = CL_SUCCESS;
  if (unanswered == NULL) {
    return out_of_memory(call->problem);
  }
  char* const differing = unanswered + count;
  mark_types(signatures, name, unanswered);
  for (size_t place = 0; place < count; ++place) {
    const unsigned char answer = build->answers[place];
    differing[place] =
        (char)(unanswered[place] && answer != 0 && answer != expected_answer(&signatures->types[place]));
    unanswered[place] = (char)(unanswered[place] && answer == 0);
  }
  const char* const first = (const char*)memchr(unanswered, 1, count);
  if (memchr(differing, 1, count) != NULL) {
    status = types_differ(call, differing, &no_text);
  } else if (first != NULL) {
    status = is_unchecked_binary(build->program)
                 ? cannot_check(call, name != NULL ? name : signatures->types[first - unanswered].name)
                 : ask_about_types(call, unanswered);
  }
  free(unanswered);
  return status;
}

/* A renamed parameter does no harm, but two of one type may have changed places. */
static int has_moved(const Kernel* kernel, cl_uint index) {
  const char* const name = chars(&kernel->on_device.parameters[index].name);
  for (cl_uint other = 0; other < kernel->launcher->parameter_count; ++other) {
    if (other != index && strcmp(name, kernel->launcher->parameters[other].name) == 0) {
      return 1;
    }
  }
  return 0;
}

/* Checks all that does not depend on the arguments. */
static cl_int open_launcher(Call* call, const openclkit_detail_launcher* launcher) {
  const cl_int status = find_kernel(call->build, launcher->name, strlen(launcher->name), &call->kernel);
  if (status != CL_SUCCESS) {
    return status;
  }
  const openclkit_detail_device_kernel* const on_device = &call->kernel->on_device;
  if (on_device->parameter_count != launcher->parameter_count) {
    putf(signature_changed(call), "it has %u parameters, not %zu", (unsigned)on_device->parameter_count,
         launcher->parameter_count);
    return advise(call);
  }
  for (cl_uint index = 0; index < on_device->parameter_count; ++index) {
    const Parameter* const parameter = &on_device->parameters[index];
    if ((parameter->kinds & declared_kinds(&launcher->parameters[index])) == 0 ||
        has_moved(call->kernel, index)) {
      return parameter_differs(call, index, 0);
    }
    if (parameter->is_assumed && is_unchecked_binary(call->build->program)) {
      return cannot_check(call, chars(&parameter->declaration));
    }
  }
  return verify_type(call, NULL);
}

static cl_int find_launcher(Call* call, size_t launcher) {
  Kernel** const known = &call->build->of_launcher[launcher];
  const cl_int status = *known != NULL
                            ? CL_SUCCESS
                            : open_launcher(call, &call->build->program->signatures->launchers[launcher]);
  if (status == CL_SUCCESS && *known == NULL) {
    *known = call->kernel;
  }
  call->kernel = *known;
  return status;
}

/* For an argument of a built-in type that need not be the declared one. Three elements take the room of four,
   so no buffer of scalars is one of those. */
static cl_int check_other_type(const Call* call, const openclkit_detail_host_type* given) {
  Parameter* const parameter = parameter_in_hand(call);
  resolve(call->build, call->kernel, parameter);
  const int fits_any_width = given->is_any_width && is_builtin(parameter->type) &&
                             lanes_of(parameter->type) != 3 &&
                             scalar_of(parameter->type) == scalar_of(given->type);
  return parameter->type == given->type || fits_any_width ? CL_SUCCESS
                                                          : parameter_differs(call, call->index, given->type);
}

static int falls_back_to_float(const Call* call, const Declared* declared) {
  return call->build->lacks_doubles && is_builtin(declared->type) &&
         scalar_of(declared->type) == OPENCLKIT_DETAIL_DOUBLE &&
         parameter_in_hand(call)->type == OPENCLKIT_DETAIL_TYPE(FLOAT, lanes_of(declared->type));
}

/* For an argument of the declared type. Doubles that are passed by value follow a kernel that falls back to
   float, and then the parameter is not marked as declared. */
static cl_int check_declared(const Call* call, const Declared* declared) {
  Parameter* const parameter = parameter_in_hand(call);
  const char* const reported = chars(&parameter->type_name);
  cl_int status = CL_SUCCESS;
  if (declared->type != 0) {
    resolve(call->build, call->kernel, parameter);
  }
  if (declared->type != 0 && parameter->type != 0) {
    if (parameter->type != declared->type) {
      return declared->passing == OPENCLKIT_DETAIL_BY_VALUE && falls_back_to_float(call, declared)
                 ? status
                 : parameter_differs(call, call->index, declared->type);
    }
  } else if (strcmp(reported, without_tag(declared->spelling)) == 0 ||
             strcmp(reported, declared->meaning) == 0) {
    /* Some drivers name what a typedef stands for. */
    status = verify_type(call, declared->spelling);
  } else {
    status = parameter_differs(call, call->index, 0);
  }
  parameter->is_as_declared = status == CL_SUCCESS;
  return status;
}

/* C has only untyped buffers. They are taken to hold the declared type, unless the user has asked for
   another: with RUNTIME_DEFINITIONS, or by turning doubles off. */
static int has_asked_for_change(const Call* call, const Declared* declared, const Argument* argument) {
  const Program* const program = call->build->program;
  if (declared_kinds(declared) == OPENCLKIT_DETAIL_VALUE ||
      declared->passing == OPENCLKIT_DETAIL_IMAGE_HANDLE ||
      (argument->form != OPENCLKIT_DETAIL_AS_MEMORY && argument->form != OPENCLKIT_DETAIL_AS_LOCAL) ||
      program->owner != NULL) {
    return 0;
  }
  const int is_double = is_builtin(declared->type) && scalar_of(declared->type) == OPENCLKIT_DETAIL_DOUBLE;
  return is_double && call->build->lacks_doubles ? program->turns_doubles_off : program->is_tuned;
}

static cl_int set_narrowed(const Call* call, const Argument* doubles) {
  float floats[16] = {0};
  if (is_number(doubles)) {
    return set_number(call, doubles, OPENCLKIT_DETAIL_FLOAT);
  }
  for (int lane = 0; lane < lanes_of(parameter_in_hand(call)->type); ++lane) {
    double number = 0;
    memcpy(&number, (const char*)doubles->value.bytes + (size_t)lane * sizeof number, sizeof number);
    floats[lane] = (float)number;
  }
  return set_bytes(call, floats, doubles->size / 2);
}

static cl_int set_declared(Call* call, const Argument* argument) {
  const Declared* const declared = &call->kernel->launcher->parameters[call->index];
  const Parameter* const parameter = parameter_in_hand(call);
  cl_int status = CL_SUCCESS;
  if (argument->type != NULL) {
    status = argument->type->size != 0 ? check_other_type(call, argument->type) : status;
  } else if (!parameter->is_as_declared && argument->form != OPENCLKIT_DETAIL_AS_MISTAKE &&
             !has_asked_for_change(call, declared, argument)) {
    status = check_declared(call, declared);
    if (status == CL_SUCCESS && !parameter->is_as_declared) {
      return set_narrowed(call, argument);
    }
  }
  if (status != CL_SUCCESS) {
    return status;
  }
  return is_number(argument) ? set_number(call, argument, scalar_of(declared->number))
                             : set_argument(call, argument);
}
