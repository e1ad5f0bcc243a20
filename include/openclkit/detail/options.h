/* Reads the options that are meant for clBuildProgram. C99; needs no OpenCL header. */
#ifndef OPENCLKIT_DETAIL_OPTIONS_H
#define OPENCLKIT_DETAIL_OPTIONS_H

#include <stddef.h>
#include <string.h>

#include "openclkit/detail/descriptors.h"

static inline const char* openclkit_detail_skip_blanks(const char* text) {
  return text + strspn(text, " \t\r\n");
}

/* A word ends at the first blank outside double quotes. */
static inline const char* openclkit_detail_skip_word(const char* text) {
  int quoted = 0;
  for (; *text != '\0' && (quoted || strchr(" \t\r\n", *text) == NULL); ++text) {
    if (text[0] == '\\' && text[1] == '"') {
      ++text;
    } else if (*text == '"') {
      quoted = !quoted;
    }
  }
  return text;
}

/* Reads the option at `*rest`, and moves `*rest` past it. Returns 0 if there are no more. */
static inline int openclkit_detail_next_option(const char** rest, openclkit_detail_option* option) {
  const char* const text = openclkit_detail_skip_blanks(*rest);
  const int has_letter = text[0] == '-' && (text[1] == 'D' || text[1] == 'U' || text[1] == 'I');
  const char* const value = has_letter ? openclkit_detail_skip_blanks(text + 2) : text;
  *rest = openclkit_detail_skip_word(value);
  option->text = text;
  option->length = (size_t)(*rest - text);
  option->letter = (char)(has_letter ? text[1] : 0);
  option->value = value;
  option->value_length = (size_t)(*rest - value);
  option->name_length = has_letter ? strcspn(value, "=( \t\r\n") : 0;
  return *text != '\0';
}

/* 'D' or 'U', whichever comes last for the macro with this name. 0 if the options do not name it. */
static inline char openclkit_detail_macro_option(const char* options, const char* name, size_t length) {
  openclkit_detail_option option;
  char last = 0;
  while (openclkit_detail_next_option(&options, &option)) {
    if ((option.letter == 'D' || option.letter == 'U') && option.name_length == length &&
        strncmp(option.value, name, length) == 0) {
      last = option.letter;
    }
  }
  return last;
}

#endif
