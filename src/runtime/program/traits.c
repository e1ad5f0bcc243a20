/* Applies what the generator learned of the kernels' bodies, unless an option may have made it untrue. */

typedef openclkit_detail_traits Traits;
typedef openclkit_detail_option Option;

static size_t word_length(const char* text, const char* end) {
  return least(strspn(text, word_characters), (size_t)(end - text));
}

/* Whether a row has the name or, if the text pastes, one of which it could be a piece. */
static int is_listed(const Traits* row, const char* word, int counts_pieces) {
  int is_piece = strstr(OPENCLKIT_DETAIL_GROUP_STEMS, word) != NULL || strstr(word, "group") != NULL ||
                 strstr(word, "local_") != NULL;
  for (; row->name != NULL; ++row) {
    if (strcmp(row->name, word) == 0) {
      return 1;
    }
    is_piece |= row->brace == 0 && strstr(row->name, word) != NULL;
  }
  return is_piece && counts_pieces && (row->flags & OPENCLKIT_DETAIL_PASTES) != 0;
}

static int may_use_group(const Traits* rows, const char* word) {
  if (isdigit((unsigned char)*word) || is_builtin(type_named(word)) ||
      lists_word(" global constant private read_only write_only read_write ", word, strlen(word))) {
    return 0;
  }
  for (const char* stem = &OPENCLKIT_DETAIL_GROUP_STEMS[1]; *stem != '\0'; stem = strchr(stem, ' ') + 1) {
    if (strncmp(word, stem, strcspn(stem, " ")) == 0) {
      return 1;
    }
  }
  return starts_with(word, "__") || lists_word(" asm _Pragma ", word, strlen(word)) ||
         is_listed(rows, word, 1);
}

/* `rest` is what follows a macro's name. */
static int is_macro_parameter(const char* rest, const char* end, const Text* word) {
  for (const char* at = rest; *rest == '(' && at < end && *at != ')'; at += word_length(at, end)) {
    if (word_length(++at, end) == word->length && memcmp(at, word->data, word->length) == 0) {
      return 1;
    }
  }
  return 0;
}

/* `rest` is what follows a macro's name. It must keep the text's shape, and reach nothing of the group. */
static int keeps_traits(Program* program, const char* rest, const char* end) {
  const char* value = rest;
  int depth = 0;
  int is_kept = 1;
  for (size_t length = 0; value < end && is_kept && depth >= 0; value += length) {
    Text word = no_text;
    length = word_length(value, end);
    append(&word, value, length);
    if (length != 0) {
      /* A parameter that is called may be any function that the kernel names. */
      is_kept = !word.is_cut &&
                (is_macro_parameter(rest, end, &word) ? value[length + strspn(value + length, " )")] != '('
                                                      : !may_use_group(program->embedded.traits, word.data));
      program->may_hide_guards |= lists_word(" if else for while switch return goto sizeof ", value, length);
    } else {
      is_kept = strchr(" \t\"+-*/%.,()[]<>=!~^&|?:", *value) != NULL && !starts_with(value, "/*") &&
                !starts_with(value, "//") && !starts_with(value, "<%") && !starts_with(value, "%>") &&
                !starts_with(value, "%:") && !starts_with(value, "?\?");
      program->may_hide_guards |= strchr("&|?", *value) != NULL;
      depth += (*value == '(') - (*value == ')');
      length = 1;
    }
    free_text(&word);
  }
  return is_kept && depth == 0;
}

/* `definition` is NAME, NAME=value or NAME(x)=value. */
static void judge_macro(Program* program, const char* definition, const char* end) {
  Text name = no_text;
  definition += *definition == '"';
  append(&name, definition, word_length(definition, end));
  if (program->embedded.traits != NULL && (name.length == 0 || starts_with(name.data, "get_") ||
                                           is_listed(program->embedded.traits, name.data, 0) ||
                                           !keeps_traits(program, definition + name.length, end))) {
    program->may_hide_calls = 1;
  }
  free_text(&name);
}

static void judge_option(Program* program, const Option* option) {
  if (option->letter == 'D') {
    judge_macro(program, option->value, option->value + option->value_length);
  } else if (starts_with(option->text, "-cl-")) {
    /* The calls of C++ for OpenCL need not show. */
    program->may_hide_calls |=
        starts_with(option->text, "-cl-std=") && memchr(option->text, '+', option->length) != NULL;
  } else {
    /* The generator has left no #include for -I to act on. */
    program->may_hide_calls |= option->length < 2 || strchr("UIOWwg", option->text[1]) == NULL ||
                               memchr(option->text, ',', option->length) != NULL;
  }
}

/* The program's text with a guard in each kernel that can take one. Empty if none does. */
static Text guarded_text(const Build* build) {
  const Program* const program = build->program;
  const char* const embedded = program->embedded.text;
  Text text = no_text;
  size_t copied = 0;
  if (embedded == NULL || strlen(embedded) != program->embedded.text_size) {
    return text;
  }
  for (const Traits* row = program->embedded.traits; row != NULL && row->name != NULL; ++row) {
    if (row->brace != 0 && text.length == 0) {
      put(&text,
          has_quirk(build->device, quirk_assumes_small_offsets) ? "#define OPENCLKIT_SMALL_OFFSETS\n" : "");
      put(&text, OPENCLKIT_DETAIL_ROUNDING);
      append(&text, program->text.data, program->text.length - program->embedded.text_size);
    }
    if (row->brace != 0) {
      append(&text, embedded + copied, row->brace + 1 - copied);
      put(&text, OPENCLKIT_DETAIL_GUARD);
      copied = row->brace + 1;
    }
  }
  put(&text, copied != 0 ? embedded + copied : "");
  return text;
}

/* A simulator and `openclkit sanitize` report on work-items and columns, which must be the user's. */
static int suits_guards(const Build* build) {
  return !build->program->may_hide_calls && getenv("OPENCLKIT_SANITIZE") == NULL &&
         kind_of_device(clGetDeviceInfo, build->device, "", "") != OPENCLKIT_SIMULATOR;
}

/* Null if there is none of that name. */
static Parameter* find_parameter(Kernel* kernel, const char* name, size_t length) {
  for (cl_uint index = 0; index < kernel->on_device.parameter_count; ++index) {
    Parameter* const parameter = &kernel->on_device.parameters[index];
    if (parameter->name.length == length && memcmp(chars(&parameter->name), name, length) == 0) {
      return parameter;
    }
  }
  return NULL;
}

static void note_indexed_pointers(Kernel* kernel, const char* indexed) {
  for (size_t length = 0; *++indexed != '\0'; indexed += length) {
    length = strcspn(indexed, " ");
    Parameter* const parameter = find_parameter(kernel, indexed + 1, length - 1);
    if (parameter != NULL && parameter->kinds == OPENCLKIT_DETAIL_BUFFER) {
      parameter->indexed_dimensions |= 1U << (*indexed - '0');
    }
  }
}

/* Whether a macro from outside the text may stand for an image function, or replace one. */
static int may_hide_image_functions(const Program* program) {
  static const char* const stems[] = {"read_image", "write_image", "get_image_channel"};
  const char* const text = chars(&program->text);
  int may_hide = 0;
  for (size_t index = 0; index < COUNT_OF(stems); ++index) {
    const char* const in_text = strstr(text, stems[index]);
    may_hide |=
        strstr(chars(&program->all_options), stems[index]) != NULL ||
        (in_text != NULL && (size_t)(in_text - text) + program->embedded.text_size < program->text.length);
  }
  return may_hide;
}

static void note_pixel_needs(const Build* build, Kernel* kernel, const Traits* traits) {
  static const cl_uint access_for_uses[] = {0, CL_KERNEL_ARG_ACCESS_READ_ONLY,
                                            CL_KERNEL_ARG_ACCESS_WRITE_ONLY, CL_KERNEL_ARG_ACCESS_READ_WRITE};
  /* SPIR-V has the branches that were taken at build time. */
  const int can_ask = *traits->pixel_question != '\0' && !build->is_from_spirv;
  const char* image = traits->images;
  kernel->pixel_question = traits->pixel_question;
  if (image[1] == '\0' || may_hide_image_functions(build->program)) {
    return;
  }
  for (size_t length = 0; *++image != '\0'; image += length) {
    length = strcspn(image, " ");
    Parameter* const parameter = find_parameter(kernel, image + 3, length - 3);
    if (parameter != NULL) {
      parameter->unsuited_pixels = (unsigned)(image[0] - '0');
      parameter->doubtful_pixels = can_ask ? (unsigned)(image[1] - '0') : 0;
      parameter->access = parameter->access != 0 ? parameter->access : access_for_uses[image[2] - '0'];
    }
  }
}

static int may_have_private_array(const Program* program, const Traits* traits) {
  const int is_known = traits->name != NULL && !program->may_hide_calls;
  return (traits->flags & OPENCLKIT_DETAIL_PRIVATE_ARRAY) != 0 ||
         (!is_known && (!program->has_text || strchr(chars(&program->all_options), '[') != NULL ||
                        may_declare_array(chars(&program->text))));
}

static void apply_traits(const Build* build, Kernel* kernel) {
  static const Traits unknown = {NULL, " ", 0, 0, " ", ""};
  const Program* const program = build->program;
  const Traits* traits = program->embedded.traits;
  Launchable* const launchable = &kernel->launchable;
  while (traits != NULL && traits->name != NULL && strcmp(traits->name, kernel->name.data) != 0) {
    ++traits;
  }
  traits = traits != NULL && traits->name != NULL ? traits : &unknown;
  note_pixel_needs(build, kernel, traits);
  launchable->traits = traits->flags;
  if (program->has_runtime_macros && launchable->limits.own_local_bytes == 0) {
    launchable->traits &= ~(unsigned)OPENCLKIT_DETAIL_LOCAL_ARRAY; /* an option may have made it private */
  }
  launchable->has_small_offsets = has_quirk(build->device, quirk_assumes_small_offsets);
  launchable->has_guard = build->has_guards && traits->brace != 0 && launchable->limits.largest_group != 0;
  if (!program->may_hide_calls && !program->may_hide_guards) {
    note_indexed_pointers(kernel, traits->indexed);
  }
  if (has_quirk(build->device, quirk_groups_of_one)) {
    launchable->small_groups_row = column_row; /* so that a race can show in each dimension */
  } else if (launchable->limits.is_cpu && has_quirk(build->device, quirk_group_on_stack) &&
             may_have_private_array(program, traits)) {
    launchable->small_groups_row = small_group;
    launchable->most_items_left_to_driver = good_group;
  }
}
