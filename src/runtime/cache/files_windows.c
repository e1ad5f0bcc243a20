/* The cache's file operations on Windows. A folder takes its permissions from its parent, and the usual one
 * lies in the user's profile. */

typedef struct WidePath {
  wchar_t text[1024];
} WidePath;

/* One that does not fit is empty, and so names no file. */
static const wchar_t* widen(WidePath* wide, const char* path) {
  return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, (int)COUNT_OF(wide->text)) != 0 ? wide->text
                                                                                               : L"";
}

static int put_usual_cache_folder(Text* folder) {
  return put_variable(folder, "LOCALAPPDATA");
}

static void put_own_subfolder(Text* folder) {
  put(folder, "/openclkit");
}

static void make_folder(const char* path) {
  WidePath wide;
  CreateDirectoryW(widen(&wide, path), NULL);
}

static int is_private_folder(const char* path) {
  WidePath wide;
  const DWORD attributes = GetFileAttributesW(widen(&wide, path));
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

static int examine_file(const char* path, cl_ulong* size, cl_long* changed) {
  WidePath wide;
  struct _stat64 file;
  if (_wstat64(widen(&wide, path), &file) != 0 || (file.st_mode & _S_IFREG) == 0) {
    return 0;
  }
  *size = (cl_ulong)file.st_size;
  *changed = file.st_mtime;
  return 1;
}

static FILE* open_private_file(const char* path, cl_ulong* size) {
  WidePath wide;
  cl_long changed = 0;
  return examine_file(path, size, &changed) ? _wfopen(widen(&wide, path), L"rb") : NULL;
}

/* Adds to the path what makes it a new file's: no two threads that are alive have one id. */
static FILE* create_private_file(Text* path) {
  WidePath wide;
  putf(path, ".%lu", (unsigned long)GetCurrentThreadId());
  return path->is_cut ? NULL : _wfopen(widen(&wide, path->data), L"wb");
}

static void remove_file(const char* path) {
  WidePath wide;
  DeleteFileW(widen(&wide, path));
}

static int replace_file(const char* from, const char* to) {
  WidePath wide_from;
  WidePath wide_to;
  return MoveFileExW(widen(&wide_from, from), widen(&wide_to, to), MOVEFILE_REPLACE_EXISTING) != 0;
}

static void touch_file(const char* path) {
  WidePath wide;
  (void)_wutime64(widen(&wide, path), NULL);
}

/* Each name is followed by a NUL. Those of entries are ASCII. */
static void put_file_names(Text* names, const char* folder) {
  WidePath wide;
  WIN32_FIND_DATAW found;
  Text pattern = no_text;
  putf(&pattern, "%s/*", folder);
  HANDLE search = FindFirstFileW(widen(&wide, chars(&pattern)), &found);
  free_text(&pattern);
  if (search == INVALID_HANDLE_VALUE) { /* NOLINT(*-int-to-ptr) */
    return;
  }
  do {
    char name[MAX_PATH];
    if (WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name, (int)sizeof name, NULL, NULL) != 0) {
      put_field(names, name);
    }
  } while (FindNextFileW(search, &found));
  FindClose(search);
}
