/* Moves a large transfer through small pinned chunks. Each thread has two, and fills or empties one while the
 * device moves the other. */

enum {
  chunk_bytes = 1 << 20,          /* each takes the driver some 25 microseconds, whatever its size */
  least_staging_threads = 3,      /* with fewer, the driver's own way is as fast */
  least_staged_bytes = 3 << 20,   /* below this, waking the threads takes what they gain */
  most_streamed_bytes = 64 << 20, /* past this, the host's memory is the limit, and its caches help */
  bytes_that_repay_pinning = 256 << 20,
  trial_bytes = 512 << 10,
  remembered_hosts = 8
};

/* In seconds, for `trial_bytes`: the driver's extra work on memory that is not pinned. */
static const double least_memcpy_time = 18e-6;

/* Bytes to move between a buffer and the host. */
typedef struct Copy {
  cl_mem memory;
  size_t offset;
  char* host; /* only read, if `to_device` */
  size_t bytes;
  int to_device;
} Copy;

static Copy part_of_copy(const Copy* copy, size_t start, size_t most) {
  const Copy part = {copy->memory, copy->offset + start, copy->host + start, least(most, copy->bytes - start),
                     copy->to_device};
  return part;
}

static cl_int enqueue_copy(const Copy* copy, cl_command_queue queue, cl_bool blocks, cl_uint wait_count,
                           const cl_event* wait_list, cl_event* event) {
  return copy->to_device ? clEnqueueWriteBuffer(queue, copy->memory, blocks, copy->offset, copy->bytes,
                                                copy->host, wait_count, wait_list, event)
                         : clEnqueueReadBuffer(queue, copy->memory, blocks, copy->offset, copy->bytes,
                                               copy->host, wait_count, wait_list, event);
}

/* The driver's own way. A blocking write promises only that the host's memory may be reused, not that the
   device has the bytes. */
static cl_int copy_directly(const Copy* copy, cl_command_queue queue) {
  cl_event done = NULL;
  const cl_int status = enqueue_copy(copy, queue, CL_TRUE, 0, NULL, copy->to_device ? &done : NULL);
  return copy->to_device ? wait_and_release(status, done) : status;
}

static cl_int time_copy(const Copy* copy, cl_command_queue queue, double* seconds) {
  const double start = seconds_now();
  const cl_int status = copy_directly(copy, queue);
  *seconds = seconds_now() - start;
  return status;
}

typedef struct StagedCopy {
  Copy copy;
  cl_command_queue queue;
  Lock lock; /* guards the rest */
  char* free_chunks;
  size_t next_byte;
  cl_int status; /* the first failure */
} StagedCopy;

typedef struct Chunk {
  char* pinned;
  Copy part;
  cl_event moving;
} Chunk;

static int note_staging_status(StagedCopy* staged, cl_int status) {
  if (status != CL_SUCCESS) {
    acquire(&staged->lock);
    staged->status = staged->status != CL_SUCCESS ? staged->status : status;
    release(&staged->lock);
  }
  return status == CL_SUCCESS;
}

/* It has no bytes if there is no more to do. */
static Copy take_part(StagedCopy* staged, size_t most) {
  acquire(&staged->lock);
  const Copy part = part_of_copy(&staged->copy, staged->next_byte, staged->status == CL_SUCCESS ? most : 0);
  staged->next_byte += part.bytes;
  release(&staged->lock);
  return part;
}

/* A device reads a processor's caches far more slowly than its memory, so these stores go past them. */
static void stream_bytes(char* pinned, const char* host, size_t bytes) {
  size_t done = 0;
#ifdef OPENCLKIT_DETAIL_HAS_SSE2
  const size_t step = sizeof(__m128i);
  for (; (size_t)pinned % step == 0 && done + step <= bytes; done += step) {
    _mm_stream_si128((__m128i*)(void*)(pinned + done),
                     _mm_loadu_si128((const __m128i*)(const void*)(host + done)));
  }
  _mm_sfence();
#endif
  memcpy(pinned + done, host + done, bytes - done);
}

static int begin_chunk(StagedCopy* staged, Chunk* chunk) {
  chunk->part = take_part(staged, chunk_bytes);
  Copy through = chunk->part;
  through.host = chunk->pinned;
  if (through.bytes == 0) {
    return 0;
  }
  if (through.to_device && staged->copy.bytes <= most_streamed_bytes) {
    stream_bytes(chunk->pinned, chunk->part.host, through.bytes);
  } else if (through.to_device) {
    memcpy(chunk->pinned, chunk->part.host, through.bytes);
  }
  if (note_staging_status(staged, enqueue_copy(&through, staged->queue, CL_FALSE, 0, NULL, &chunk->moving))) {
    note_staging_status(staged, clFlush(staged->queue));
  }
  return 1;
}

static void finish_chunk(StagedCopy* staged, Chunk* chunk) {
  if (chunk->moving != NULL && note_staging_status(staged, wait_and_release(CL_SUCCESS, chunk->moving)) &&
      !chunk->part.to_device) {
    memcpy(chunk->part.host, chunk->pinned, chunk->part.bytes);
  }
  chunk->moving = NULL;
}

static void move_chunks(void* argument) {
  StagedCopy* const staged = (StagedCopy*)argument;
  Chunk chunks[2];
  unsigned turn = 0;
  memset(chunks, 0, sizeof chunks);
  acquire(&staged->lock);
  chunks[0].pinned = staged->free_chunks;
  chunks[1].pinned = chunks[0].pinned + chunk_bytes;
  staged->free_chunks = chunks[1].pinned + chunk_bytes;
  release(&staged->lock);
  while (begin_chunk(staged, &chunks[turn])) {
    turn = 1 - turn;
    finish_chunk(staged, &chunks[turn]);
  }
  finish_chunk(staged, &chunks[1 - turn]);
}

/* What a Context keeps for staging. One thread at a time may use it. */
typedef struct Staging {
  Workers workers;
  int has_tried_pinning;
  size_t threads; /* with the caller's */
  Pinned* chunks;
  double pinned_trial_time;
  const char* unpinned[remembered_hosts]; /* where the latest staged copies began on the host */
  size_t unpinned_count;
} Staging;

/* No command is left when it returns. */
static cl_int copy_in_chunks(Staging* staging, const Copy* copy, cl_command_queue queue) {
  const size_t hired =
      hire(&staging->workers, least(staging->threads, (copy->bytes + chunk_bytes - 1) / chunk_bytes) - 1);
  if (hired + 1 < least_staging_threads) {
    return copy_directly(copy, queue);
  }
  StagedCopy staged;
  memset(&staged, 0, sizeof staged);
  staged.copy = *copy;
  staged.queue = queue;
  staged.free_chunks = staging->chunks->data;
  init_lock(&staged.lock);
  begin_job(&staging->workers, hired, move_chunks, &staged);
  move_chunks(&staged);
  end_job(&staging->workers);
  free_lock(&staged.lock);
  return staged.status;
}

static void pin_chunks(Staging* staging, cl_context context, cl_command_queue queue) {
  if (staging->has_tried_pinning) {
    return;
  }
  staging->has_tried_pinning = 1;
  staging->threads = least(usable_processors(), most_workers + 1);
  if (staging->threads < least_staging_threads ||
      pin_bytes(context, queue, staging->threads * 2 * chunk_bytes, &staging->chunks) != CL_SUCCESS) {
    return;
  }
  const Copy piece = {clCreateBuffer(context, CL_MEM_READ_WRITE, trial_bytes, NULL, NULL), 0,
                      staging->chunks->data, trial_bytes, 1};
  double time = 0;
  for (int trial = 0; piece.memory != NULL && trial < 4 && time_copy(&piece, queue, &time) == CL_SUCCESS;
       ++trial) {
    if (trial == 0 || time < staging->pinned_trial_time) {
      staging->pinned_trial_time = time;
    }
  }
  if (piece.memory != NULL) {
    clReleaseMemObject(piece.memory);
  }
}

static cl_int stage(Staging* staging, const Copy* copy, cl_context context, cl_command_queue queue) {
  if (copy->bytes >= bytes_that_repay_pinning) {
    pin_chunks(staging, context, queue);
  }
  if (copy->bytes < least_staged_bytes || staging->chunks == NULL || is_pinned(copy->host)) {
    return copy_directly(copy, queue);
  }
  for (size_t index = 0; index < remembered_hosts; ++index) {
    if (staging->unpinned[index] == copy->host) {
      return copy_in_chunks(staging, copy, queue);
    }
  }
  /* Only the time of a piece tells whether the user has pinned it. One may be slow by chance. */
  Copy rest = *copy;
  for (int trial = 0; trial < 2; ++trial) {
    const Copy piece = part_of_copy(&rest, 0, trial_bytes);
    double time = 0;
    const cl_int status = time_copy(&piece, queue, &time);
    if (status != CL_SUCCESS) {
      return status;
    }
    rest = part_of_copy(&rest, trial_bytes, rest.bytes);
    if (time < staging->pinned_trial_time + least_memcpy_time) {
      return copy_directly(&rest, queue);
    }
  }
  staging->unpinned[staging->unpinned_count++ % remembered_hosts] = copy->host;
  return copy_in_chunks(staging, &rest, queue);
}
