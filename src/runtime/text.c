/* Text that grows, for sources, messages and lists of plain structs. */

typedef openclkit_detail_text Text;

static const Text no_text = {NULL, 0, 0, 0};

#if defined(__MINGW32__) && !defined(__clang__)
#define LIKE_PRINTF(place) __attribute__((format(gnu_printf, place, (place) + 1)))
#elif defined(__GNUC__) || defined(__clang__)
#define LIKE_PRINTF(place) __attribute__((format(printf, place, (place) + 1)))
#else
#define LIKE_PRINTF(place)
#endif

static size_t least(size_t left, size_t right) {
  return left < right ? left : right;
}

/* What `length` lacks to be a multiple of `unit`. */
static size_t padding_to(size_t unit, size_t length) {
  return (unit - length % unit) % unit;
}

static const char* chars(const Text* text) {
  return text->data != NULL ? text->data : "";
}

static void free_text(Text* text) {
  free(text->data);
  *text = no_text;
}

/* Adds `count` NULs, for the caller to overwrite. After one failure nothing more is added, so a caller tests
   `is_cut` once, at the end. */
static char* extend(Text* text, size_t count) {
  text->is_cut |= count > (size_t)-1 / 4 - text->length;
  if (!text->is_cut && text->length + count >= text->room) {
    const size_t room = 2 * text->length + count + 1;
    char* const grown = (char*)realloc(text->data, room);
    text->is_cut = grown == NULL;
    if (grown != NULL) {
      text->data = grown;
      text->room = room;
    }
  }
  if (text->is_cut) {
    return NULL;
  }
  memset(text->data + text->length, 0, count + 1);
  text->length += count;
  return text->data + text->length - count;
}

static void append(Text* text, const void* bytes, size_t count) {
  char* const place = extend(text, count);
  if (place != NULL && count != 0) {
    memcpy(place, bytes, count);
  }
}

static void put(Text* text, const char* more) {
  append(text, more, strlen(more));
}

/* With its NUL, so that more can follow. */
static void put_field(Text* text, const char* field) {
  append(text, field, strlen(field) + 1);
}

static void put_values(Text* text, const char* format, va_list values) {
  va_list again;
  va_copy(again, values);
  const int count = vsnprintf(NULL, 0, format, again);
  va_end(again);
  char* const place = extend(text, count >= 0 ? (size_t)count : (size_t)-1);
  if (place != NULL) {
    vsnprintf(place, (size_t)count + 1, format, values);
  }
}

LIKE_PRINTF(2) static void putf(Text* text, const char* format, ...) {
  va_list values;
  va_start(values, format);
  put_values(text, format, values);
  va_end(values);
}

/* Drops the blanks at its end. */
static void trim(Text* text) {
  while (text->length != 0 && strchr(" \t\r\n", text->data[text->length - 1]) != NULL) {
    text->data[--text->length] = '\0';
  }
}

static int starts_with(const char* text, const char* start) {
  return strncmp(text, start, strlen(start)) == 0;
}

/* Appends the answer to a clGet*Info call, whose arguments up to the parameter's name follow `query`. A
   refusal appends nothing. */
#define PUT_INFO(text, query, ...)                                                                      \
  do {                                                                                                  \
    size_t info_size = 0;                                                                               \
    char* const info = query(__VA_ARGS__, 0, NULL, &info_size) == 0 ? extend((text), info_size) : NULL; \
    if (info != NULL && info_size != 0) {                                                               \
      const size_t kept = query(__VA_ARGS__, info_size, info, NULL) == 0 ? strlen(info) : 0;            \
      info[kept] = '\0';                                                                                \
      (text)->length -= info_size - kept;                                                               \
    }                                                                                                   \
  } while (0)

/* Ends "what failed" with the status. The cause follows. */
static cl_int put_status(Text* problem, cl_int status) {
  putf(problem, " failed with %s (%d): ", openclkit_status_name(status), status);
  return status;
}

/* With a null format, the status's usual cause is named. */
LIKE_PRINTF(4) static cl_int fail(Text* problem, cl_int status, const char* call, const char* format, ...) {
  put(problem, call);
  put_status(problem, status);
  if (format == NULL) {
    put(problem, openclkit_status_cause(status));
    return status;
  }
  va_list values;
  va_start(values, format);
  put_values(problem, format, values);
  va_end(values);
  return status;
}

/* For a driver's answer. */
static cl_int checked(Text* problem, cl_int status, const char* call) {
  return status == CL_SUCCESS ? status : fail(problem, status, call, NULL);
}

static cl_int out_of_memory(Text* problem) {
  return checked(problem, CL_OUT_OF_HOST_MEMORY, "malloc");
}

static cl_int report(cl_int status, Text* problem, char* message, size_t size) {
  if (status != CL_SUCCESS && size != 0) {
    snprintf(message, size, "%s", chars(problem));
    if (problem->length >= size && size >= sizeof "...") {
      memcpy(message + size - sizeof "...", "...", sizeof "...");
    }
  }
  free_text(problem);
  return status;
}
