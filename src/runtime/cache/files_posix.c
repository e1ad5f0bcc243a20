/* The cache's file operations on POSIX systems. Nothing that another user owns or can write is read. */

static int put_usual_cache_folder(Text* folder) {
  if (put_variable(folder, "XDG_CACHE_HOME") && folder->data[0] == '/') {
    return 1;
  }
  free_text(folder);
  const int has_home = put_variable(folder, "HOME");
#ifdef __APPLE__
  put(folder, "/Library/Caches");
#else
  put(folder, "/.cache");
#endif
  return has_home;
}

/* Several users may name one folder, such as /tmp. */
static void put_own_subfolder(Text* folder) {
  putf(folder, "/openclkit-%lu", (unsigned long)geteuid());
}

static void make_folder(const char* path) {
  (void)mkdir(path, 0700);
}

static int is_private(const struct stat* file) {
  return file->st_uid == geteuid() && (file->st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

static int is_private_folder(const char* path) {
  struct stat folder;
  return lstat(path, &folder) == 0 && S_ISDIR(folder.st_mode) && is_private(&folder);
}

static FILE* as_stream(int descriptor, const char* mode) {
  FILE* const stream = descriptor >= 0 ? fdopen(descriptor, mode) : NULL;
  if (stream == NULL && descriptor >= 0) {
    close(descriptor);
  }
  return stream;
}

/* Without O_NONBLOCK, opening a pipe would wait for ever. */
static FILE* open_private_file(const char* path, cl_ulong* size) {
  struct stat file;
  FILE* const stream = as_stream(open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC), "rb");
  if (stream != NULL && fstat(fileno(stream), &file) == 0 && S_ISREG(file.st_mode) && is_private(&file)) {
    *size = (cl_ulong)file.st_size;
    return stream;
  }
  if (stream != NULL) {
    fclose(stream);
  }
  return NULL;
}

/* Adds to the path what makes it a new file's. */
static FILE* create_private_file(Text* path) {
  put(path, ".XXXXXX");
  return path->is_cut ? NULL : as_stream(mkstemp(path->data), "wb");
}

static void remove_file(const char* path) {
  (void)unlink(path);
}

static int replace_file(const char* from, const char* to) {
  return rename(from, to) == 0;
}

static void touch_file(const char* path) {
  (void)utime(path, NULL);
}

static int examine_file(const char* path, cl_ulong* size, cl_long* changed) {
  struct stat file;
  if (lstat(path, &file) != 0 || !S_ISREG(file.st_mode)) {
    return 0;
  }
  *size = (cl_ulong)file.st_size;
  *changed = (cl_long)file.st_mtime;
  return 1;
}

/* Each name is followed by a NUL. */
static void put_file_names(Text* names, const char* folder) {
  DIR* const listing = opendir(folder);
  if (listing != NULL) {
    for (const struct dirent* entry = NULL; (entry = readdir(listing)) != NULL;) {
      put_field(names, entry->d_name);
    }
    closedir(listing);
  }
}
