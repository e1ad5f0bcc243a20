/* What a kernel may be launched with on one device. Drivers answer a bad launch with one of a few codes, and
 * not the same ones, or do not survive it, so the cause is found from the limits. A check that fails writes
 * `cause`. */

typedef openclkit_detail_extent Extent;

/* Asked of the driver once. */
typedef struct Limits {
  cl_device_id device;
  int is_cpu;
  cl_uint compute_units;
  size_t largest_group;
  size_t widest_group[3];
  size_t required_group[3]; /* reqd_work_group_size, or zeros */
  cl_ulong own_local_bytes;
  cl_ulong device_local_bytes;
} Limits;

/* Call it before any of the kernel's arguments is set. */
static cl_int query_limits(Limits* limits, cl_kernel kernel, cl_device_id device) {
  size_t widest[16] = {1, 1, 1}; /* a device may have more than three dimensions */
  cl_device_type type = 0;
  limits->device = device;
  cl_int status = own_local_bytes(kernel, device, &limits->own_local_bytes);
  if (status == CL_SUCCESS) {
    status = clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                                      sizeof limits->required_group, limits->required_group, NULL);
  }
  if (status == CL_SUCCESS) {
    status = clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof(size_t),
                                      &limits->largest_group, NULL);
  }
  if (status == CL_SUCCESS) {
    status = clGetDeviceInfo(device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof(cl_ulong), &limits->device_local_bytes,
                             NULL);
  }
  if (status == CL_SUCCESS) {
    status = clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, sizeof widest, widest, NULL);
    memcpy(limits->widest_group, widest, sizeof limits->widest_group);
  }
  clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof type, &type, NULL);
  clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof(cl_uint), &limits->compute_units, NULL);
  limits->is_cpu = (type & CL_DEVICE_TYPE_CPU) != 0;
  return status;
}

static double items_in(const Extent* extent) {
  double items = 1;
  for (cl_uint dimension = 0; dimension < extent->dimensions; ++dimension) {
    items *= (double)extent->sizes[dimension];
  }
  return items;
}

/* "before 16 x 16" */
static void put_sizes(Text* text, const char* before, const size_t* sizes, cl_uint dimensions) {
  put(text, before);
  for (cl_uint dimension = 0; dimension < dimensions && dimension < 3; ++dimension) {
    putf(text, "%s%zu", dimension != 0 ? " x " : "", sizes[dimension]);
  }
}

/* `argument_bytes` is the sum of the `local` arguments. Check it before clSetKernelArg sees a huge one. */
static cl_int check_local_memory(const Limits* limits, cl_ulong argument_bytes, Text* cause) {
  const cl_ulong own = limits->own_local_bytes;
  const cl_ulong needed = own <= CL_ULONG_MAX - argument_bytes ? own + argument_bytes : CL_ULONG_MAX;
  if (needed <= limits->device_local_bytes) {
    return CL_SUCCESS;
  }
  putf(cause, "it needs %llu bytes of local memory, and ", (unsigned long long)needed);
  put_device_name(cause, limits->device);
  putf(cause, " has %llu; use fewer elements or a smaller work-group",
       (unsigned long long)limits->device_local_bytes);
  return CL_OUT_OF_RESOURCES;
}

static cl_int check_dimensions(const Extent* global, const Extent* other, const char* what, Text* cause) {
  if (other->dimensions == 0 || other->dimensions == global->dimensions) {
    return CL_SUCCESS;
  }
  put_sizes(cause, "the global size ", global->sizes, global->dimensions);
  put_sizes(cause, what, other->sizes, other->dimensions);
  put(cause, " differ in their number of dimensions");
  return CL_INVALID_WORK_DIMENSION;
}

/* What must not reach a driver: some refuse a zero, some choose a size, and some divide by it. */
static cl_int check_group(const Limits* limits, const Extent* local, Text* cause) {
  const size_t* const required = limits->required_group;
  for (cl_uint dimension = 0; dimension < 3; ++dimension) {
    const size_t items = dimension < local->dimensions ? local->sizes[dimension] : 1;
    if (items == 0) {
      put_sizes(cause, "the local size ", local->sizes, local->dimensions);
      put(cause, " has no work-items");
      return CL_INVALID_WORK_GROUP_SIZE;
    }
    if (required[0] != 0 && required[dimension] != items) {
      const cl_uint needed = required[2] > 1 ? 3 : required[1] > 1 ? 2 : 1;
      put_sizes(cause, "the kernel requires a work-group of ", required, 3);
      put(cause, needed <= local->dimensions ? "; give that or no local size"
                 : needed == 2               ? "; give it a global size of two dimensions"
                                             : "; give it a global size of three dimensions");
      return CL_INVALID_WORK_GROUP_SIZE;
    }
  }
  return CL_SUCCESS;
}

/* A driver may state 256 for a kernel that runs 1024, so the device's limit is named if it is passed. */
static void explain_large_group(const Limits* limits, const Extent* local, Text* cause) {
  size_t most = 0;
  clGetDeviceInfo(limits->device, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof most, &most, NULL);
  const int is_past_device = most > limits->largest_group && items_in(local) > (double)most;
  put_sizes(cause, "a work-group of ", local->sizes, local->dimensions);
  putf(cause, " is too large: %s %zu work-items on ",
       is_past_device ? "no kernel can have more than" : "this kernel allows",
       is_past_device ? most : limits->largest_group);
  put_device_name(cause, limits->device);
  put(cause, limits->required_group[0] != 0 ? "; lower its reqd_work_group_size" : "");
}

/* For after a driver's refusal, since some run groups past the limits that they state. */
static void explain_group(const Limits* limits, const Extent* global, const Extent* local, Text* cause) {
  const int is_required = limits->required_group[0] != 0;
  int is_too_wide = 0;
  int divides = 1;
  for (cl_uint dimension = 0; dimension < local->dimensions; ++dimension) {
    is_too_wide |= local->sizes[dimension] > limits->widest_group[dimension];
    divides &= global->sizes[dimension] % local->sizes[dimension] == 0;
  }
  if (!divides) {
    put_sizes(cause, is_required ? "the kernel's required work-group size " : "the local size ", local->sizes,
              local->dimensions);
    put_sizes(cause, " does not divide the global size ", global->sizes, global->dimensions);
    put(cause, "; round the global size up (Range::rounded_up does) and test the index in the kernel");
    put(cause, is_required ? "" : ", or give no local size");
  } else if (items_in(local) > (double)limits->largest_group) {
    explain_large_group(limits, local, cause);
  } else if (is_too_wide) {
    put_sizes(cause, "a work-group of ", local->sizes, local->dimensions);
    put_sizes(cause, " is past the ", limits->widest_group, 3);
    put(cause, " that ");
    put_device_name(cause, limits->device);
    put(cause, " allows in each dimension");
  }
}
