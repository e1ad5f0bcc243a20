/* Turns a program's options and run-time definitions into what a driver gets. */

/* The least number has no literal of its own type. */
static void put_signed(Text* text, cl_long number, cl_long lowest, const char* suffix) {
  if (number >= 0) {
    putf(text, "%lld%s", (long long)number, suffix);
  } else {
    putf(text, "(%lld%s%s)", (long long)number + (number == lowest), suffix, number == lowest ? "-1" : "");
  }
}

/* In hexadecimal and with no point, so that neither rounding nor the locale can change it. */
static void put_floating(Text* text, double number, const char* suffix) {
  cl_ulong bits = 0;
  memcpy(&bits, &number, sizeof bits);
  const cl_ulong unit = (cl_ulong)1 << 52;
  const int exponent = (int)(bits >> 52 & 0x7FF);
  cl_ulong digits = bits % unit;
  put(text, bits >> 63 != 0 ? "(-" : "");
  if (exponent == 0x7FF) {
    putf(text, *suffix != '\0' ? "%s" : "((double)%s)", digits != 0 ? "NAN" : "INFINITY");
  } else {
    int power = exponent != 0 ? exponent - 1075 : -1074;
    for (digits += exponent != 0 ? unit : 0; digits != 0 && digits % 2 == 0; digits /= 2) {
      ++power;
    }
    putf(text, "0x%llxp%d%s", (unsigned long long)digits, digits != 0 ? power : 0, suffix);
  }
  put(text, bits >> 63 != 0 ? ")" : "");
}

static void put_definition_value(Text* text, const openclkit_detail_definition* definition) {
  const void* const value = definition->value;
  switch (definition->type) {
    case OPENCLKIT_DETAIL_BOOL_VALUE:
      put(text, *(const char*)value != 0 ? "1" : "0");
      break;
    case OPENCLKIT_DETAIL_TYPE(INT, 1):
      put_signed(text, *(const cl_int*)value, CL_INT_MIN, "");
      break;
    case OPENCLKIT_DETAIL_TYPE(UINT, 1):
      putf(text, "%uU", *(const cl_uint*)value);
      break;
    case OPENCLKIT_DETAIL_TYPE(LONG, 1):
      put_signed(text, *(const int64_t*)value, CL_LONG_MIN, "L");
      break;
    case OPENCLKIT_DETAIL_TYPE(ULONG, 1):
      putf(text, "%lluUL", (unsigned long long)*(const uint64_t*)value);
      break;
    case OPENCLKIT_DETAIL_TYPE(FLOAT, 1):
      put_floating(text, (double)*(const float*)value, "f");
      break;
    case OPENCLKIT_DETAIL_TYPE(DOUBLE, 1):
      put_floating(text, *(const double*)value, "");
      break;
    default:
      put(text, value != NULL ? (const char*)value : "");
  }
}

/* Returns whether the number fits its variant's type. A type that has no literals gets a cast. */
static int put_converted(Text* text, const openclkit_detail_definition* definition) {
  const int type = definition->converted_to;
  const int scalar = scalar_of(type);
  const int promoted = is_integer(scalar) ? OPENCLKIT_DETAIL_INT : OPENCLKIT_DETAIL_FLOAT;
  const int written = scalars[scalar].size < 4 ? promoted : scalar;
  const int has_cast = written != scalar || lanes_of(type) != 1;
  Argument number = {OPENCLKIT_DETAIL_AS_DOUBLE, NULL, 0, {NULL}};
  Scalar converted = {0};
  if (definition->type != OPENCLKIT_DETAIL_TYPE(DOUBLE, 1)) {
    number.form = definition->type == OPENCLKIT_DETAIL_TYPE(LONG, 1) ? OPENCLKIT_DETAIL_AS_SIGNED
                                                                     : OPENCLKIT_DETAIL_AS_UNSIGNED;
  }
  memcpy(&number.value, definition->value, sizeof(cl_ulong));
  if (!convert_number(&number, scalar, &converted) || !convert_number(&number, written, &converted)) {
    put_number(text, &number);
    put(text, " does not fit this variant's type, ");
    put_builtin(text, type);
    return 0;
  }
  const openclkit_detail_definition literal = {NULL, OPENCLKIT_DETAIL_VECTOR(written, 1), &converted, 0};
  if (has_cast) {
    put(text, "((");
    put_builtin(text, type);
    put(text, ")");
  }
  put_definition_value(text, &literal);
  put(text, has_cast ? ")" : "");
  return 1;
}

static void add_option(Text* options, const char* more, size_t length) {
  if (length != 0) {
    put(options, options->length != 0 ? " " : "");
    append(options, more, length);
  }
}

/* Drivers split options in different ways, so a value with a blank or a quote goes before the text. */
static cl_int add_definition(Program* program, const openclkit_detail_definition* definition, Text* options) {
  Text value = no_text;
  cl_int status = CL_SUCCESS;
  int fits = 1;
  if (definition->converted_to != 0) {
    fits = put_converted(&value, definition);
  } else {
    put_definition_value(&value, definition);
  }
  options->is_cut |= value.is_cut;
  if (!fits) {
    put(program->problem, "Defining ");
    status = fail(program->problem, CL_INVALID_BUILD_OPTIONS, definition->name, "%s", chars(&value));
  } else if (strpbrk(chars(&value), "\r\n") != NULL ||
             (value.length != 0 && value.data[value.length - 1] == '\\')) {
    put(program->problem, "Defining ");
    status = fail(program->problem, CL_INVALID_BUILD_OPTIONS, definition->name,
                  "its value has a line break or a last backslash");
  } else if (strpbrk(chars(&value), " \t\"'\\") != NULL) {
    putf(&program->text, "#undef %s\n#define ", definition->name);
    const size_t start = program->text.length;
    putf(&program->text, "%s %s", definition->name, value.data);
    judge_macro(program, chars(&program->text) + start, chars(&program->text) + program->text.length);
    put(&program->text, "\n");
  } else {
    putf(options, "%s-D %s=%s", options->length != 0 ? " " : "", definition->name, chars(&value));
  }
  free_text(&value);
  return status;
}

static int is_macro_option(const Option* option) {
  return option->letter == 'D' || option->letter == 'U';
}

static int is_language_option(const Option* option) {
  return starts_with(option->text, "-cl-std=");
}

static int names_macro(const Option* option, const char* name, size_t length) {
  return is_macro_option(option) && option->name_length == length &&
         strncmp(option->value, name, length) == 0;
}

/* Refuses a -D or a -U that a macro from build time would leave without its effect. */
static cl_int check_macro_option(const Program* program, Option option) {
  const Signatures* const signatures = program->signatures;
  const openclkit_detail_macro* fixed = NULL;
  if (option.value_length > 2 && option.value[0] == '"') { /* -D "NAME=a b" */
    option.value += 1;
    option.value_length -= 2;
    option.name_length = strcspn(option.value, "=(\"");
  }
  for (size_t index = 0; index < signatures->macro_count; ++index) {
    const openclkit_detail_macro* const macro = &signatures->macros[index];
    fixed = names_macro(&option, macro->name, strlen(macro->name)) ? macro : fixed;
  }
  if (fixed == NULL) {
    return CL_SUCCESS;
  }
  Text same = no_text;
  const char* const value = fixed->value != NULL ? fixed->value : "1";
  const int has_value = option.name_length < option.value_length || strcmp(value, "1") != 0;
  const char* const variants = is_builtin(type_named(value)) ? "TYPE_VARIANTS" : "VALUE_VARIANTS";
  putf(&same, "%s%s%s%s", fixed->name, fixed->parameters, has_value ? "=" : "", has_value ? value : "");
  const int agrees = option.letter == (fixed->value != NULL ? 'D' : 'U') &&
                     same.length == option.value_length && memcmp(same.data, option.value, same.length) == 0;
  free_text(&same);
  if (agrees) {
    return CL_SUCCESS;
  }
  put(program->problem, "clBuildProgram of ");
  return fail(program->problem, CL_INVALID_BUILD_OPTIONS, chars(&program->name),
              "the option %.*s has no effect, because %s sets %s at build time. %s", (int)option.length,
              option.text, fixed->is_variant ? variants : "DEFINITIONS", fixed->name,
              fixed->is_variant ? "Choose the Program of that variant." : "Move it to RUNTIME_DEFINITIONS.");
}

static int is_overridden(const Option* option, const Option* later, const Option* end) {
  for (; later != end; ++later) {
    if (is_macro_option(option)
            ? option->name_length != 0 && names_macro(later, option->value, option->name_length)
            : is_language_option(option) && is_language_option(later)) {
      return 1;
    }
  }
  return 0;
}

/* The last word on a macro or on the language counts, which drivers do not agree on. OpenCL has no -U, so
   that becomes a line before the text. */
static void settle_options(Program* program, const Option* option, const Option* end) {
  for (; option != end; ++option) {
    add_option(&program->all_options, option->text, option->length);
    if (is_overridden(option, option + 1, end)) {
      continue;
    }
    program->names_language |= is_language_option(option);
    if (option->letter == 'U' && option->name_length != 0) {
      putf(&program->text, "#undef %.*s\n", (int)option->name_length, option->value);
      program->turns_doubles_off |= names_macro(option, "cl_khr_fp64", strlen("cl_khr_fp64"));
    } else {
      add_option(&program->driver_options, option->text, option->length);
    }
  }
}

/* The options from build time come first, then the definitions, then those that were given now. */
static cl_int take_options(Program* program, const openclkit_detail_recipe* recipe) {
  const Signatures* const signatures = program->signatures;
  Text given = no_text;
  Text added = no_text;
  Text list = no_text;
  Option option;
  cl_int status = CL_SUCCESS;
  putf(&given, "%s %s", recipe->source_options != NULL ? recipe->source_options : "",
       recipe->options != NULL ? recipe->options : "");
  for (size_t index = 0; index < recipe->definition_count && status == CL_SUCCESS; ++index) {
    const char* const name = recipe->definitions[index].name;
    if (openclkit_detail_macro_option(chars(&given), name, strlen(name)) == 0) {
      status = add_definition(program, &recipe->definitions[index], &added);
    }
  }
  add_option(&added, given.data, given.length);
  append(&list, signatures->options, signatures->option_count * sizeof(Option));
  for (const char* rest = chars(&added);
       status == CL_SUCCESS && openclkit_detail_next_option(&rest, &option);) {
    append(&list, &option, sizeof option);
    program->has_runtime_macros |= is_macro_option(&option);
    judge_option(program, &option);
    status = check_macro_option(program, option);
  }
  program->driver_options.is_cut |= given.is_cut || added.is_cut || list.is_cut;
  if (list.length != 0) {
    const Option* const first = (const Option*)(void*)list.data;
    settle_options(program, first, first + list.length / sizeof(Option));
  }
  free_text(&given);
  free_text(&added);
  free_text(&list);
  return status;
}
