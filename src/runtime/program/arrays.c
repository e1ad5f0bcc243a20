/* Looks for arrays in a text that the generator has not read. Without any, its groups need no limit on a
 * driver that keeps their private memory on a stack. */

static const char word_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

/* 0 if none starts there. */
static size_t comment_length(const char* at) {
  const char* const end = starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
  return end != NULL ? (size_t)(end + 2 - at) : starts_with(at, "//") ? strcspn(at, "\n") : 0;
}

/* What the tokens so far allow the next one to be. */
typedef struct ArrayScan {
  int depth;            /* in ( ) and [ ] */
  int is_in_expression; /* after = or return */
  int is_in_call;       /* of a macro, which may give a type */
  int may_be_new_name;
  int follows_new_name;
} ArrayScan;

static void scan_word(ArrayScan* scan, const char* word, size_t length) {
  scan->is_in_expression |= lists_word(" return ", word, length);
  scan->follows_new_name = scan->may_be_new_name;
  scan->may_be_new_name = !lists_word(" return else if for while ", word, length);
}

static void scan_punctuator(ArrayScan* scan, char c) {
  if (c == '(' && scan->depth == 0) {
    scan->is_in_call = scan->may_be_new_name;
  }
  scan->depth += (c == '(' || c == '[') - (c == ')' || c == ']');
  const int is_outermost = scan->depth <= 0;
  if (is_outermost && strchr("=;,{}", c) != NULL) {
    scan->is_in_expression = c == '=';
  }
  const int continues_type =
      c == ',' || (c == '*' && scan->may_be_new_name) || (c == ')' && scan->is_in_call);
  scan->may_be_new_name = c == '#' || (is_outermost && !scan->is_in_expression && continues_type);
  scan->follows_new_name = 0;
}

/* A new array's name follows its type, or the comma of a list. Some words could hide both. */
static int may_declare_array(const char* text) {
  ArrayScan scan = {0, 0, 0, 0, 0};
  while (*text != '\0') {
    const size_t gap = isspace((unsigned char)*text) || *text == '\\' ? 1 : comment_length(text);
    const size_t length = (*text & 0x80) != 0 ? 1 : strspn(text, word_characters);
    if (gap != 0) {
      text += gap;
    } else if ((*text == '[' && scan.follows_new_name) ||
               (length != 0 && lists_word(" include struct union attribute__ ", text, length))) {
      return 1;
    } else if (length != 0) {
      scan_word(&scan, text, length);
      text += length;
    } else {
      scan_punctuator(&scan, *text++);
    }
  }
  return 0;
}
