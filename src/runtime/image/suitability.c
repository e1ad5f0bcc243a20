/* Whether an image suits a kernel's parameter. Drivers seldom check its access, and never its pixels: a
 * function for another kind of pixel gives garbage. */

/* All bits for a type of an extension. */
static unsigned kind_of_pixels(cl_channel_type type) {
  if (type >= CL_SIGNED_INT8 && type <= CL_UNSIGNED_INT32) {
    return type <= CL_SIGNED_INT32 ? OPENCLKIT_DETAIL_SIGNED_PIXELS : OPENCLKIT_DETAIL_UNSIGNED_PIXELS;
  }
  return channel_type_name(type) != NULL ? OPENCLKIT_DETAIL_FLOAT_PIXELS : OPENCLKIT_DETAIL_ANY_PIXELS;
}

/* Has the device's preprocessor say which branches it takes, for all of the kernel's images. The text is only
   the few directives that decide it. Without an answer, all that may suit is taken. */
static void ask_about_pixels(const Build* build, Kernel* kernel) {
  const Program* const program = build->program;
  Parameter* const parameters = kernel->on_device.parameters;
  Text text = no_text;
  Compiled trial = {NULL, no_text};
  append(&text, program->text.data, program->text.length - program->embedded.text_size);
  put(&text, kernel->pixel_question);
  for (cl_uint index = 0; index < kernel->on_device.parameter_count; ++index) {
    if (parameters[index].doubtful_pixels != 0) {
      begin_probe(&text);
      putf(&text, OPENCLKIT_DETAIL_PIXEL_ANSWER "%s", chars(&parameters[index].name));
      end_probe(&text, index);
    }
  }
  const cl_int status = compile_bytes(build, &text, NULL, 0, &trial, NULL);
  for (cl_uint index = 0; index < kernel->on_device.parameter_count; ++index) {
    if (parameters[index].doubtful_pixels != 0 && status == CL_SUCCESS) {
      const unsigned suited = (unsigned)read_probe(trial.handle, build->device, index);
      parameters[index].unsuited_pixels |= suited != 0 ? OPENCLKIT_DETAIL_ANY_PIXELS & ~suited : 0;
    }
    parameters[index].doubtful_pixels = 0;
  }
  free_compiled(&trial);
  free_text(&text);
}

static void put_image_functions(Text* text, const Parameter* parameter, unsigned kinds) {
  static const char* const suffixes[] = {"f", "i", "ui"};
  const char* separator = "";
  for (size_t bit = 0; bit < COUNT_OF(suffixes); ++bit) {
    if ((kinds >> bit & 1) != 0) {
      putf(text, "%s%s_image%s", separator,
           parameter->access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY ? "write" : "read", suffixes[bit]);
      separator = " or ";
    }
  }
}

/* Leaves `cause` empty if they suit. */
static void check_pixels(const Build* build, Kernel* kernel, const Parameter* parameter, cl_mem image,
                         Text* cause) {
  cl_image_format format = {0, 0};
  if ((parameter->unsuited_pixels | parameter->doubtful_pixels) != 0) {
    clGetImageInfo(image, CL_IMAGE_FORMAT, sizeof format, &format, NULL);
  }
  const unsigned kind = kind_of_pixels(format.image_channel_data_type);
  if (kind == OPENCLKIT_DETAIL_ANY_PIXELS) {
    return;
  }
  if ((parameter->doubtful_pixels & kind) != 0) {
    ask_about_pixels(build, kernel);
  }
  if ((parameter->unsuited_pixels & kind) == 0) {
    return;
  }
  const unsigned suited = OPENCLKIT_DETAIL_ANY_PIXELS & ~parameter->unsuited_pixels;
  putf(cause, "the image's pixels are %s, for ", channel_type_name(format.image_channel_data_type));
  put_image_functions(cause, parameter, kind);
  put(cause, ", but the kernel uses ");
  put_image_functions(cause, parameter, suited);
  putf(cause, ". Change the function, or give it an image of %s",
       (suited & OPENCLKIT_DETAIL_FLOAT_PIXELS) != 0 ? "floats, halves or normalised integers (Unorm, Snorm)"
       : (suited & OPENCLKIT_DETAIL_SIGNED_PIXELS) != 0 ? "signed integers"
                                                        : "unsigned integers");
}

static void check_image(const Build* build, Kernel* kernel, const Parameter* parameter, cl_mem image,
                        Text* cause) {
  const int may_read = parameter->access == CL_KERNEL_ARG_ACCESS_READ_ONLY ||
                       parameter->access == CL_KERNEL_ARG_ACCESS_READ_WRITE;
  const int may_write = parameter->access == CL_KERNEL_ARG_ACCESS_WRITE_ONLY ||
                        parameter->access == CL_KERNEL_ARG_ACCESS_READ_WRITE;
  cl_mem_flags flags = 0;
  clGetMemObjectInfo(image, CL_MEM_FLAGS, sizeof flags, &flags, NULL);
  if (may_read && (flags & CL_MEM_WRITE_ONLY) != 0) {
    put(cause, "the image is CL_MEM_WRITE_ONLY, and the parameter is for reading. Are two images swapped?");
  } else if (may_write && (flags & CL_MEM_READ_ONLY) != 0) {
    put(cause, "the image is CL_MEM_READ_ONLY, and the parameter is for writing. Are two images swapped?");
  } else {
    check_pixels(build, kernel, parameter, image, cause);
  }
}
