/* Lists the usable devices of all platforms, and ranks them as a person would. */

/* PoCL crashes, or has no device, if a thread asks for its devices while another one's call is starting it.
 */
static Lock listing_lock = UNLOCKED;

static void put_device_name(Text* text, cl_device_id device) {
  PUT_INFO(text, clGetDeviceInfo, device, CL_DEVICE_NAME);
}

/* Returns 0 for a device that does not answer or cannot be used. */
static int query_device(openclkit_device* device) {
  cl_device_type type = 0;
  cl_bool available = CL_FALSE;
  clGetDeviceInfo(device->id, CL_DEVICE_TYPE, sizeof type, &type, NULL);
  clGetDeviceInfo(device->id, CL_DEVICE_AVAILABLE, sizeof available, &available, NULL);
  if (type == 0 || !available) {
    return 0;
  }
  clGetDeviceInfo(device->id, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof(cl_uint), &device->compute_units, NULL);
  clGetDeviceInfo(device->id, CL_DEVICE_NAME, sizeof device->name - 1, device->name, NULL);
  clGetPlatformInfo(device->platform, CL_PLATFORM_NAME, sizeof device->platform_name - 1,
                    device->platform_name, NULL);
  device->kind = kind_of_device(clGetDeviceInfo, device->id, device->name, device->platform_name);
  return 1;
}

static cl_int add_platform(openclkit_device_list* list, cl_platform_id platform, cl_uint platform_index) {
  cl_uint count = 0;
  if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, NULL, &count) != CL_SUCCESS || count == 0) {
    return CL_SUCCESS;
  }
  void* const grown = realloc(list->devices, (list->count + count) * sizeof(openclkit_device));
  if (grown == NULL) {
    return CL_OUT_OF_HOST_MEMORY;
  }
  list->devices = (openclkit_device*)grown;
  cl_device_id* const ids = ALLOCATE(cl_device_id, count);
  if (ids == NULL) {
    return CL_OUT_OF_HOST_MEMORY;
  }
  if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, ids, NULL) == CL_SUCCESS) {
    for (cl_uint index = 0; index < count; ++index) {
      openclkit_device* const device = &list->devices[list->count];
      memset(device, 0, sizeof *device);
      device->platform = platform;
      device->id = ids[index];
      device->platform_index = platform_index;
      device->device_index = index;
      list->count += query_device(device) ? 1 : 0;
    }
  }
  free(ids);
  return CL_SUCCESS;
}

static cl_int add_platforms(openclkit_device_list* list) {
  const cl_int platform_not_found = -1001;
  cl_int status = clGetPlatformIDs(0, NULL, &list->platform_count);
  if (status != CL_SUCCESS || list->platform_count == 0) {
    return status != CL_SUCCESS ? status : platform_not_found;
  }
  cl_platform_id* const platforms = ALLOCATE(cl_platform_id, list->platform_count);
  status =
      platforms != NULL ? clGetPlatformIDs(list->platform_count, platforms, NULL) : CL_OUT_OF_HOST_MEMORY;
  for (cl_uint index = 0; status == CL_SUCCESS && index < list->platform_count; ++index) {
    status = add_platform(list, platforms[index], index);
  }
  free(platforms);
  return status;
}

static cl_int list_devices(openclkit_device_list* list) {
  memset(list, 0, sizeof *list);
  acquire(&listing_lock);
  const cl_int status = add_platforms(list);
  release(&listing_lock);
  return status;
}

static void free_devices(openclkit_device_list* list) {
  free(list->devices);
  memset(list, 0, sizeof *list);
}

static openclkit_detail_drawback drawback_for_builds(cl_device_id id) {
  cl_bool has_compiler = CL_TRUE;
  char version[256] = {0}; /* the specification fixes how it begins: "OpenCL 1.2 " */
  clGetDeviceInfo(id, CL_DEVICE_COMPILER_AVAILABLE, sizeof has_compiler, &has_compiler, NULL);
  if (!has_compiler) {
    return OPENCLKIT_DETAIL_NO_COMPILER;
  }
  clGetDeviceInfo(id, CL_DEVICE_VERSION, sizeof version - 1, version, NULL);
  const int is_old = starts_with(version, "OpenCL ") && version[8] == '.' &&
                     (version[7] - '0') * 100 + (version[9] - '0') * 10 < CL_TARGET_OPENCL_VERSION;
  return is_old ? OPENCLKIT_DETAIL_TOO_OLD : OPENCLKIT_DETAIL_NO_DRAWBACK;
}

static int has_general_driver(const openclkit_device* device) {
  return (quirks_of_platform(device->platform_name) & quirk_serves_any_maker) != 0;
}

static cl_uint maker_of(const openclkit_device* device) {
  return maker_of_device(device->id, device->name, device->platform_name);
}

static int bus_of(const openclkit_device* device) {
  Text extensions = no_text;
  PUT_INFO(&extensions, clGetDeviceInfo, device->id, CL_DEVICE_EXTENSIONS);
  const int bus = bus_of_device(device->id, chars(&extensions));
  free_text(&extensions);
  return bus;
}

/* Compute units and shared memory prove nothing: ROCm and Mesa report both differently for one card. */
static int may_be_one_card(const openclkit_device* left, const openclkit_device* right) {
  const cl_uint left_maker = maker_of(left);
  const cl_uint right_maker = maker_of(right);
  if (left_maker != 0 && right_maker != 0 && left_maker != right_maker) {
    return 0;
  }
  const int left_bus = bus_of(left);
  const int right_bus = bus_of(right);
  return left_bus < 0 || right_bus < 0 || left_bus == right_bus;
}

static openclkit_detail_drawback drawback_of(const openclkit_device* device,
                                             const openclkit_device_list* all) {
  const openclkit_detail_drawback drawback = drawback_for_builds(device->id);
  if (drawback != OPENCLKIT_DETAIL_NO_DRAWBACK || !openclkit_detail_is_gpu(device->kind) ||
      !has_general_driver(device)) {
    return drawback;
  }
  for (size_t index = 0; index < all->count; ++index) {
    const openclkit_device* const other = &all->devices[index];
    if (openclkit_detail_is_gpu(other->kind) && !has_general_driver(other) &&
        drawback_for_builds(other->id) == OPENCLKIT_DETAIL_NO_DRAWBACK && may_be_one_card(device, other)) {
      return OPENCLKIT_DETAIL_SECOND_DRIVER;
    }
  }
  return OPENCLKIT_DETAIL_NO_DRAWBACK;
}

/* Higher is better. Kinds are two apart, which leaves a second driver's GPU a place below all other GPUs. */
static int rank_of(const openclkit_device* device) {
  const int rank_of_kind = 2 * (int)device->kind;
  const int below_every_kind = 2 * ((int)OPENCLKIT_DISCRETE_GPU + 1);
  switch (device->detail_drawback) {
    case OPENCLKIT_DETAIL_SECOND_DRIVER:
      return 2 * (int)OPENCLKIT_INTEGRATED_GPU - 1;
    case OPENCLKIT_DETAIL_TOO_OLD:
      return rank_of_kind - below_every_kind;
    case OPENCLKIT_DETAIL_NO_COMPILER:
      return rank_of_kind - 2 * below_every_kind;
    default:
      return rank_of_kind;
  }
}

/* Compute units in a measure that holds across makers. */
static cl_uint cores_of(const openclkit_device* device) {
  if (!openclkit_detail_is_gpu(device->kind) || has_general_driver(device) ||
      maker_of(device) != maker_intel) {
    return device->compute_units;
  }
  Text extensions = no_text;
  PUT_INFO(&extensions, clGetDeviceInfo, device->id, CL_DEVICE_EXTENSIONS);
  const cl_uint cores = device->compute_units / units_in_intel_core(device->id, chars(&extensions));
  free_text(&extensions);
  return cores;
}

static int best_first(const void* left_device, const void* right_device) {
  const openclkit_device* const left = (const openclkit_device*)left_device;
  const openclkit_device* const right = (const openclkit_device*)right_device;
  if (left->detail_rank != right->detail_rank) {
    return left->detail_rank > right->detail_rank ? -1 : 1;
  }
  if (left->detail_cores != right->detail_cores) {
    return left->detail_cores > right->detail_cores ? -1 : 1;
  }
  if (left->platform_index != right->platform_index) {
    return left->platform_index < right->platform_index ? -1 : 1;
  }
  return (int)left->device_index - (int)right->device_index;
}

static void set_ranks(openclkit_device_list* all) {
  for (size_t index = 0; index < all->count; ++index) {
    openclkit_device* const device = &all->devices[index];
    device->detail_drawback = drawback_of(device, all);
    device->detail_rank = rank_of(device);
    device->detail_cores = cores_of(device);
  }
}
