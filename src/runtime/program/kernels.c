/* Makes a program's kernels, and finds their parameters. */

/* As the driver has them, each followed by a NUL. Asking for the names of no kernels can crash a driver. */
static Text list_kernels(cl_program program) {
  Text all = no_text;
  Text names = no_text;
  size_t count = 0;
  clGetProgramInfo(program, CL_PROGRAM_NUM_KERNELS, sizeof count, &count, NULL);
  if (count != 0) {
    PUT_INFO(&all, clGetProgramInfo, program, CL_PROGRAM_KERNEL_NAMES);
  }
  for (size_t start = 0, length = 0; start < all.length; start += length + 1) {
    length = strcspn(all.data + start, ";");
    if (length != 0 && !starts_with(all.data + start, PROBE_PREFIX)) {
      append(&names, all.data + start, length);
      extend(&names, 1);
    }
  }
  free_text(&all);
  return names;
}

static void kernel_names(const Program* program, Text* names) {
  Text listed = list_kernels(program->builds->native);
  for (size_t start = 0; start < listed.length; start += strlen(listed.data + start) + 1) {
    put_field(names, name_as_written(listed.data + start));
  }
  free_text(&listed);
}

static cl_kernel create_kernel(cl_program program, const char* name, cl_int* status) {
  cl_kernel kernel = clCreateKernel(program, name, status);
  if (*status == CL_INVALID_KERNEL_NAME) {
    Text renamed = no_text;
    putf(&renamed, RENAMING_PREFIX "%s", name);
    kernel = clCreateKernel(program, chars(&renamed), status);
    free_text(&renamed);
  }
  return kernel;
}

/* For the caller to release. */
static cl_int new_kernel_object(const Build* build, const char* name, cl_kernel* kernel, Text* problem) {
  cl_int status = CL_SUCCESS;
  *kernel = create_kernel(build->native, name, &status);
  if (status != CL_INVALID_KERNEL_NAME) {
    return checked(problem, status, "clCreateKernel");
  }
  Text names = list_kernels(build->native);
  fail(problem, status, "clCreateKernel", "%s has no kernel \"%s\" on ", chars(&build->program->name), name);
  put_device_name(problem, build->device);
  put(problem, names.length == 0 ? "; it has no kernels at all" : "; its kernels are ");
  for (size_t start = 0; start < names.length; start += strlen(names.data + start) + 1) {
    putf(problem, "%s%s", start != 0 ? ", " : "", name_as_written(names.data + start));
  }
  free_text(&names);
  return status;
}

static cl_int make_kernel(Program* program, const char* name, cl_kernel* kernel, Text* problem) {
  enter(program, problem);
  return leave(program, new_kernel_object(program->builds, name, kernel, problem));
}

/* Has the program described by a second one, in which each kernel with no parameters has been given one. */
static void pad_kernels(Build* build) {
  Text names = list_kernels(build->native);
  Text macros = no_text;
  Compiled padded = {NULL, no_text};
  for (size_t start = 0; start < names.length; start += strlen(names.data + start) + 1) {
    cl_kernel kernel = clCreateKernel(build->native, names.data + start, NULL);
    cl_uint count = 1;
    if (kernel != NULL) {
      clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
      clReleaseKernel(kernel);
    }
    if (count == 0) {
      putf(&macros, "#define %s(none) %s(int unused)\n", names.data + start, names.data + start);
    }
  }
  if (compile(build, &macros, &no_text, 1, &padded, NULL) == CL_SUCCESS) {
    free_compiled(&build->described);
    build->described = padded;
  } else {
    free_compiled(&padded);
  }
  build->needs_padded_kernels = 0;
  free_text(&names);
  free_text(&macros);
}

static cl_int query_parameters(Build* build, Kernel* kernel) {
  Text* const problem = build->program->problem;
  openclkit_detail_device_kernel* const on_device = &kernel->on_device;
  cl_uint count = 0;
  cl_int status = clGetKernelInfo(kernel->launchable.kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
  if (status != CL_SUCCESS) {
    return checked(problem, status, "clGetKernelInfo");
  }
  if (count != 0 && build->needs_padded_kernels) {
    pad_kernels(build);
  }
  cl_kernel described = create_kernel(build->described.handle, kernel->name.data, &status);
  if (status != CL_SUCCESS) {
    return checked(problem, status, "clCreateKernel");
  }
  on_device->parameters = ALLOCATE(Parameter, count + 1);
  on_device->parameter_count = on_device->parameters != NULL ? count : 0;
  for (cl_uint index = 0; index < on_device->parameter_count; ++index) {
    query_parameter(&on_device->parameters[index], build->described.record.data, described, index);
  }
  clReleaseKernel(described);
  return on_device->parameters != NULL ? CL_SUCCESS : out_of_memory(problem);
}

/* The launcher's parameters stand in for those that the driver does not report, and for those of SPIR-V,
   which was made from the same declarations and has lost part of them. */
static void attach_launcher(const Build* build, Kernel* kernel) {
  const Signatures* const signatures = build->program->signatures;
  for (size_t index = 0; index < signatures->launcher_count && kernel->launcher == NULL; ++index) {
    if (strcmp(signatures->launchers[index].name, kernel->name.data) == 0) {
      kernel->launcher = &signatures->launchers[index];
    }
  }
  if (kernel->launcher == NULL || kernel->launcher->parameter_count != kernel->on_device.parameter_count) {
    return;
  }
  for (cl_uint index = 0; index < kernel->on_device.parameter_count; ++index) {
    const Declared* const declared = &kernel->launcher->parameters[index];
    Parameter* const parameter = &kernel->on_device.parameters[index];
    if (build->is_from_spirv ||
        (parameter->declaration.length == 0 && (parameter->kinds & declared_kinds(declared)) != 0)) {
      take_declared(parameter, declared);
      parameter->is_assumed = !kernel->launcher->is_from_module;
    }
  }
}

static cl_int open_kernel(Build* build, Kernel* kernel) {
  Text* const problem = build->program->problem;
  Launchable* const launchable = &kernel->launchable;
  cl_int status = new_kernel_object(build, kernel->name.data, &launchable->kernel, problem);
  status = status == CL_SUCCESS ? query_parameters(build, kernel) : status;
  if (status == CL_SUCCESS) {
    status = checked(problem, query_limits(&launchable->limits, launchable->kernel, build->device),
                     "clGetKernelWorkGroupInfo");
  }
  if (status == CL_SUCCESS) {
    memcpy(kernel->on_device.required_group, launchable->limits.required_group, sizeof(size_t[3]));
    attach_launcher(build, kernel);
    apply_traits(build, kernel);
  }
  return status;
}

/* The build's own kernel of that name, which need not end in a NUL. */
static cl_int find_kernel(Build* build, const char* name, size_t length, Kernel** found) {
  Kernel* kernel = build->kernels;
  while (kernel != NULL && (kernel->name.length != length || memcmp(kernel->name.data, name, length) != 0)) {
    kernel = kernel->next;
  }
  if (kernel == NULL) {
    kernel = ALLOCATE(Kernel, 1);
    if (kernel == NULL) {
      return out_of_memory(build->program->problem);
    }
    append(&kernel->name, name, length);
    const cl_int status =
        kernel->name.is_cut ? out_of_memory(build->program->problem) : open_kernel(build, kernel);
    if (status != CL_SUCCESS) {
      free_kernel(kernel);
      return status;
    }
    kernel->next = build->kernels;
    build->kernels = kernel;
  }
  *found = kernel;
  return CL_SUCCESS;
}

static cl_int describe_kernel(Program* program, const char* name, openclkit_detail_device_kernel** described,
                              Text* problem) {
  Kernel* kernel = NULL;
  enter(program, problem);
  const cl_int status = find_kernel(program->builds, name, strlen(name), &kernel);
  if (kernel != NULL) {
    for (cl_uint index = 0; index < kernel->on_device.parameter_count; ++index) {
      resolve(program->builds, kernel, &kernel->on_device.parameters[index]);
    }
    *described = &kernel->on_device;
  }
  return leave(program, status);
}
