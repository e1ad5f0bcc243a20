/* Environment variables. */

/* Appends the value in UTF-8, without the space that `set NAME=off && app` leaves on Windows. Returns whether
   there is one. */
static int put_variable(Text* text, const char* name) {
  const size_t before = text->length;
#ifdef _WIN32
  wchar_t wide_name[64];
  MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, (int)COUNT_OF(wide_name));
  const wchar_t* const value = _wgetenv(wide_name);
  const int length = value != NULL ? (int)wcslen(value) : 0;
  const int size = length != 0 ? WideCharToMultiByte(CP_UTF8, 0, value, length, NULL, 0, NULL, NULL) : 0;
  char* const place = extend(text, (size_t)size);
  if (place != NULL && size != 0) {
    WideCharToMultiByte(CP_UTF8, 0, value, length, place, size, NULL, NULL);
  }
#else
  const char* const value = getenv(name);
  put(text, value != NULL ? value : "");
#endif
  trim(text);
  return text->length > before;
}

#ifdef OPENCLKIT_DETAIL_HAS_ALL_PARTS
/* 1 or 0 for a word that turns something on or off, in any letter case; else -1. */
static int switch_value(const char* text) {
  static const char* const words[] = {"0", "1", "off", "on", "false", "true", "no", "yes"};
  char folded[8];
  fold_name(text, folded, sizeof folded);
  for (int index = 0; index < (int)COUNT_OF(words) && strlen(text) < sizeof folded; ++index) {
    if (strcmp(folded, words[index]) == 0) {
      return index % 2;
    }
  }
  return -1;
}
#endif
