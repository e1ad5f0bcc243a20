/* A kernel's parameters on a device: from what the driver reports, or else from its launcher. */

typedef openclkit_detail_device_parameter Parameter;
typedef openclkit_detail_parameter Declared;

static void clear_parameter(Parameter* parameter) {
  free_text(&parameter->declaration);
  free_text(&parameter->name);
  free_text(&parameter->spelling);
  free_text(&parameter->type_name);
  memset(parameter, 0, sizeof *parameter);
}

static int is_sampler(const Parameter* parameter) {
  return strcmp(chars(&parameter->type_name), "sampler_t") == 0;
}

/* Whether its type is a typedef of a built-in one. */
static int is_behind_typedef(const Parameter* parameter) {
  return is_builtin(parameter->type) && type_named(chars(&parameter->type_name)) == 0;
}

/* `list` has a space before and after each word. "__global" counts as "global". */
static int lists_word(const char* list, const char* word, size_t length) {
  const size_t skipped = length > 2 && starts_with(word, "__") ? 2 : 0;
  for (; list[1] != '\0'; list = strchr(list + 1, ' ')) {
    if (strncmp(list + 1, word + skipped, length - skipped) == 0 && list[1 + length - skipped] == ' ') {
      return 1;
    }
  }
  return 0;
}

/* Fills in all that a driver's words for a type, such as "const unsigned int*", say. */
static void read_type(Parameter* parameter, const char* words) {
  static const char qualifiers[] =
      " global constant local const volatile restrict read_only write_only read_write ";
  while (*(words += strspn(words, " *()")) != '\0') {
    const size_t length = 1 + strcspn(words + 1, " *()[");
    if (!lists_word(qualifiers, words, length)) {
      putf(&parameter->spelling, "%s%.*s", parameter->spelling.length != 0 ? " " : "", (int)length, words);
      if (lists_word(" unsigned ", words, length)) {
        put(&parameter->type_name, "u");
      } else if (!lists_word(" struct union enum signed ", words, length)) {
        const char* const word = name_as_written(words);
        append(&parameter->type_name, word, length - (size_t)(word - words));
      }
    }
    words += length;
  }
  parameter->type = type_named(chars(&parameter->type_name));
  parameter->size = size_of(parameter->type);
}

static unsigned reported_kinds(const ArgumentInfo* reported, int is_builtin_type) {
  const RecordedParameter* const numbers = &reported->numbers;
  const char* const type = chars(&reported->type);
  const unsigned in_memory =
      numbers->space == CL_KERNEL_ARG_ADDRESS_LOCAL ? OPENCLKIT_DETAIL_LOCAL : OPENCLKIT_DETAIL_BUFFER;
  if (strchr(type, '*') != NULL) {
    return numbers->space != 0 ? in_memory : in_memory | OPENCLKIT_DETAIL_LOCAL;
  }
  if (is_builtin_type || strstr(type, "sampler_t") != NULL) {
    return OPENCLKIT_DETAIL_VALUE;
  }
  if (*type != '\0' && numbers->access != 0 && numbers->access != CL_KERNEL_ARG_ACCESS_NONE) {
    return OPENCLKIT_DETAIL_IMAGE;
  }
  if (numbers->space == 0) {
    return OPENCLKIT_DETAIL_ANY_KIND;
  }
  if (numbers->space == CL_KERNEL_ARG_ADDRESS_PRIVATE) {
    return OPENCLKIT_DETAIL_VALUE;
  }
  const int may_be_image = *type == '\0' || numbers->access == 0 || strstr(type, "image") != NULL;
  return may_be_image ? in_memory | OPENCLKIT_DETAIL_IMAGE : in_memory;
}

static const char* pointer_qualifiers(openclkit_detail_passing passing, int is_const) {
  switch (passing) {
    case OPENCLKIT_DETAIL_GLOBAL_POINTER:
      return is_const ? "global const " : "global ";
    case OPENCLKIT_DETAIL_LOCAL_POINTER:
      return is_const ? "local const " : "local ";
    case OPENCLKIT_DETAIL_CONSTANT_POINTER:
      return "constant ";
    default:
      return "";
  }
}

static const char* reported_qualifiers(const ArgumentInfo* reported, unsigned kinds) {
  const RecordedParameter* const numbers = &reported->numbers;
  if (kinds == OPENCLKIT_DETAIL_IMAGE) {
    const char* const writing =
        numbers->access == CL_KERNEL_ARG_ACCESS_READ_WRITE ? "read_write " : "write_only ";
    return numbers->access == CL_KERNEL_ARG_ACCESS_READ_ONLY ? "read_only " : writing;
  }
  if (numbers->space == 0 || strchr(chars(&reported->type), '*') == NULL) {
    return "";
  }
  return pointer_qualifiers(numbers->space == CL_KERNEL_ARG_ADDRESS_LOCAL ? OPENCLKIT_DETAIL_LOCAL_POINTER
                            : numbers->space == CL_KERNEL_ARG_ADDRESS_CONSTANT
                                ? OPENCLKIT_DETAIL_CONSTANT_POINTER
                                : OPENCLKIT_DETAIL_GLOBAL_POINTER,
                            (numbers->qualifiers & CL_KERNEL_ARG_TYPE_CONST) != 0);
}

/* `record` is the cache's, for a program that came from there. */
static void query_parameter(Parameter* parameter, const char* record, cl_kernel kernel, cl_uint index) {
  ArgumentInfo reported;
  find_argument(record, kernel, index, &reported);
  const RecordedParameter* const numbers = &reported.numbers;
  const char* const type = chars(&reported.type);
  /* For `typedef const struct {...} Table`, clang gives a place in the text, and no name. */
  const int is_named =
      *type != '\0' && strstr(type, "(unnamed ") == NULL && strstr(type, "(anonymous ") == NULL;
  put(&parameter->name, name_as_written(chars(&reported.name)));
  parameter->access = numbers->access;
  read_type(parameter, is_named ? type : "");
  parameter->kinds = reported_kinds(&reported, parameter->type != 0);
  parameter->is_written = parameter->kinds == OPENCLKIT_DETAIL_IMAGE
                              ? numbers->access != CL_KERNEL_ARG_ACCESS_READ_ONLY
                              : (numbers->space == CL_KERNEL_ARG_ADDRESS_GLOBAL || numbers->space == 0) &&
                                    (parameter->kinds & OPENCLKIT_DETAIL_BUFFER) != 0 &&
                                    (numbers->qualifiers & CL_KERNEL_ARG_TYPE_CONST) == 0;
  if (is_named) {
    const int is_array = strchr(type, '[') != NULL; /* its name repeats the qualifiers */
    putf(&parameter->declaration, "%s%s%s %s", reported_qualifiers(&reported, parameter->kinds),
         is_array ? chars(&parameter->spelling) : name_as_written(type), is_array ? "*" : "",
         chars(&parameter->name));
    trim(&parameter->declaration);
  }
  const int is_pointer =
      parameter->kinds == OPENCLKIT_DETAIL_BUFFER || parameter->kinds == OPENCLKIT_DETAIL_LOCAL;
  if (is_pointer && strchr(type, '*') == NULL) { /* The typedef names the pointer, not the element. */
    free_text(&parameter->spelling);
    putf(&parameter->spelling, "__typeof__(*(%s)0)", type);
  }
  free_argument_info(&reported);
}

/* Some drivers report an image behind a typedef as a value. */
static unsigned declared_kinds(const Declared* declared) {
  switch (declared->passing) {
    case OPENCLKIT_DETAIL_GLOBAL_POINTER:
    case OPENCLKIT_DETAIL_CONSTANT_POINTER:
      return OPENCLKIT_DETAIL_BUFFER;
    case OPENCLKIT_DETAIL_LOCAL_POINTER:
      return OPENCLKIT_DETAIL_LOCAL;
    case OPENCLKIT_DETAIL_IMAGE_HANDLE:
      return OPENCLKIT_DETAIL_IMAGE | OPENCLKIT_DETAIL_VALUE;
    default:
      return OPENCLKIT_DETAIL_VALUE;
  }
}

/* "global const float* x" */
static void put_declaration(Text* text, const Declared* declared) {
  const char* const qualifiers = pointer_qualifiers(declared->passing, declared->is_const);
  putf(text, "%s%s%s %s", qualifiers, declared->spelling, *qualifiers != '\0' ? "*" : "", declared->name);
}

/* "Body" for "struct Body". */
static const char* without_tag(const char* spelling) {
  const char* const space = strrchr(spelling, ' ');
  return space != NULL ? space + 1 : spelling;
}

static void take_declared(Parameter* parameter, const Declared* declared) {
  const cl_uint access = parameter->access;
  clear_parameter(parameter);
  parameter->access = access;
  put_declaration(&parameter->declaration, declared);
  put(&parameter->name, declared->name);
  put(&parameter->spelling, declared->spelling);
  put(&parameter->type_name, without_tag(declared->spelling));
  parameter->kinds = declared_kinds(declared);
  parameter->is_written = declared->passing == OPENCLKIT_DETAIL_IMAGE_HANDLE
                              ? access != CL_KERNEL_ARG_ACCESS_READ_ONLY
                              : declared->passing == OPENCLKIT_DETAIL_GLOBAL_POINTER && !declared->is_const;
  if (strcmp(without_tag(declared->spelling), declared->meaning) == 0) {
    parameter->type = declared->type;
    parameter->size = size_of(declared->type);
  }
}
