/* Keeps built programs on disk. Whatever goes wrong here costs a build from text, and is no error.
 *
 * An entry is a file that holds the whole key, the size of the record, the record, the driver's binary and a
 * checksum. Its name is only a hash of the key. */

typedef struct CachePlace {
  int is_cached;
  Text folder;
  Text path;
  Text key;
} CachePlace;

static CachePlace find_cache_place(cl_device_id device, const Input* input) {
  CachePlace place = {0, no_text, no_text, no_text};
  if (put_cache_folder(&place.folder) && put_key(&place.key, device, input)) {
    putf(&place.path, "%s/%016llx" ENTRY_SUFFIX, place.folder.data, (unsigned long long)checksum(&place.key));
    place.is_cached = !place.path.is_cut;
  }
  return place;
}

static void free_cache_place(CachePlace* place) {
  free_text(&place->folder);
  free_text(&place->path);
  free_text(&place->key);
}

/* `rest` is what follows the key in an entry. */
static cl_program unpack_entry(cl_context context, cl_device_id device, const char* options, const char* rest,
                               size_t size, Text* record) {
  size_t record_size = 0;
  cl_int status = CL_SUCCESS;
  cl_int binary_status = CL_SUCCESS;
  memcpy(&record_size, rest, sizeof record_size);
  rest += sizeof record_size;
  size -= sizeof record_size;
  if (record_size == 0 || record_size >= size) {
    return NULL;
  }
  const unsigned char* binary = (const unsigned char*)rest + record_size;
  size -= record_size;
  cl_program program =
      clCreateProgramWithBinary(context, 1, &device, &size, &binary, &binary_status, &status);
  if (program != NULL && status == CL_SUCCESS && binary_status == CL_SUCCESS &&
      clBuildProgram(program, 1, &device, options, NULL, NULL) == CL_SUCCESS) {
    append(record, rest, record_size);
  }
  if (record->data == NULL && program != NULL) {
    clReleaseProgram(program);
  }
  return record->data != NULL ? program : NULL;
}

/* The built program and its record, or null. */
static cl_program load_cached(const CachePlace* place, cl_context context, cl_device_id device,
                              const char* options, Text* record) {
  const Text* const key = &place->key;
  Text entry = no_text;
  cl_program program = NULL;
  if (place->is_cached && is_private_folder(place->folder.data) && read_entry(place->path.data, &entry) &&
      entry.length > key->length + sizeof(size_t) && memcmp(entry.data, key->data, key->length) == 0) {
    program =
        unpack_entry(context, device, options, entry.data + key->length, entry.length - key->length, record);
  }
  if (program != NULL) {
    touch_file(place->path.data);
  }
  free_text(&entry);
  return program;
}

/* A program has a binary for each device of its context, and the driver gives them all at once. */
static void put_binary(Text* entry, cl_program program, cl_device_id device) {
  enum { most_devices = 64 };
  cl_device_id devices[most_devices];
  size_t sizes[most_devices];
  unsigned char* binaries[most_devices];
  size_t list_size = 0;
  int is_added = 0;
  entry->is_cut |=
      clGetProgramInfo(program, CL_PROGRAM_DEVICES, sizeof devices, devices, &list_size) != CL_SUCCESS;
  const size_t count = entry->is_cut ? 0 : list_size / sizeof(cl_device_id);
  if (count == 0 || count > most_devices ||
      clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, count * sizeof(size_t), sizes, NULL) != CL_SUCCESS) {
    entry->is_cut = 1;
    return;
  }
  for (size_t index = 0; index < count; ++index) {
    binaries[index] = ALLOCATE(unsigned char, sizes[index] + 1);
    entry->is_cut |= binaries[index] == NULL;
  }
  entry->is_cut = entry->is_cut || clGetProgramInfo(program, CL_PROGRAM_BINARIES, count * sizeof binaries[0],
                                                    binaries, NULL) != CL_SUCCESS;
  for (size_t index = 0; index < count; ++index) {
    if (devices[index] == device && sizes[index] != 0 && !is_added) {
      append(entry, binaries[index], sizes[index]);
      is_added = 1;
    }
    free(binaries[index]);
  }
  entry->is_cut |= !is_added;
}

/* `program` has just been built. The place's key grows into the entry. */
static void store_cached(CachePlace* place, cl_program program, cl_device_id device) {
  Text* const entry = &place->key;
  Text record = no_text;
  if (!place->is_cached || !make_cache_folder(&place->folder)) {
    return;
  }
  put_record(&record, program, device);
  append(entry, &record.length, sizeof record.length);
  append(entry, record.data, record.length);
  put_binary(entry, program, device);
  if (!entry->is_cut && !record.is_cut) {
    const cl_ulong size = (cl_ulong)entry->length + sizeof(cl_ulong);
    const int is_stored = size <= cache_limit() && write_entry(place->path.data, entry);
    trim_cache(place->folder.data, is_stored ? place->path.data : "", is_stored ? size : 0);
  }
  free_text(&record);
}
