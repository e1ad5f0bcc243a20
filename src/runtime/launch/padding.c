/* A driver that lost the mark would let the extra items of a padded launch overrun buffers. So one that we
 * have not tested must first pass a trial, once for each program. */

enum { trial_width = 13, trial_height = 3, trial_cells = 16 * 4 };

static cl_int launch_trial(cl_command_queue queue, cl_kernel kernel, cl_mem memory, cl_uint* cells) {
  Range range = {{2, {trial_width, trial_height, 1}}, {2, {4, 2, 1}}, {0, {0, 0, 0}}, 0};
  pad(&range, 0);
  cl_int status = clSetKernelArg(kernel, 0, sizeof(cl_mem), &memory);
  if (status == CL_SUCCESS) {
    status = clEnqueueNDRangeKernel(queue, kernel, 3, range.offset.sizes, range.global.sizes,
                                    range.local.sizes, 0, NULL, NULL);
  }
  return status == CL_SUCCESS ? clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, trial_cells * sizeof(cl_uint),
                                                    cells, 0, NULL, NULL)
                              : status;
}

static int passes_trial(const Build* build, cl_kernel kernel) {
  cl_context context = build->program->queue.context;
  cl_uint cells[trial_cells] = {0};
  cl_mem memory = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof cells, cells, NULL);
  /* The user's queue may be waiting for an event that the user has yet to set. */
  cl_command_queue queue = clCreateCommandQueue(context, build->device, 0, NULL);
  int passes = memory != NULL && queue != NULL && launch_trial(queue, kernel, memory, cells) == CL_SUCCESS;
  for (cl_uint cell = 0; cell < trial_cells; ++cell) {
    const int is_real = cell % 16 < trial_width && cell / 16 < trial_height;
    passes = passes && cells[cell] == (is_real ? 200U + trial_width * trial_height : 0U);
  }
  if (queue != NULL) {
    clReleaseCommandQueue(queue);
  }
  if (memory != NULL) {
    clReleaseMemObject(memory);
  }
  return passes;
}

static int driver_keeps_mark(const Build* build) {
  if (build->is_from_spirv && has_quirk(build->device, quirk_assumes_small_offsets)) {
    return 0; /* a module is compiled for the usual mark */
  }
  if (has_quirk(build->device, quirk_keeps_mark)) {
    return 1;
  }
  Text text = no_text;
  Compiled compiled = {NULL, no_text};
  cl_kernel kernel = NULL;
  put(&text, OPENCLKIT_DETAIL_ROUNDING
      "kernel void openclkit_trial(global uint* openclkit_cells) {" OPENCLKIT_DETAIL_GUARD
      "\n"
      "  openclkit_cells[(get_global_id(1) * 16 + get_global_id(0)) % 64] =\n"
      "      100 * get_work_dim() + get_global_size(0) * get_global_size(1) + get_global_id(2);\n}\n");
  if (compile_bytes(build, &text, NULL, 1, &compiled, NULL) == CL_SUCCESS) {
    kernel = clCreateKernel(compiled.handle, "openclkit_trial", NULL);
  }
  const int passes = kernel != NULL && passes_trial(build, kernel);
  if (kernel != NULL) {
    clReleaseKernel(kernel);
  }
  free_compiled(&compiled);
  free_text(&text);
  return passes;
}

/* Gives a range that has no local size its groups and its padding, if the kernel can have them. */
static void fit_range(Build* build, Launchable* launchable, Range* range) {
  if (range->local.dimensions != 0 || is_empty_range(range) ||
      !replace_drivers_choice(launchable, range, build->loses_mark)) {
    return;
  }
  if (!build->has_tried_padding) {
    build->has_tried_padding = 1;
    build->loses_mark = !driver_keeps_mark(build);
  }
  if (build->loses_mark) {
    range->local.dimensions = 0;
    replace_drivers_choice(launchable, range, 1);
  } else {
    pad(range, launchable->has_small_offsets);
  }
}
