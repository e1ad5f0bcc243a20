/* What a program holds. Whoever uses one has its lock. */

typedef openclkit_detail_program Program;
typedef openclkit_detail_signatures Signatures;
typedef openclkit_detail_named_type NamedType;

typedef struct Kernel {
  Text name;
  openclkit_detail_device_kernel on_device;
  const openclkit_detail_launcher* launcher; /* or null */
  const char* pixel_question;                /* of its traits */
  Launchable launchable;
  struct Kernel* next;
} Kernel;

typedef struct Compiled {
  cl_program handle;
  Text record; /* the cache's, if it came from there */
} Compiled;

/* A program on one device. Each kernel is made when it is first launched. */
typedef struct Build {
  Program* program;
  cl_device_id device;
  cl_program native;
  Compiled described;       /* reports its kernels' parameters; it may be `native` again */
  int needs_padded_kernels; /* before it can report them */
  int is_from_spirv;
  Text guarded_text; /* while it is being built, in place of the program's */
  int has_guards;
  int has_tried_padding;
  int loses_mark; /* so that its launches may not be padded after all */
  int lacks_doubles;
  Text log;
  unsigned char* answers; /* the compiler's, for each named type; 0 until it has been asked */
  Kernel* kernels;
  Kernel** of_launcher;
  struct Build* next;
} Build;

struct openclkit_detail_program {
  size_t sharers; /* beside the first; statics_lock guards it */
  Text key;       /* by which its Context finds it again */
  Lock lock;
  Text* problem;  /* that of the call that has the lock */
  Context* owner; /* or null */
  Queue queue;    /* the owner's; else the first that is launched on, retained. Its context is always set */
  const Signatures* signatures;
  openclkit_detail_embedded embedded; /* those forms that still say the same as `text` */
  cl_program adopted;
  int is_trusted;
  Text name;
  Text text;
  int has_text;
  Text driver_options;
  Text all_options;       /* for messages: with those that went into the text */
  int names_language;     /* with a -cl-std */
  int turns_doubles_off;  /* with -U cl_khr_fp64 */
  int is_tuned;           /* it has RUNTIME_DEFINITIONS */
  int has_runtime_macros; /* those, others in its options, or other text */
  int may_hide_calls;     /* an option may make a kernel do more than its traits say */
  int may_hide_guards;    /* or less */
  Build* builds;
};

static void free_compiled(Compiled* compiled) {
  if (compiled->handle != NULL) {
    clReleaseProgram(compiled->handle);
  }
  free_text(&compiled->record);
  compiled->handle = NULL;
}

static void free_kernel(Kernel* kernel) {
  if (kernel->launchable.kernel != NULL) {
    clReleaseKernel(kernel->launchable.kernel);
  }
  for (cl_uint index = 0; index < kernel->on_device.parameter_count; ++index) {
    clear_parameter(&kernel->on_device.parameters[index]);
  }
  free(kernel->on_device.parameters);
  free_text(&kernel->name);
  free(kernel);
}

static void free_build(Build* build) {
  while (build->kernels != NULL) {
    Kernel* const kernel = build->kernels;
    build->kernels = kernel->next;
    free_kernel(kernel);
  }
  if (build->native != NULL) {
    clReleaseProgram(build->native);
  }
  free_compiled(&build->described);
  free_text(&build->log);
  free(build->answers);
  free((void*)build->of_launcher);
  free(build);
}

static void close_program(void* object) {
  Program* const program = (Program*)object;
  if (program == NULL) {
    return;
  }
  acquire(&statics_lock);
  const int is_last = program->sharers-- == 0;
  release(&statics_lock);
  if (!is_last) {
    return;
  }
  while (program->builds != NULL) {
    Build* const build = program->builds;
    program->builds = build->next;
    free_build(build);
  }
  if (program->owner == NULL && program->queue.handle != NULL) {
    clReleaseCommandQueue(program->queue.handle);
  }
  free_text(&program->key);
  free_text(&program->name);
  free_text(&program->text);
  free_text(&program->driver_options);
  free_text(&program->all_options);
  free_lock(&program->lock);
  free(program);
}

static void enter(Program* program, Text* problem) {
  acquire(&program->lock);
  program->problem = problem;
}

static cl_int leave(Program* program, cl_int status) {
  release(&program->lock);
  return status;
}

/* 'saxpy.cl for Some GPU with options "-D N=4"' */
static void put_build(Text* text, const Build* build) {
  const Program* const program = build->program;
  putf(text, "%s for ", chars(&program->name));
  put_device_name(text, build->device);
  if (program->all_options.length != 0) {
    putf(text, " with options \"%s\"", program->all_options.data);
  }
}
