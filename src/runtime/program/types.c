/* The names and sizes of the types that openclkit/detail/types.h numbers. */

#define SCALAR_ROW(name, NAME, bytes, kind) {#name, bytes},
static const struct {
  const char* name;
  size_t size;
} scalars[] = {OPENCLKIT_DETAIL_SCALARS(SCALAR_ROW)};

static int is_builtin(int type) {
  return type > 0 && type < OPENCLKIT_DETAIL_ENUM;
}

static int scalar_of(int builtin) {
  return OPENCLKIT_DETAIL_SCALAR_OF(builtin);
}

static int is_integer(int scalar) {
  return scalar < OPENCLKIT_DETAIL_HALF;
}

static int lanes_of(int builtin) {
  return OPENCLKIT_DETAIL_LANES_OF(builtin);
}

/* Three lanes take the room of four. 0 for a type that is not built in. */
static size_t size_of(int type) {
  return is_builtin(type) ? scalars[scalar_of(type)].size * (size_t)(lanes_of(type) == 3 ? 4 : lanes_of(type))
                          : 0;
}

static void put_builtin(Text* text, int builtin) {
  put(text, scalars[scalar_of(builtin)].name);
  if (lanes_of(builtin) != 1) {
    putf(text, "%d", lanes_of(builtin));
  }
}

/* For a driver's answer. 0 unless the name is a scalar's, a vector's or "void". */
static int type_named(const char* name) {
  const size_t length = strcspn(name, "123468");
  char* end = NULL;
  const long lanes = name[length] != '\0' ? strtol(name + length, &end, 10) : 1;
  for (int type = 1; is_builtin(type) && (end == NULL || (*end == '\0' && lanes > 1)); ++type) {
    const char* const scalar = scalars[scalar_of(type)].name;
    if (lanes_of(type) == lanes && strncmp(name, scalar, length) == 0 && scalar[length] == '\0') {
      return type;
    }
  }
  return strcmp(name, "void") == 0 ? (int)OPENCLKIT_DETAIL_VOID : 0;
}
