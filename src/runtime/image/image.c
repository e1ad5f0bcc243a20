/* The ways in which an image gets its memory. Drivers answer a size or a format that they lack with one vague
 * status, so both are checked first. */

static const cl_mem_flags kernel_access_flags = CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY;

static const char* class_of_image(const Image* image) {
  return image->dimensions == 3 ? "Image3D" : "Image2D";
}

static cl_mem_object_type kind_of_image(const Image* image) {
  return image->dimensions == 3 ? CL_MEM_OBJECT_IMAGE3D : CL_MEM_OBJECT_IMAGE2D;
}

static void put_name_or_number(Text* text, const char* name, cl_uint number) {
  if (name != NULL) {
    put(text, name);
  } else {
    putf(text, "0x%X", (unsigned)number);
  }
}

/* "CL_RGBA of CL_FLOAT" */
static void put_image_format(Text* text, cl_image_format format) {
  put_name_or_number(text, channel_order_name(format.image_channel_order), format.image_channel_order);
  put(text, " of ");
  put_name_or_number(text, channel_type_name(format.image_channel_data_type), format.image_channel_data_type);
}

static cl_int check_image_size(const Image* image, Text* problem) {
  static const cl_device_info queries[2][3] = {
      {CL_DEVICE_IMAGE2D_MAX_WIDTH, CL_DEVICE_IMAGE2D_MAX_HEIGHT, 0},
      {CL_DEVICE_IMAGE3D_MAX_WIDTH, CL_DEVICE_IMAGE3D_MAX_HEIGHT, CL_DEVICE_IMAGE3D_MAX_DEPTH}};
  const Context* const context = image->pixels.context;
  const size_t* const sizes = image->whole.sizes;
  size_t largest[3] = {1, 1, 1};
  cl_bool has_images = CL_TRUE;
  clGetDeviceInfo(context->queue.device, CL_DEVICE_IMAGE_SUPPORT, sizeof has_images, &has_images, NULL);
  if (!has_images) {
    return fail(problem, CL_INVALID_OPERATION, class_of_image(image),
                "%s has no images. Use a Buffer, or choose another device with OPENCLKIT_DEVICE",
                device_name(context));
  }
  const size_t most_bytes = largest_allocation(context);
  size_t room = most_bytes / image->pixels.element_size;
  int fits = 1;
  for (cl_uint axis = 0; axis < image->dimensions; ++axis) {
    clGetDeviceInfo(context->queue.device, queries[image->dimensions - 2][axis], sizeof(size_t),
                    &largest[axis], NULL);
    fits = fits && sizes[axis] != 0 && sizes[axis] <= largest[axis];
    room /= fits ? sizes[axis] : 1;
  }
  if (fits && room != 0) {
    return CL_SUCCESS;
  }
  fail(problem, CL_INVALID_IMAGE_SIZE, class_of_image(image), "%s has no image of ", device_name(context));
  put_sizes_of_image(problem, image, sizes, " x ");
  putf(problem, " pixels of %zu bytes. Its images have from one pixel to ", image->pixels.element_size);
  put_sizes_of_image(problem, image, largest, " x ");
  putf(problem, ", in at most %zu bytes", most_bytes);
  return CL_INVALID_IMAGE_SIZE;
}

/* Of those that an Image2D can have. */
static void put_supported_formats(Text* text, const cl_image_format* formats, cl_uint count) {
  static const cl_channel_order orders[] = {CL_R, CL_RG, CL_RGBA};
  static const char* const channels[] = {"one channel", "two", "four"};
  for (size_t order = 0; order < COUNT_OF(orders); ++order) {
    const char* separator = "";
    putf(text, "\n  with %s:", channels[order]);
    for (cl_uint index = 0; index < count; ++index) {
      const char* const name = channel_type_name(formats[index].image_channel_data_type);
      if (formats[index].image_channel_order == orders[order] && name != NULL) {
        putf(text, "%s %s", separator, name);
        separator = ",";
      }
    }
    put(text, *separator == '\0' ? " none" : "");
  }
}

static cl_int check_image_format(const Image* image, cl_mem_flags flags, Text* problem) {
  const Context* const context = image->pixels.context;
  const cl_mem_flags access =
      (flags & kernel_access_flags) != 0 ? flags & kernel_access_flags : CL_MEM_READ_WRITE;
  cl_uint count = 0;
  cl_int status =
      clGetSupportedImageFormats(context->queue.context, access, kind_of_image(image), 0, NULL, &count);
  cl_image_format* const formats = ALLOCATE(cl_image_format, (size_t)count + 1);
  if (status == CL_SUCCESS && count != 0) {
    status = formats == NULL ? CL_OUT_OF_HOST_MEMORY
                             : clGetSupportedImageFormats(context->queue.context, access,
                                                          kind_of_image(image), count, formats, NULL);
  }
  int is_supported = 0;
  for (cl_uint index = 0; status == CL_SUCCESS && index < count; ++index) {
    if (lists_format_in_vain(context->queue.device, formats[index])) {
      formats[index].image_channel_order = 0;
    }
    is_supported |= memcmp(&formats[index], &image->format, sizeof image->format) == 0;
  }
  if (checked(problem, status, "clGetSupportedImageFormats") == CL_SUCCESS && !is_supported) {
    status = fail(problem, CL_IMAGE_FORMAT_NOT_SUPPORTED, class_of_image(image), "%s lacks the format ",
                  device_name(context));
    put_image_format(problem, image->format);
    put(problem, ". It has");
    put_supported_formats(problem, formats, count);
  }
  free(formats);
  return status;
}

/* It is waited for, since the user's own commands on the handle, in any queue, must come after it. */
static cl_int set_first_pixels(const Image* image, const HostPixels* values, Text* problem) {
  static const cl_uint zeros[4] = {0, 0, 0, 0}; /* the same colour in every format */
  Command command;
  memset(&command, 0, sizeof command);
  command.queue.handle = side_queue(image->pixels.context);
  command.needs_event = 1;
  const cl_int status =
      values != NULL ? enqueue_pixels(image, &image->whole, values, 1, &command)
                     : clEnqueueFillImage(command.queue.handle, image->pixels.handle, zeros,
                                          image->whole.origin, image->whole.sizes, 0, NULL, &command.event);
  return checked(problem, wait_and_release(status, command.event),
                 values != NULL ? "clEnqueueWriteImage" : "clEnqueueFillImage");
}

/* clCreateImage takes only some strides, and reads the gap after the last row too. */
static Text packed_pixels(const Image* image, const HostPixels* values) {
  const size_t* const sizes = image->whole.sizes;
  const size_t row = sizes[0] * image->pixels.element_size;
  const size_t row_stride = values->row_stride != 0 ? values->row_stride : row;
  const size_t slice_stride = values->slice_stride != 0 ? values->slice_stride : row_stride * sizes[1];
  Text packed = no_text;
  for (size_t z = 0; z < sizes[2]; ++z) {
    for (size_t y = 0; y < sizes[1]; ++y) {
      append(&packed, (const char*)values->data + z * slice_stride + y * row_stride, row);
    }
  }
  return packed;
}

static cl_int create_image(Image* image, cl_mem_flags flags, const HostPixels* values, int is_zeroed,
                           Text* problem) {
  const int is_copied = values != NULL && (flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_READ_ONLY)) != 0;
  cl_image_desc description;
  cl_int status = CL_SUCCESS;
  memset(&description, 0, sizeof description);
  description.image_type = kind_of_image(image);
  description.image_width = image->whole.sizes[0];
  description.image_height = image->whole.sizes[1];
  description.image_depth = image->whole.sizes[2];
  Text packed = is_copied ? packed_pixels(image, values) : no_text;
  if (packed.is_cut) {
    free_text(&packed);
    return out_of_memory(problem);
  }
  flags = is_copied ? flags | CL_MEM_COPY_HOST_PTR : flags & ~(cl_mem_flags)CL_MEM_COPY_HOST_PTR;
  image->pixels.handle = clCreateImage(image->pixels.context->queue.context, flags, &image->format,
                                       &description, packed.data, &status);
  free_text(&packed);
  if (status != CL_SUCCESS) {
    return checked(problem, status, "clCreateImage");
  }
  return is_zeroed || (values != NULL && !is_copied) ? set_first_pixels(image, values, problem) : status;
}

static cl_int make_image(Image* image, cl_mem_flags flags, const HostPixels* values, int is_zeroed,
                         Text* problem) {
  if ((flags & CL_MEM_USE_HOST_PTR) != 0) {
    return fail(
        problem, CL_INVALID_VALUE, class_of_image(image),
        "it has memory of its own, so it cannot take CL_MEM_USE_HOST_PTR. Leave the flag out, or make a "
        "cl::%s with it and share that",
        class_of_image(image));
  }
  cl_int status = check_image_size(image, problem);
  status = status == CL_SUCCESS ? check_image_format(image, flags, problem) : status;
  if (status == CL_SUCCESS && values != NULL) {
    status = check_host_pixels(image, class_of_image(image), &image->whole, values, problem);
  }
  status = status == CL_SUCCESS ? create_image(image, flags, values, is_zeroed, problem) : status;
  image->pixels.count = pixels_in(&image->whole);
  return complete_buffer(&image->pixels, status, problem);
}

/* Its channels may be in any order, such as CL_BGRA. */
static cl_int share_image(Image* image, cl_mem memory, Text* problem) {
  static const cl_image_info size_queries[3] = {CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH};
  const char* const name = class_of_image(image);
  cl_mem_object_type kind = 0;
  cl_context owner = NULL;
  cl_image_format format = {0, 0};
  size_t pixel_size = 0;
  if (memory != NULL) {
    clGetMemObjectInfo(memory, CL_MEM_TYPE, sizeof kind, &kind, NULL);
    clGetMemObjectInfo(memory, CL_MEM_CONTEXT, sizeof(cl_context), &owner, NULL);
  }
  if (kind != kind_of_image(image)) {
    return fail(problem, CL_INVALID_MEM_OBJECT, name, "what it was given is no image of %u dimensions",
                (unsigned)image->dimensions);
  }
  if (owner != image->pixels.context->queue.context) {
    return fail(problem, CL_INVALID_CONTEXT, name, "the image was made in another context");
  }
  clGetImageInfo(memory, CL_IMAGE_FORMAT, sizeof format, &format, NULL);
  clGetImageInfo(memory, CL_IMAGE_ELEMENT_SIZE, sizeof pixel_size, &pixel_size, NULL);
  if (format.image_channel_data_type != image->format.image_channel_data_type ||
      pixel_size != image->pixels.element_size) {
    fail(problem, CL_IMAGE_FORMAT_MISMATCH, name, "the image is ");
    put_image_format(problem, format);
    put(problem, ", and this type of pixel is ");
    put_image_format(problem, image->format);
    return CL_IMAGE_FORMAT_MISMATCH;
  }
  image->whole.sizes[2] = 1;
  for (cl_uint axis = 0; axis < image->dimensions; ++axis) {
    clGetImageInfo(memory, size_queries[axis], sizeof(size_t), &image->whole.sizes[axis], NULL);
  }
  clRetainMemObject(memory);
  image->format = format;
  image->pixels.handle = memory;
  image->pixels.count = pixels_in(&image->whole);
  return complete_buffer(&image->pixels, CL_SUCCESS, problem);
}
