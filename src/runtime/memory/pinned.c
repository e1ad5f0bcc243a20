/* Host memory that a device reaches at its link's speed. OpenCL has no call for it, but drivers pin a buffer
 * that they allocate on the host, and it stays mapped here. */

typedef struct Pinned {
  cl_command_queue queue;
  cl_mem memory;
  char* data;
  size_t bytes;
  Text user_queues; /* retained: those that hold, or held, a transfer with it */
  struct Pinned* next;
} Pinned;

/* All that are alive, so that a transfer which is given a pointer can find its own. */
static Pinned* all_pinned;

static void unpin(void* object) {
  Pinned* const pinned = (Pinned*)object;
  if (pinned == NULL) {
    return;
  }
  acquire(&statics_lock);
  for (Pinned** place = &all_pinned; *place != NULL; place = &(*place)->next) {
    if (*place == pinned) {
      *place = pinned->next;
      break;
    }
  }
  release(&statics_lock);
  const cl_command_queue* const queues = (const cl_command_queue*)(void*)pinned->user_queues.data;
  for (size_t index = 0; index < pinned->user_queues.length / sizeof(cl_command_queue); ++index) {
    finish_with_marker(queues[index]);
    clReleaseCommandQueue(queues[index]);
  }
  if (pinned->data != NULL) {
    cl_event done = NULL;
    const cl_int status =
        clEnqueueUnmapMemObject(pinned->queue, pinned->memory, pinned->data, 0, NULL, &done);
    wait_and_release(status, done);
  }
  if (pinned->memory != NULL) {
    clReleaseMemObject(pinned->memory);
  }
  clReleaseCommandQueue(pinned->queue);
  free_text(&pinned->user_queues);
  free(pinned);
}

static cl_mem_flags host_flag_of(cl_command_queue queue) {
  cl_device_id device = NULL;
  Text extensions = no_text;
  clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
  PUT_INFO(&extensions, clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS);
  const cl_mem_flags flag = flag_for_host_memory(chars(&extensions));
  free_text(&extensions);
  return flag;
}

static cl_int pin_bytes(cl_context context, cl_command_queue queue, size_t bytes, Pinned** made) {
  Pinned* const pinned = ALLOCATE(Pinned, 1);
  cl_int status = CL_SUCCESS;
  if (pinned == NULL) {
    return CL_OUT_OF_HOST_MEMORY;
  }
  clRetainCommandQueue(queue);
  pinned->queue = queue;
  pinned->bytes = bytes;
  pinned->memory = clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR | host_flag_of(queue),
                                  bytes, NULL, &status);
  if (status == CL_SUCCESS) {
    pinned->data = (char*)clEnqueueMapBuffer(queue, pinned->memory, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                             bytes, 0, NULL, NULL, &status);
  }
  if (status != CL_SUCCESS) {
    unpin(pinned);
    return status;
  }
  acquire(&statics_lock);
  pinned->next = all_pinned;
  all_pinned = pinned;
  release(&statics_lock);
  *made = pinned;
  return status;
}

static Pinned* pinned_around(const void* host) {
  Pinned* pinned = all_pinned;
  while (pinned != NULL && (size_t)host - (size_t)pinned->data >= pinned->bytes) {
    pinned = pinned->next;
  }
  return pinned;
}

static int is_pinned(const void* host) {
  acquire(&statics_lock);
  const int is_found = pinned_around(host) != NULL;
  release(&statics_lock);
  return is_found;
}

/* If `host` points into pinned memory, that will wait for the queue before it goes. */
static cl_int note_pinned_use(const void* host, cl_command_queue queue) {
  acquire(&statics_lock);
  Pinned* const pinned = pinned_around(host);
  int is_known = pinned == NULL;
  for (size_t at = 0; !is_known && at < pinned->user_queues.length; at += sizeof(cl_command_queue)) {
    is_known = memcmp(pinned->user_queues.data + at, &queue, sizeof(cl_command_queue)) == 0;
  }
  cl_int status = CL_SUCCESS;
  if (!is_known) {
    append(&pinned->user_queues, &queue, sizeof(cl_command_queue));
    status = pinned->user_queues.is_cut ? CL_OUT_OF_HOST_MEMORY : clRetainCommandQueue(queue);
  }
  release(&statics_lock);
  return status;
}
