/* Makes a program from a recipe. */

static cl_int take_adopted(Program* program, cl_program adopted, cl_device_id device) {
  cl_context context = NULL;
  cl_int status = adopted != NULL
                      ? clGetProgramInfo(adopted, CL_PROGRAM_CONTEXT, sizeof(cl_context), &context, NULL)
                      : CL_INVALID_PROGRAM;
  if (status != CL_SUCCESS || context != program->queue.context) {
    put(program->problem, "Taking a cl_program as ");
    return status != CL_SUCCESS ? checked(program->problem, status, chars(&program->name))
                                : fail(program->problem, CL_INVALID_CONTEXT, chars(&program->name),
                                       "it belongs to another context than the one given");
  }
  program->adopted = adopted;
  program->has_runtime_macros = 1;
  PUT_INFO(&program->text, clGetProgramInfo, adopted, CL_PROGRAM_SOURCE);
  PUT_INFO(&program->driver_options, clGetProgramBuildInfo, adopted, device, CL_PROGRAM_BUILD_OPTIONS);
  put(&program->all_options, chars(&program->driver_options));
  program->turns_doubles_off = openclkit_detail_macro_option(chars(&program->all_options), "cl_khr_fp64",
                                                             strlen("cl_khr_fp64")) == 'U';
  program->has_text = program->text.length != 0;
  return status;
}

static void put_macros(Program* program, int of_variant) {
  const Signatures* const signatures = program->signatures;
  for (size_t index = 0; index < signatures->macro_count; ++index) {
    const openclkit_detail_macro* const macro = &signatures->macros[index];
    const char* const value = macro->value;
    if (macro->is_variant != of_variant) {
      continue;
    }
    putf(&program->text, "#undef %s\n", macro->name);
    if (value != NULL) {
      putf(&program->text, "#define %s%s %s\n", macro->name, macro->parameters, value);
      /* A variant's word may name what the kernels' traits did not allow for. */
      program->may_hide_calls |= of_variant && program->embedded.traits != NULL &&
                                 !keeps_traits(program, value, value + strlen(value));
    }
  }
}

/* Appends the text itself, after the lines that its options have put before it. */
static void take_text(Program* program, const openclkit_detail_recipe* recipe) {
  const char* const given = recipe->text != NULL ? recipe->text : recipe->embedded.text;
  const char* const byte_order_mark = "\xEF\xBB\xBF";
  Text* const text = &program->text;
  program->has_text =
      recipe->text != NULL || recipe->embedded.text_size != 0 || recipe->embedded.spirv_size == 0;
  put_macros(program, 1);
  if (recipe->text != NULL) {
    put_macros(program, 0);
    put(text, program->signatures->switch_lines);
  }
  if (program->name.length != 0 && (text->length != 0 || recipe->text != NULL)) {
    put(text, "#line 1 \"");
    for (const char* c = program->name.data; *c != '\0'; ++c) {
      putf(text, "%s%c", *c == '\\' || *c == '"' ? "\\" : "", *c == '\n' ? ' ' : *c);
    }
    put(text, "\"\n");
  }
  if (given != NULL) {
    put(text, starts_with(given, byte_order_mark) ? given + strlen(byte_order_mark) : given);
  }
}

static cl_int follow_recipe(Program* program, const openclkit_detail_recipe* recipe, cl_device_id device) {
  static const Signatures none = {"", NULL, 0, NULL, 0, NULL, 0, NULL, 0, "", ""};
  cl_uint devices = 0;
  program->signatures = recipe->signatures != NULL ? recipe->signatures : &none;
  program->embedded = recipe->embedded;
  program->is_trusted = recipe->is_trusted;
  program->is_tuned = recipe->definition_count != 0;
  program->has_runtime_macros = program->is_tuned || recipe->text != NULL;
  put(&program->name, recipe->name != NULL ? recipe->name : program->signatures->file_name);
  cl_int status =
      clGetContextInfo(program->queue.context, CL_CONTEXT_NUM_DEVICES, sizeof devices, &devices, NULL);
  if (status != CL_SUCCESS) {
    return checked(program->problem, status, "clGetContextInfo");
  }
  if (recipe->is_adopted) {
    status = take_adopted(program, recipe->built, device);
  } else {
    status = take_options(program, recipe);
    take_text(program, recipe);
  }
  if (status == CL_SUCCESS && (program->text.is_cut || program->driver_options.is_cut)) {
    return out_of_memory(program->problem);
  }
  return status == CL_SUCCESS ? add_build(program, device, &program->builds) : status;
}

/* Takes over `key`. */
static cl_int make_program(Program** made, Context* owner, cl_context context, cl_device_id device,
                           const openclkit_detail_recipe* recipe, Text* key, Text* problem) {
  Program* const program = ALLOCATE(Program, 1);
  if (program == NULL) {
    return out_of_memory(problem);
  }
  init_lock(&program->lock);
  program->key = *key;
  *key = no_text;
  program->problem = problem;
  program->owner = owner;
  program->queue.context = context;
  if (owner != NULL) {
    program->queue = owner->queue;
  }
  const cl_int status = follow_recipe(program, recipe, device);
  if (status != CL_SUCCESS) {
    close_program(program);
    return status;
  }
  if (owner != NULL) {
    keep_program(owner, program);
  }
  *made = program;
  return status;
}

static cl_int open_program(openclkit_detail_built* built, Context* owner, cl_context context,
                           cl_device_id device, const openclkit_detail_recipe* recipe, Text* problem) {
  Text key = owner != NULL ? key_of_recipe(recipe) : no_text;
  Program* program = owner != NULL && !key.is_cut ? share_kept(owner, &key, recipe) : NULL;
  const cl_int status =
      program != NULL ? CL_SUCCESS : make_program(&program, owner, context, device, recipe, &key, problem);
  free_text(&key);
  built->program = program;
  built->native = program != NULL ? program->builds->native : NULL;
  built->log = program != NULL ? chars(&program->builds->log) : "";
  return status;
}
