/* The interface of the compiled runtime, src/runtime. C99. */
#ifndef OPENCLKIT_DETAIL_RUNTIME_H
#define OPENCLKIT_DETAIL_RUNTIME_H

#ifndef OPENCLKIT_RUNTIME
#error \
    "This header needs OpenCLKit's compiled runtime. Link OpenCLKit::OpenCL, ::Dynamic or ::Runtime, with a library of OpenCL 1.2 or later, or use openclkit.pc; with an OpenCLKit.props, run 'openclkit props' again. By hand: add share/OpenCLKit/src/runtime/runtime.c to the build, and define OPENCLKIT_RUNTIME."
#endif

#include <CL/cl.h>

#include "openclkit/detail/descriptors.h"

/* Both hold the version, so that libraries built with different kits can share a process. The second is the
   runtime's only symbol: a linker that cannot find it thereby says what to do. */
#define OPENCLKIT_DETAIL_RELEASE v0_3_0
#define OPENCLKIT_DETAIL_RUNTIME openclkit_0_3_0_needs_src_runtime_runtime_c_in_the_build

#ifdef __cplusplus
extern "C" {
#endif

struct openclkit_device;
struct openclkit_device_list;
struct openclkit_opened_device;
typedef struct openclkit_detail_context openclkit_detail_context;
typedef struct openclkit_detail_program openclkit_detail_program;
typedef struct openclkit_detail_usage openclkit_detail_usage;

/* Text that grows. All zeros is an empty one. */
typedef struct openclkit_detail_text {
  char* data;
  size_t length;
  size_t room;
  int is_cut; /* memory ran out, and a part is missing */
} openclkit_detail_text;

/* Where and when a command runs. Zeros mean "not given". */
typedef struct openclkit_detail_schedule {
  cl_command_queue queue;
  cl_uint wait_count;
  const cl_event* wait_list;
  cl_event* event;
} openclkit_detail_schedule;

typedef struct openclkit_detail_extent {
  cl_uint dimensions; /* 0: not given */
  size_t sizes[3];
} openclkit_detail_extent;

typedef struct openclkit_detail_range {
  openclkit_detail_extent global;
  openclkit_detail_extent local;
  openclkit_detail_extent offset;
  int round_up;
} openclkit_detail_range;

/* A Buffer, or a slice of one. It owns nothing. */
typedef struct openclkit_detail_buffer {
  openclkit_detail_context* context;
  openclkit_detail_usage* usage; /* shared with its slices; null, like the handle, if it has no elements */
  cl_mem handle;
  size_t origin; /* in bytes, within the memory that `usage` is about */
  size_t count;
  size_t element_size;
} openclkit_detail_buffer;

/* In pixels. */
typedef struct openclkit_detail_region {
  size_t origin[3];
  size_t sizes[3];
} openclkit_detail_region;

/* An Image2D or an Image3D. It owns nothing. */
typedef struct openclkit_detail_image {
  openclkit_detail_buffer pixels; /* as if they lay row after row; the handle is the image's */
  cl_image_format format;
  cl_uint dimensions;
  openclkit_detail_region whole;
} openclkit_detail_image;

#define OPENCLKIT_DETAIL_UNCOUNTED (~(size_t)0)

typedef struct openclkit_detail_host_pixels {
  void* data;
  size_t count; /* of elements, which are pixels or channels; or OPENCLKIT_DETAIL_UNCOUNTED */
  size_t element_size;
  size_t row_stride; /* these two in bytes; 0 for no gaps */
  size_t slice_stride;
} openclkit_detail_host_pixels;

/* What the host knows of a value's type, or of a pointer's elements. */
typedef struct openclkit_detail_host_type {
  size_t size;      /* 0 if it has no type */
  int type;         /* its number, if it is stored as a built-in one */
  int is_any_width; /* scalars that also serve as a vector */
  int part;         /* of a complex number: the number of its parts' type */
  const char* name; /* these two of a generated struct, as in a named type */
  const char* layout;
} openclkit_detail_host_type;

/* Says which member of an argument's value is set. */
typedef enum openclkit_detail_form {
  OPENCLKIT_DETAIL_AS_SIGNED,
  OPENCLKIT_DETAIL_AS_UNSIGNED,
  OPENCLKIT_DETAIL_AS_FLOAT,
  OPENCLKIT_DETAIL_AS_DOUBLE,
  OPENCLKIT_DETAIL_AS_BYTES,   /* `size` of them */
  OPENCLKIT_DETAIL_AS_LOCAL,   /* `size` bytes, and no value */
  OPENCLKIT_DETAIL_AS_BUFFER,  /* a Buffer */
  OPENCLKIT_DETAIL_AS_IMAGE,   /* `buffer` is an image's pixels */
  OPENCLKIT_DETAIL_AS_MEMORY,  /* any cl_mem */
  OPENCLKIT_DETAIL_AS_SAMPLER, /* a cl_sampler */
  OPENCLKIT_DETAIL_AS_SVM,     /* `bytes` is an openclkit_detail_svm */
  OPENCLKIT_DETAIL_AS_MISTAKE  /* `bytes` is a clause that says what is wrong */
} openclkit_detail_form;

/* It brings its own setter, so that only a program that uses it needs OpenCL 2.0 to link. */
typedef struct openclkit_detail_svm {
  const void* pointer;
  cl_int(CL_API_CALL* set)(cl_kernel, cl_uint, const void*);
} openclkit_detail_svm;

typedef struct openclkit_detail_argument {
  openclkit_detail_form form;
  const openclkit_detail_host_type* type; /* null: the one that the launcher declares; by name, unchecked */
  size_t size;
  union {
    const void* bytes;
    cl_long as_signed;
    cl_ulong as_unsigned;
    float as_float;
    double as_double;
    const openclkit_detail_buffer* buffer;
    cl_mem memory;
    cl_sampler sampler;
  } value;
} openclkit_detail_argument;

typedef struct openclkit_detail_launch {
  size_t launcher;  /* its place among the program's */
  const char* name; /* if not null, a launch by name */
  size_t name_length;
  const openclkit_detail_range* range;
  openclkit_detail_schedule schedule;
  const openclkit_detail_argument* arguments;
  size_t argument_count;
} openclkit_detail_launch;

/* A program is the user's cl_program, else the user's text, else what is embedded. Any member may be 0. */
typedef struct openclkit_detail_recipe {
  const openclkit_detail_signatures* signatures;
  int is_adopted;
  int is_trusted; /* what cannot be checked of `built` is taken to be right */
  cl_program built;
  const char* name;
  const char* text;
  openclkit_detail_embedded embedded;
  const char* source_options;
  const char* options;
  const openclkit_detail_definition* definitions;
  size_t definition_count;
} openclkit_detail_recipe;

/* The members last as long as the program. */
typedef struct openclkit_detail_built {
  openclkit_detail_program* program;
  cl_program native;
  const char* log;
} openclkit_detail_built;

/* The kinds of argument that a parameter may take, as bits. A sampler is a value. */
enum {
  OPENCLKIT_DETAIL_VALUE = 1,
  OPENCLKIT_DETAIL_BUFFER = 2,
  OPENCLKIT_DETAIL_LOCAL = 4,
  OPENCLKIT_DETAIL_IMAGE = 8,
  OPENCLKIT_DETAIL_ANY_KIND = 15
};

/* A parameter as it is on a device. */
typedef struct openclkit_detail_device_parameter {
  unsigned kinds;
  openclkit_detail_text declaration; /* "global const struct Body* x"; empty if its type is not reported */
  openclkit_detail_text name;
  openclkit_detail_text spelling;  /* of its type, or of what it points to, in OpenCL C: "struct Body" */
  openclkit_detail_text type_name; /* that, as every driver spells it: "Body" */
  int type;                        /* what that stands for, once it is known */
  size_t size;                     /* of that type; 0 until it is known */
  unsigned indexed_dimensions;     /* as bits: every item uses it at its global id of these */
  int is_written;
  cl_uint access;           /* of an image: the cl_kernel_arg_access_qualifier that it needs, or 0 */
  unsigned unsuited_pixels; /* the kinds that the kernel has no function for */
  unsigned doubtful_pixels; /* those that the device has yet to be asked about */
  int was_probed;
  int is_assumed;     /* the driver did not report it, so it is taken from the launcher */
  int is_as_declared; /* by its launcher */
  int has_changed;    /* it is known not to be */
} openclkit_detail_device_parameter;

typedef struct openclkit_detail_device_kernel {
  openclkit_detail_device_parameter* parameters;
  cl_uint parameter_count;
  size_t required_group[3]; /* reqd_work_group_size, or zeros */
} openclkit_detail_device_kernel;

/* Any thread may call these. One that fails writes a message into its last argument, an empty text, for
   `report` to free. Offsets and counts are in elements. */
typedef struct openclkit_detail_runtime {
  /* Copies the text to `message`, cut to `size`, frees it and returns `status`. */
  cl_int (*report)(cl_int status, openclkit_detail_text*, char* message, size_t size);
  /* "CALL failed with STATUS: cause". With a null format, the status's usual cause. */
  cl_int (*fail)(openclkit_detail_text*, cl_int status, const char* call, const char* format, ...);

  cl_int (*list_devices)(struct openclkit_device_list*);
  void (*free_devices)(struct openclkit_device_list*);
  int (*device_matches)(const struct openclkit_device*, const char* wanted);
  cl_int (*rank_devices)(const char* wanted, struct openclkit_device_list*, openclkit_detail_text*);
  cl_int (*open_device)(const char* wanted, cl_command_queue_properties, struct openclkit_opened_device*,
                        openclkit_detail_text*);
  void (*close_device)(struct openclkit_opened_device*);

  /* The rest needs OpenCL 1.2. */

  /* Fills in the handles that are null, from the others or from the best device that is `wanted`. The
     context retains them all. */
  cl_int (*open_context)(openclkit_detail_context**, struct openclkit_opened_device* handles,
                         const char* wanted, cl_command_queue_properties, openclkit_detail_text*);
  void (*close_context)(void* context);
  const char* (*device_name)(const openclkit_detail_context*);
  cl_int (*finish)(openclkit_detail_context*, openclkit_detail_text*);
  void (*allow_staging)(openclkit_detail_context*, int is_allowed);
  cl_int (*elapsed)(cl_event, cl_ulong* nanoseconds, openclkit_detail_text*);

  /* These three complete a buffer. Its handle is then the caller's to release, as is a new usage. */
  cl_int (*make_buffer)(openclkit_detail_buffer*, cl_mem_flags, const void* values, int is_zeroed,
                        openclkit_detail_text*);
  cl_int (*share_buffer)(openclkit_detail_buffer*, cl_mem, openclkit_detail_text*);
  cl_int (*narrow_buffer)(openclkit_detail_buffer*, size_t offset, size_t count, openclkit_detail_text*);
  void (*free_usage)(void* usage);         /* before its context goes */
  void (*expose)(openclkit_detail_usage*); /* the user has been given the handle */
  size_t (*slice_alignment)(const openclkit_detail_buffer*);
  cl_int (*check_bounds)(const openclkit_detail_buffer*, const char* call, size_t offset, size_t count,
                         openclkit_detail_text*);
  /* Calls `fill`, which writes all of that new memory, and speeds it up. */
  void (*fill_host_memory)(const openclkit_detail_buffer*, void* host, size_t bytes, void (*fill)(void*),
                           void* argument);
  /* With no schedule, these three have finished when they return. */
  cl_int (*read)(const openclkit_detail_buffer*, size_t offset, size_t count, void* values,
                 const openclkit_detail_schedule*, openclkit_detail_text*);
  cl_int (*write)(const openclkit_detail_buffer*, size_t offset, size_t count, const void* values,
                  const openclkit_detail_schedule*, openclkit_detail_text*);
  cl_int (*copy)(const openclkit_detail_buffer*, size_t offset, size_t count,
                 const openclkit_detail_buffer* source, size_t source_offset,
                 const openclkit_detail_schedule*, openclkit_detail_text*);
  cl_int (*fill)(const openclkit_detail_buffer*, size_t offset, size_t count, const void* value,
                 openclkit_detail_text*);
  cl_int (*map)(const openclkit_detail_buffer*, size_t offset, size_t count, cl_map_flags, void** data,
                openclkit_detail_text*);
  cl_int (*unmap)(const openclkit_detail_buffer*, void* data, size_t count, cl_map_flags,
                  openclkit_detail_text*);
  cl_int (*pin)(openclkit_detail_context*, size_t count, size_t element_size, int is_zeroed, void** pinned,
                void** data, openclkit_detail_text*);
  void (*unpin)(void* pinned);

  /* These two complete an image, as those above do a buffer. */
  cl_int (*make_image)(openclkit_detail_image*, cl_mem_flags, const openclkit_detail_host_pixels*,
                       int is_zeroed, openclkit_detail_text*);
  cl_int (*share_image)(openclkit_detail_image*, cl_mem, openclkit_detail_text*);
  cl_int (*check_region)(const openclkit_detail_image*, const char* call, const openclkit_detail_region*,
                         openclkit_detail_text*);
  /* With no schedule, these five have finished when they return. */
  cl_int (*read_image)(const openclkit_detail_image*, const openclkit_detail_region*,
                       const openclkit_detail_host_pixels*, const openclkit_detail_schedule*,
                       openclkit_detail_text*);
  cl_int (*write_image)(const openclkit_detail_image*, const openclkit_detail_region*,
                        const openclkit_detail_host_pixels*, const openclkit_detail_schedule*,
                        openclkit_detail_text*);
  cl_int (*fill_image)(const openclkit_detail_image*, const openclkit_detail_region*, const void* value,
                       openclkit_detail_text*);
  cl_int (*copy_image)(const openclkit_detail_image*, const size_t* origin,
                       const openclkit_detail_image* source, const openclkit_detail_region*,
                       openclkit_detail_text*);
  cl_int (*copy_pixels)(const openclkit_detail_image*, const openclkit_detail_region*,
                        const openclkit_detail_buffer*, int to_image, openclkit_detail_text*);

  void (*use_cache)(const char* folder);
  /* `owner`, if there is one, is of that context and device, and outlives the program. */
  cl_int (*open_program)(openclkit_detail_built*, openclkit_detail_context* owner, cl_context, cl_device_id,
                         const openclkit_detail_recipe*, openclkit_detail_text*);
  void (*close_program)(void* program);
  cl_int (*make_kernel)(openclkit_detail_program*, const char* name, cl_kernel*, openclkit_detail_text*);
  cl_int (*launch)(openclkit_detail_program*, const openclkit_detail_launch*, openclkit_detail_text*);

  /* For the command. Each name is followed by a NUL. */
  void (*kernel_names)(const openclkit_detail_program*, openclkit_detail_text* names);
  /* With each typedef resolved where that can be done. */
  cl_int (*describe_kernel)(openclkit_detail_program*, const char* name, openclkit_detail_device_kernel**,
                            openclkit_detail_text*);
  /* Has the device's compiler evaluate constant expressions after the program's text. */
  cl_int (*decide)(openclkit_detail_program*, const char* const* conditions, size_t count, char* answers,
                   openclkit_detail_text*);
} openclkit_detail_runtime;

#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
__attribute__((visibility("hidden")))
#endif
const openclkit_detail_runtime*
OPENCLKIT_DETAIL_RUNTIME(void);

#ifdef __cplusplus
}
#endif

#endif
