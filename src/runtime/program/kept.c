/* A Context keeps the programs that were made last, so that making one again builds nothing. */

/* All that a program is made from, but an embedded text. It is cut if the program cannot be kept. */
static Text key_of_recipe(const openclkit_detail_recipe* recipe) {
  const char* const fields[] = {recipe->name, recipe->text, recipe->source_options, recipe->options};
  Text key = no_text;
  if (recipe->is_adopted) {
    key.is_cut = 1;
    return key;
  }
  append(&key, (const void*)&recipe->signatures, sizeof(const Signatures*));
  append(&key, recipe->signatures, recipe->signatures != NULL ? sizeof *recipe->signatures : 0);
  append(&key, &recipe->embedded, sizeof recipe->embedded);
  append(&key, recipe->embedded.spirv, recipe->embedded.spirv_size);
  for (size_t index = 0; index < COUNT_OF(fields); ++index) {
    put(&key, fields[index] != NULL ? "+" : "-");
    put_field(&key, fields[index] != NULL ? fields[index] : "");
  }
  for (size_t index = 0; index < recipe->definition_count; ++index) {
    put_field(&key, recipe->definitions[index].name);
    put_definition_value(&key, &recipe->definitions[index]);
    extend(&key, 1);
  }
  return key;
}

/* Its text is compared too, since a library that is loaded again may have another at the same address. */
static int is_made_from(const Program* program, const Text* key, const openclkit_detail_recipe* recipe) {
  const size_t size = recipe->embedded.text_size;
  return program->key.length == key->length && memcmp(program->key.data, key->data, key->length) == 0 &&
         size <= program->text.length &&
         (size == 0 ||
          memcmp(program->text.data + program->text.length - size, recipe->embedded.text, size) == 0);
}

/* Moves those before `place` back by one, over it. */
static void put_first(Context* context, Program* program, size_t place) {
  memmove((void*)(context->kept_programs + 1), (void*)context->kept_programs, place * sizeof(Program*));
  context->kept_programs[0] = program;
  acquire(&statics_lock);
  ++program->sharers;
  release(&statics_lock);
}

/* Null if there is none. */
static Program* share_kept(Context* context, const Text* key, const openclkit_detail_recipe* recipe) {
  Program* found = NULL;
  acquire(&context->lock);
  for (size_t place = 0; found == NULL && place < most_kept_programs && context->kept_programs[place] != NULL;
       ++place) {
    if (is_made_from(context->kept_programs[place], key, recipe)) {
      found = context->kept_programs[place];
      put_first(context, found, place);
    }
  }
  release(&context->lock);
  return found;
}

/* Not one that may build differently next time, or whose variables each new program must have afresh. */
static int can_be_kept(const Program* program) {
  const cl_program_build_info variable_bytes = 0x1185; /* OpenCL 2.0's */
  const Build* const build = program->builds;
  Text options = no_text;
  size_t bytes = 0;
  put_key_options(&options, chars(&program->driver_options));
  const int reads_files = options.is_cut || reads_more_than(chars(&program->text));
  free_text(&options);
  if (program->names_language || build->is_from_spirv) {
    clGetProgramBuildInfo(build->native, build->device, variable_bytes, sizeof bytes, &bytes, NULL);
  }
  return !program->key.is_cut && !reads_files && bytes == 0;
}

static void keep_program(Context* context, Program* program) {
  if (can_be_kept(program)) {
    acquire(&context->lock);
    Program* const oldest = context->kept_programs[most_kept_programs - 1];
    put_first(context, program, most_kept_programs - 1);
    release(&context->lock);
    close_program(oldest);
  }
}
