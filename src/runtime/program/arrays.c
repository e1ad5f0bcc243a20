/* Looks for arrays in a text that the generator has not read. Without any, its groups need no limit on a
 * driver that keeps their private memory on a stack. */

static const char word_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

/* 0 if none starts there. */
static size_t comment_length(const char* at) {
  const char* const end = starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
  return end != NULL ? (size_t)(end + 2 - at) : starts_with(at, "//") ? strcspn(at, "\n") : 0;
}

/* An element's name follows an operator, where a new array's follows its type or the comma of a list. Some
   words could hide either. */
static int may_declare_array(const char* text) {
  int depth = 0;
  int may_precede_new_name = 0;
  int follows_new_name = 0;
  for (size_t length = 0; *text != '\0'; text += length) {
    length = isspace((unsigned char)*text) || *text == '\\' ? 1 : comment_length(text);
    if (length != 0) {
      continue;
    }
    length = strspn(text, word_characters);
    if ((*text == '[' && follows_new_name) ||
        (length != 0 && lists_word(" include struct union attribute__ ", text, length))) {
      return 1;
    }
    depth += (*text == '(') - (*text == ')');
    follows_new_name = length != 0 && may_precede_new_name;
    may_precede_new_name = length != 0 ? !lists_word(" return else ", text, length)
                                       : *text == '#' || (*text == ',' && depth <= 0);
    length += length == 0;
  }
  return 0;
}
