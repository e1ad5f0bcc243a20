/* The cache's folder: where it is, how its files are read and written, and its size limit. */

#define ENTRY_SUFFIX ".program"

/* The folder that the program asked for. No data means no cache, and empty text the usual place. */
static Text requested_cache;

static void use_cache(const char* folder) {
  acquire(&statics_lock);
  free_text(&requested_cache);
  put(&requested_cache, folder != NULL ? folder : "");
  release(&statics_lock);
}

/* Returns whether the cache is on. It has a folder of its own inside the one that was named. */
static int put_cache_folder(Text* folder) {
  const int is_set = put_variable(folder, "OPENCLKIT_CACHE");
  int is_on = is_set && switch_value(chars(folder)) != 0;
  if (!is_set || switch_value(chars(folder)) == 1) {
    free_text(folder);
    acquire(&statics_lock);
    is_on |= requested_cache.data != NULL;
    put(folder, chars(&requested_cache));
    release(&statics_lock);
    is_on = is_on && (folder->length != 0 || put_usual_cache_folder(folder));
  }
  put_own_subfolder(folder);
  return is_on && !folder->is_cut;
}

/* In bytes. */
static cl_ulong cache_limit(void) {
  Text setting = no_text;
  char* end = NULL;
  const int is_set = put_variable(&setting, "OPENCLKIT_CACHE_MIB");
  const long mebibytes = strtol(chars(&setting), &end, 10);
  const int is_number = is_set && *end == '\0' && mebibytes >= 0 && mebibytes < 1000000000;
  free_text(&setting);
  return (cl_ulong)(is_number ? mebibytes : 256) << 20;
}

/* With its parents. Returns whether it may be used. */
static int make_cache_folder(Text* folder) {
  for (char* end = folder->data; (end = strpbrk(end + 1, "/\\")) != NULL;) {
    const char separator = *end;
    *end = '\0';
    make_folder(folder->data);
    *end = separator;
  }
  make_folder(folder->data);
  return is_private_folder(folder->data);
}

/* Finds damage, not forgery. Each step can be undone, so a change within one word always shows. */
static cl_ulong checksum(const Text* bytes) {
  cl_ulong sum = bytes->length;
  for (size_t at = 0; at < bytes->length; at += sizeof sum) {
    cl_ulong word = 0;
    memcpy(&word, bytes->data + at, least(bytes->length - at, sizeof word));
    sum = (sum ^ word) * 0x9E3779B97F4A7C15ULL;
    sum ^= sum >> 29;
  }
  return sum;
}

/* Returns whether the file is whole. `contents` is then without its checksum. */
static int read_entry(const char* path, Text* contents) {
  cl_ulong size = 0;
  cl_ulong sum = 0;
  FILE* const file = open_private_file(path, &size);
  if (file == NULL) {
    return 0;
  }
  const int is_whole = size > sizeof sum && size <= cache_limit() && size <= (size_t)-1 &&
                       extend(contents, (size_t)size - sizeof sum) != NULL &&
                       fread(contents->data, contents->length, 1, file) == 1 &&
                       fread(&sum, sizeof sum, 1, file) == 1 && sum == checksum(contents);
  fclose(file);
  return is_whole;
}

/* Written under another name first, so that a reader or a kill never meets half an entry. */
static int write_entry(const char* path, const Text* contents) {
  const cl_ulong sum = checksum(contents);
  Text partial = no_text;
  put(&partial, path);
  FILE* const file = create_private_file(&partial);
  int is_written = file != NULL && fwrite(contents->data, contents->length, 1, file) == 1 &&
                   fwrite(&sum, sizeof sum, 1, file) == 1;
  if (file != NULL) {
    is_written = fclose(file) == 0 && is_written && replace_file(partial.data, path);
    if (!is_written) {
      remove_file(partial.data);
    }
  }
  free_text(&partial);
  return is_written;
}

typedef struct CacheFile {
  Text path;
  cl_ulong size;
  cl_long used; /* seconds since 1970 */
  int is_partial;
} CacheFile;

static int newest_first(const void* left, const void* right) {
  const cl_long left_used = ((const CacheFile*)left)->used;
  const cl_long right_used = ((const CacheFile*)right)->used;
  return (left_used < right_used) - (left_used > right_used);
}

static void list_cache_files(const char* folder, Text* files) {
  Text names = no_text;
  put_file_names(&names, folder);
  for (size_t at = 0; at < names.length; at += strlen(names.data + at) + 1) {
    const char* const name = names.data + at;
    CacheFile file = {no_text, 0, 0, 0};
    if (strspn(name, "0123456789abcdef") == 16 && starts_with(name + 16, ENTRY_SUFFIX)) {
      file.is_partial = strcmp(name + 16, ENTRY_SUFFIX) != 0;
      putf(&file.path, "%s/%s", folder, name);
    }
    const int is_entry = file.path.length != 0 && examine_file(file.path.data, &file.size, &file.used);
    if (is_entry) {
      append(files, &file, sizeof file);
    }
    if (!is_entry || files->is_cut) {
      free_text(&file.path);
    }
  }
  free_text(&names);
}

/* Keeps the entry `newest` and, within the limit, those that were used last. Also removes what a killed
   writer left. */
static void trim_cache(const char* folder, const char* newest, cl_ulong newest_size) {
  const cl_long abandoned = (cl_long)time(NULL) - 600;
  const cl_ulong limit = cache_limit();
  cl_ulong total = newest_size;
  Text listing = no_text;
  list_cache_files(folder, &listing);
  CacheFile* const files = (CacheFile*)(void*)listing.data;
  const size_t count = listing.length / sizeof(CacheFile);
  if (count != 0) {
    qsort(files, count, sizeof(CacheFile), newest_first);
  }
  for (size_t index = 0; index < count; ++index) {
    CacheFile* const file = &files[index];
    if (strcmp(file->path.data, newest) != 0) {
      if (total + file->size > limit || (file->is_partial && file->used < abandoned)) {
        remove_file(file->path.data);
      } else {
        total += file->size;
      }
    }
    free_text(&file->path);
  }
  free_text(&listing);
}
