/* Finds the devices that the user wants, and opens the best of them. */

static int device_matches(const openclkit_device* device, const char* wanted) {
  char folded[256];
  fold_name(wanted, folded, sizeof folded);
  if (strcmp(folded, "gpu") == 0) {
    return openclkit_detail_is_gpu(device->kind);
  }
  if (strcmp(folded, "cpu") == 0) {
    return device->kind == OPENCLKIT_CPU || device->kind == OPENCLKIT_SIMULATOR;
  }
  if (strcmp(folded, "accelerator") == 0) {
    return device->kind == OPENCLKIT_ACCELERATOR;
  }
  if (strchr(folded, ':') != NULL && folded[strspn(folded, "0123456789:")] == '\0') {
    char indices[32];
    snprintf(indices, sizeof indices, "%u:%u", device->platform_index, device->device_index);
    return strcmp(folded, indices) == 0;
  }
  return name_holds(device->name, folded) || name_holds(device->platform_name, folded);
}

static void explain_no_match(const openclkit_device_list* list, const char* setting, const char* wanted,
                             Text* problem) {
  if (list->count == 0) {
    putf(
        problem,
        "clGetDeviceIDs found no usable device on %u OpenCL platform(s) (CL_DEVICE_NOT_FOUND): the installed "
        "drivers are for other hardware. " OPENCLKIT_DETAIL_INSTALL_A_DRIVER
        ". `openclkit doctor` says what this machine lacks.",
        list->platform_count);
    return;
  }
  putf(problem,
       "No OpenCL device matches %s\"%s\" (CL_DEVICE_NOT_FOUND). Give gpu, cpu, accelerator, or the indices "
       "or "
       "part of the name of one of these:",
       setting, wanted);
  for (size_t index = 0; index < list->count; ++index) {
    const openclkit_device* const device = &list->devices[index];
    putf(problem, "\n  %u:%u  %s (%s, %s)", device->platform_index, device->device_index, device->name,
         openclkit_device_kind_name(device->kind), device->platform_name);
  }
}

static cl_int explain_no_platform(cl_int status, Text* problem) {
#ifdef OPENCLKIT_DYNAMIC
  if (openclkit_dynamic_error() != NULL) {
    return fail(problem, status, "clGetPlatformIDs", "%s", openclkit_dynamic_error());
  }
#endif
  return fail(problem, status, "clGetPlatformIDs", "%s.", openclkit_status_cause(status));
}

static cl_int rank_devices(const char* wanted, openclkit_device_list* list, Text* problem) {
  const cl_int status = list_devices(list);
  if (status != CL_SUCCESS) {
    return explain_no_platform(status, problem);
  }
  Text variable = no_text;
  const char* const setting = wanted != NULL ? "" : "OPENCLKIT_DEVICE=";
  if (wanted == NULL) {
    put_variable(&variable, "OPENCLKIT_DEVICE");
    wanted = chars(&variable);
  }
  set_ranks(list);
  size_t matches = 0;
  for (size_t index = 0; index < list->count; ++index) {
    if (device_matches(&list->devices[index], wanted)) {
      list->devices[matches++] = list->devices[index];
    }
  }
  if (matches == 0) {
    explain_no_match(list, setting, wanted, problem);
  } else {
    qsort(list->devices, matches, sizeof(openclkit_device), best_first);
  }
  list->count = matches;
  free_text(&variable);
  return matches != 0 ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

static void close_device(openclkit_opened_device* opened) {
  if (opened->queue != NULL) {
    clReleaseCommandQueue(opened->queue);
  }
  if (opened->context != NULL) {
    clReleaseContext(opened->context);
  }
  memset(opened, 0, sizeof *opened);
}

/* Makes the queue, and the context unless `opened` has one. Closes it on failure. */
static cl_int complete_device(openclkit_opened_device* opened, cl_platform_id platform,
                              cl_command_queue_properties properties, Text* problem) {
  const cl_context_properties on_platform[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)platform, 0};
  const char* call = "clCreateContext for ";
  cl_int status = CL_SUCCESS;
  if (opened->context == NULL) {
    acquire(&listing_lock);
    opened->context = clCreateContext(on_platform, 1, &opened->id, NULL, NULL, &status);
    release(&listing_lock);
  }
  if (status == CL_SUCCESS) {
    call = "clCreateCommandQueue for ";
    opened->queue = clCreateCommandQueue(opened->context, opened->id, properties, &status);
  }
  if (status != CL_SUCCESS) {
    put(problem, call);
    put_device_name(problem, opened->id);
    checked(problem, status, "");
    close_device(opened);
  }
  return status;
}

/* If none opens, the best one's problem is given. */
static cl_int open_device(const char* wanted, cl_command_queue_properties properties,
                          openclkit_opened_device* opened, Text* problem) {
  openclkit_device_list list;
  Text later_problems = no_text;
  memset(opened, 0, sizeof *opened);
  cl_int status = rank_devices(wanted, &list, problem);
  for (size_t index = 0; index < list.count && opened->id == NULL; ++index) {
    const openclkit_device* const device = &list.devices[index];
    opened->id = device->id;
    const cl_int its_status =
        complete_device(opened, device->platform, properties, index == 0 ? problem : &later_problems);
    if (its_status == CL_SUCCESS && index != 0) {
      fprintf(stderr, "OpenCLKit: using %s, because %s. `openclkit doctor` says more.\n", device->name,
              chars(problem));
      free_text(problem);
    }
    status = index == 0 || its_status == CL_SUCCESS ? its_status : status;
  }
  free_text(&later_problems);
  free_devices(&list);
  return status;
}
