/* An image's commands: read, write, fill and copy. They are ordered as those of a buffer that holds its
 * pixels row after row. */

typedef openclkit_detail_image Image;
typedef openclkit_detail_region Region;
typedef openclkit_detail_host_pixels HostPixels;

enum { most_fill_band_bytes = 8 << 20 };

/* "640 x 480" */
static void put_sizes_of_image(Text* text, const Image* image, const size_t* sizes, const char* between) {
  putf(text, "%zu%s%zu", sizes[0], between, sizes[1]);
  if (image->dimensions == 3) {
    putf(text, "%s%zu", between, sizes[2]);
  }
}

static size_t pixels_in(const Region* region) {
  return region->sizes[0] * region->sizes[1] * region->sizes[2];
}

static cl_int check_region(const Image* image, const char* call, const Region* region, Text* problem) {
  if (image->pixels.context == NULL) {
    return fail(problem, CL_INVALID_MEM_OBJECT, call,
                "the image has no context: it was made with none, or moved from");
  }
  for (int axis = 0; axis < 3; ++axis) {
    const size_t size = image->whole.sizes[axis];
    if (region->origin[axis] > size || region->sizes[axis] > size - region->origin[axis]) {
      fail(problem, CL_INVALID_VALUE, call, "%s", "");
      put_sizes_of_image(problem, image, region->sizes, " x ");
      put(problem, " pixels at ");
      put_sizes_of_image(problem, image, region->origin, ", ");
      put(problem, " do not lie within an image of ");
      put_sizes_of_image(problem, image, image->whole.sizes, " x ");
      return CL_INVALID_VALUE;
    }
  }
  return CL_SUCCESS;
}

static cl_int refuse_count(const Image* image, const char* call, const Region* region, size_t count,
                           size_t element_size, Text* problem) {
  fail(problem, CL_INVALID_VALUE, call, "%s", "");
  put_sizes_of_image(problem, image, region->sizes, " x ");
  putf(problem, " pixels take %zu elements, not %zu",
       pixels_in(region) * (image->pixels.element_size / element_size), count);
  return CL_INVALID_VALUE;
}

static cl_int check_host_pixels(const Image* image, const char* call, const Region* region,
                                const HostPixels* host, Text* problem) {
  const size_t row = region->sizes[0] * image->pixels.element_size;
  const size_t row_stride = host->row_stride != 0 ? host->row_stride : row;
  if (host->count != OPENCLKIT_DETAIL_UNCOUNTED &&
      host->count * host->element_size != pixels_in(region) * image->pixels.element_size) {
    return refuse_count(image, call, region, host->count, host->element_size, problem);
  }
  if (pixels_in(region) == 0) {
    return CL_SUCCESS;
  }
  if (host->data == NULL) {
    return fail(problem, CL_INVALID_VALUE, call, "the pointer to the pixels is null");
  }
  if (row_stride < row) {
    return fail(problem, CL_INVALID_VALUE, call,
                "a row of %zu pixels takes %zu bytes, more than the stride of %zu. A stride counts bytes",
                region->sizes[0], row, row_stride);
  }
  if (host->slice_stride != 0 && host->slice_stride / row_stride < region->sizes[1]) {
    return fail(problem, CL_INVALID_VALUE, call,
                "a slice has %zu rows of %zu bytes, more than the stride of %zu. A stride counts bytes",
                region->sizes[1], row_stride, host->slice_stride);
  }
  return CL_SUCCESS;
}

/* From the region's first pixel to its last. It has some. */
static Access access_to_region(const Image* image, const Region* region, int writes) {
  size_t first = 0;
  size_t span = 0;
  for (int axis = 2; axis >= 0; --axis) {
    first = first * image->whole.sizes[axis] + region->origin[axis];
    span = span * image->whole.sizes[axis] + region->sizes[axis] - 1;
  }
  return access_to(&image->pixels, first, span + 1, writes);
}

static cl_int enqueue_pixels(const Image* image, const Region* region, const HostPixels* host, int to_device,
                             Command* command) {
  const size_t slice_stride = image->dimensions == 3 ? host->slice_stride : 0;
  return to_device
             ? clEnqueueWriteImage(command->queue.handle, image->pixels.handle, CL_FALSE, region->origin,
                                   region->sizes, host->row_stride, slice_stride, host->data,
                                   command->wait_count, command->wait_list, event_place(command))
             : clEnqueueReadImage(command->queue.handle, image->pixels.handle, CL_FALSE, region->origin,
                                  region->sizes, host->row_stride, slice_stride, host->data,
                                  command->wait_count, command->wait_list, event_place(command));
}

static cl_int move_pixels(const char* name, const Image* image, const Region* region, const HostPixels* host,
                          int to_device, const openclkit_detail_schedule* schedule, Text* problem) {
  cl_int status = check_region(image, name, region, problem);
  status = status == CL_SUCCESS ? check_host_pixels(image, name, region, host, problem) : status;
  if (status != CL_SUCCESS || pixels_in(region) == 0) {
    return status;
  }
  Transfer transfer =
      transfer_of(name, &image->pixels, access_to_region(image, region, to_device), schedule, problem);
  status = begin_transfer(&transfer, kind_of_use(schedule));
  transfer.command.needs_event |= schedule == NULL;
  if (status == CL_SUCCESS && schedule != NULL) {
    status = note_pinned_use((char*)host->data, transfer.command.queue.handle);
  }
  status = status == CL_SUCCESS ? enqueue_pixels(image, region, host, to_device, &transfer.command) : status;
  return end_transfer(&transfer, status, to_device ? "clEnqueueWriteImage" : "clEnqueueReadImage");
}

static cl_int read_image(const Image* image, const Region* region, const HostPixels* host,
                         const openclkit_detail_schedule* schedule, Text* problem) {
  return move_pixels("Reading an image", image, region, host, 0, schedule, problem);
}

static cl_int write_image(const Image* image, const Region* region, const HostPixels* host,
                          const openclkit_detail_schedule* schedule, Text* problem) {
  return move_pixels("Writing an image", image, region, host, 1, schedule, problem);
}

static cl_int copy_image(const Image* image, const size_t* origin, const Image* source, const Region* region,
                         Text* problem) {
  Region place = *region;
  memcpy(place.origin, origin, sizeof place.origin);
  cl_int status = check_region(source, "Copying from an image", region, problem);
  status = status == CL_SUCCESS ? check_region(image, "Copying to an image", &place, problem) : status;
  if (status != CL_SUCCESS || pixels_in(region) == 0) {
    return status;
  }
  Transfer transfer =
      transfer_of("Copying an image", &image->pixels, access_to_region(image, &place, 1), NULL, problem);
  Command* const command = &transfer.command;
  int overlaps = image->pixels.handle == source->pixels.handle; /* not every driver notices */
  for (int axis = 0; axis < 3; ++axis) {
    overlaps = overlaps && origin[axis] < region->origin[axis] + region->sizes[axis] &&
               region->origin[axis] < origin[axis] + region->sizes[axis];
  }
  status = overlaps
               ? fail(problem, CL_MEM_COPY_OVERLAP, transfer.name, "the two regions of one image overlap")
               : begin_copy(&transfer, &source->pixels, access_to_region(source, region, 0));
  if (status == CL_SUCCESS) {
    status =
        clEnqueueCopyImage(command->queue.handle, source->pixels.handle, image->pixels.handle, region->origin,
                           origin, region->sizes, command->wait_count, command->wait_list, &command->event);
  }
  return end_transfer(&transfer, status, "clEnqueueCopyImage");
}

static cl_int copy_pixels(const Image* image, const Region* region, const Buffer* buffer, int to_image,
                          Text* problem) {
  const char* const name = to_image ? "Copying a Buffer to an image" : "Copying an image to a Buffer";
  cl_int status = check_region(image, name, region, problem);
  if (status != CL_SUCCESS || pixels_in(region) == 0) {
    return status;
  }
  /* A Buffer that has no context has no size of an element either. */
  const size_t size = buffer->element_size != 0 ? buffer->element_size : image->pixels.element_size;
  const size_t count = pixels_in(region) * (image->pixels.element_size / size);
  if (buffer->count < count) {
    return refuse_count(image, name, region, buffer->count, size, problem);
  }
  Transfer transfer =
      transfer_of(name, &image->pixels, access_to_region(image, region, to_image), NULL, problem);
  Command* const command = &transfer.command;
  status = begin_copy(&transfer, buffer, access_to(buffer, 0, count, !to_image));
  if (status == CL_SUCCESS) {
    status = to_image ? clEnqueueCopyBufferToImage(command->queue.handle, buffer->handle,
                                                   image->pixels.handle, 0, region->origin, region->sizes,
                                                   command->wait_count, command->wait_list, &command->event)
                      : clEnqueueCopyImageToBuffer(command->queue.handle, image->pixels.handle,
                                                   buffer->handle, region->origin, region->sizes, 0,
                                                   command->wait_count, command->wait_list, &command->event);
  }
  return end_transfer(&transfer, status,
                      to_image ? "clEnqueueCopyBufferToImage" : "clEnqueueCopyImageToBuffer");
}

/* clEnqueueFillImage takes a colour, which a driver may round, and cannot say -128 in a CL_SNORM_INT8. So the
   pixel's very bytes are copied from a buffer, in bands of rows or of slices. */
static cl_int enqueue_bands(const Image* image, const Region* region, const void* value, Command* command) {
  const size_t size = image->pixels.element_size;
  const size_t rows = (most_fill_band_bytes - 1) / (region->sizes[0] * size) + 1;
  const size_t steps[3] = {region->sizes[0], least(rows, region->sizes[1]),
                           least((rows - 1) / region->sizes[1] + 1, region->sizes[2])};
  const size_t bytes = steps[0] * steps[1] * steps[2] * size;
  cl_command_queue queue = command->queue.handle;
  cl_int status = CL_SUCCESS;
  cl_mem band = clCreateBuffer(command->queue.context, CL_MEM_READ_WRITE, bytes, NULL, &status);
  if (status != CL_SUCCESS) {
    return status;
  }
  status =
      clEnqueueFillBuffer(queue, band, value, size, 0, bytes, command->wait_count, command->wait_list, NULL);
  status = status == CL_SUCCESS ? keep_order(&command->queue) : status;
  for (size_t z = 0; z < region->sizes[2]; z += steps[2]) {
    for (size_t y = 0; status == CL_SUCCESS && y < region->sizes[1]; y += steps[1]) {
      const Region part = {
          {region->origin[0], region->origin[1] + y, region->origin[2] + z},
          {steps[0], least(steps[1], region->sizes[1] - y), least(steps[2], region->sizes[2] - z)}};
      status = clEnqueueCopyBufferToImage(queue, band, image->pixels.handle, 0, part.origin, part.sizes, 0,
                                          NULL, NULL);
    }
  }
  clReleaseMemObject(band);
  return status == CL_SUCCESS ? clEnqueueMarkerWithWaitList(queue, 0, NULL, &command->event) : status;
}

static cl_int fill_image(const Image* image, const Region* region, const void* value, Text* problem) {
  const char* const name = "Filling an image";
  cl_int status = check_region(image, name, region, problem);
  if (status != CL_SUCCESS || pixels_in(region) == 0) {
    return status;
  }
  Transfer transfer = transfer_of(name, &image->pixels, access_to_region(image, region, 1), NULL, problem);
  status = begin_transfer(&transfer, finished_use);
  status = status == CL_SUCCESS ? enqueue_bands(image, region, value, &transfer.command) : status;
  return end_transfer(&transfer, status, name);
}
