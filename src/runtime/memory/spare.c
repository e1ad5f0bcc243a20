/* Device memory that Buffers have given up, for the next ones of that size. On a discrete GPU, making and
 * freeing a buffer of a few MiB takes longer than filling it. Whoever uses the list has its context's lock.
 */

enum {
  most_spares = 8,
  least_spare_bytes = 1 << 20,
  most_spare_bytes = 64 << 20,
  most_bytes_in_spares = 256 << 20
};

typedef struct Spare {
  cl_mem memory;
  size_t bytes;
  cl_mem_flags flags;
  cl_event last_use; /* or null */
} Spare;

typedef struct Spares {
  Spare kept[most_spares]; /* the oldest first */
  size_t count;
  size_t bytes;
} Spares;

static cl_mem remove_spare(Spares* spares, size_t index) {
  const Spare spare = spares->kept[index];
  if (spare.last_use != NULL) {
    clReleaseEvent(spare.last_use);
  }
  spares->bytes -= spare.bytes;
  memmove(&spares->kept[index], &spares->kept[index + 1], (--spares->count - index) * sizeof spare);
  return spare.memory;
}

static void free_spares(Spares* spares) {
  while (spares->count != 0) {
    clReleaseMemObject(remove_spare(spares, 0));
  }
}

/* Takes over both handles. */
static void add_spare(Spares* spares, const Spare* spare, cl_device_id device) {
  cl_ulong device_bytes = 0;
  clGetDeviceInfo(device, CL_DEVICE_GLOBAL_MEM_SIZE, sizeof device_bytes, &device_bytes, NULL);
  spares->kept[spares->count++] = *spare;
  spares->bytes += spare->bytes;
  while (spares->count == most_spares || spares->bytes > most_bytes_in_spares ||
         spares->bytes > device_bytes / 16) {
    clReleaseMemObject(remove_spare(spares, 0));
  }
}

/* Null if none is idle. If none even has that size, the program has moved on, and may need their room. */
static cl_mem take_spare(Spares* spares, size_t bytes, cl_mem_flags flags) {
  int has_that_size = 0;
  for (size_t index = 0; index < spares->count; ++index) {
    const Spare* const spare = &spares->kept[index];
    if (spare->bytes == bytes && spare->flags == flags) {
      if (spare->last_use == NULL || state_of(spare->last_use) == CL_COMPLETE) {
        return remove_spare(spares, index);
      }
      has_that_size = 1;
    }
  }
  if (!has_that_size) {
    free_spares(spares);
  }
  return NULL;
}
