/* All that the runtime knows of particular drivers and makers. It stands alone, so that the command can ask
 * it too. */
#ifndef OPENCLKIT_RUNTIME_QUIRKS_H
#define OPENCLKIT_RUNTIME_QUIRKS_H

#include <CL/cl.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "openclkit/device_kind.h"

enum {
  /* It is Mesa's, or a layer over another API, so the maker's own driver may list the same card. */
  quirk_serves_any_maker = 1 << 0,
  /* It has a cache of its own. Asking PoCL for a binary takes seconds, and Oclgrind's reports need the text.
   */
  quirk_needs_no_cache = 1 << 1,
  /* Mesa 22: clFinish does not wait for commands that were flushed before it. */
  quirk_finish_misses_flushed = 1 << 2,
  /* A kernel's CL_KERNEL_LOCAL_MEM_SIZE is the sum over the whole program. */
  quirk_sums_local_memory = 1 << 3,
  /* PoCL 7 declares the image functions only under a macro of OpenCL C 3.0, so -cl-std=CL1.2 loses them. */
  quirk_hides_images = 1 << 4,
  /* A group's private memory lies on one thread's stack, which the driver's own choice of group overflows. */
  quirk_group_on_stack = 1 << 5,
  /* With no local size it makes groups of one work-item, in which no race or divergence can show. */
  quirk_groups_of_one = 1 << 6,
  /* Its compiler's settings may also come from a clvk.conf. */
  quirk_reads_clvk_conf = 1 << 7,
  /* On Apple silicon, its events' times are in the system clock's ticks of 125/3 ns. */
  quirk_times_in_ticks = 1 << 8,
  /* It compiles a launch of under 65535 items in each dimension on the belief that its offsets are as small.
   */
  quirk_assumes_small_offsets = 1 << 9,
  /* Padded launches are tested on it, so they need no trial. */
  quirk_keeps_mark = 1 << 10
};

/* Copies a name in lower case, without the blanks around it. */
static inline void fold_name(const char* name, char* folded, size_t size) {
  size_t length = 0;
  for (name += strspn(name, " \t"); *name != '\0' && length + 1 < size; ++name) {
    folded[length++] = (char)tolower((unsigned char)*name);
  }
  while (length > 0 && isspace((unsigned char)folded[length - 1])) {
    --length;
  }
  folded[length] = '\0';
}

static inline int name_holds(const char* name, const char* folded_part) {
  char folded[256];
  fold_name(name, folded, sizeof folded);
  return strstr(folded, folded_part) != NULL;
}

/* The list ends with a null. */
static inline int name_holds_any(const char* name, const char* const* folded_parts) {
  while (*folded_parts != NULL && !name_holds(name, *folded_parts)) {
    ++folded_parts;
  }
  return *folded_parts != NULL;
}

static inline unsigned quirks_of_platform(const char* name) {
  static const struct {
    const char* part_of_name;
    unsigned quirks;
  } platforms[] = {
      {"portable computing", quirk_serves_any_maker | quirk_needs_no_cache | quirk_hides_images |
                                 quirk_group_on_stack | quirk_assumes_small_offsets | quirk_keeps_mark},
      {"rusticl", quirk_serves_any_maker | quirk_needs_no_cache | quirk_finish_misses_flushed},
      {"clover", quirk_serves_any_maker},
      {"openclon12", quirk_serves_any_maker},
      {"clvk", quirk_serves_any_maker | quirk_sums_local_memory | quirk_reads_clvk_conf},
      {"nvidia cuda", quirk_needs_no_cache | quirk_keeps_mark},
      {"apple", quirk_needs_no_cache | quirk_times_in_ticks},
      {"intel(r) opencl graphics", quirk_needs_no_cache},
      {"oclgrind", quirk_needs_no_cache | quirk_groups_of_one},
  };
  for (size_t index = 0; index < sizeof platforms / sizeof platforms[0]; ++index) {
    if (name_holds(name, platforms[index].part_of_name)) {
      return platforms[index].quirks;
    }
  }
  return 0;
}

static inline cl_platform_id platform_of_device(cl_device_id device) {
  cl_platform_id platform = NULL;
  clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, NULL);
  return platform;
}

static inline int has_quirk(cl_device_id device, unsigned quirk) {
  char name[256] = "";
  cl_platform_id platform = platform_of_device(device);
  if (platform != NULL) {
    clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name - 1, name, NULL);
  }
  return (quirks_of_platform(name) & quirk) != 0;
}

/* Of a difference between an event's times. On other systems the event's queue may have gone. */
static inline cl_ulong in_nanoseconds(cl_event event, cl_ulong time) {
#if defined(__APPLE__) && defined(__aarch64__)
  cl_command_queue queue = NULL;
  cl_device_id device = NULL;
  clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), &queue, NULL);
  clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
  return has_quirk(device, quirk_times_in_ticks) ? time * 125 / 3 : time;
#else
  (void)event;
  return time;
#endif
}

/* Kinds and makers */

/* The type of clGetDeviceInfo. The doctor passes a driver's own, to ask without a loader. */
typedef cl_int(CL_API_CALL* DeviceQuery)(cl_device_id, cl_device_info, size_t, void*, size_t*);

/* Oclgrind claims to be every kind at once. Only its name gives away an emulator or a software renderer. */
static inline openclkit_device_kind kind_of_device(DeviceQuery query, cl_device_id id, const char* name,
                                                   const char* platform_name) {
  static const char* const simulators[] = {"emulat",        "simulat",     "gpgpu-sim", "basic render",
                                           "basic display", "software r",  "llvmpipe",  "lavapipe",
                                           "softpipe",      "swiftshader", NULL};
  cl_device_type type = 0;
  query(id, CL_DEVICE_TYPE, sizeof type, &type, NULL);
  if (((type & CL_DEVICE_TYPE_GPU) != 0 && (type & CL_DEVICE_TYPE_CPU) != 0) ||
      name_holds_any(name, simulators) || name_holds_any(platform_name, simulators)) {
    return OPENCLKIT_SIMULATOR;
  }
  if ((type & CL_DEVICE_TYPE_GPU) != 0) {
    const cl_device_info host_unified_memory = 0x1035; /* unnamed when the target version is 1.0 */
    cl_bool shares_host_memory = CL_FALSE;
    query(id, host_unified_memory, sizeof shares_host_memory, &shares_host_memory, NULL);
    return shares_host_memory ? OPENCLKIT_INTEGRATED_GPU : OPENCLKIT_DISCRETE_GPU;
  }
  return (type & CL_DEVICE_TYPE_CPU) != 0 ? OPENCLKIT_CPU : OPENCLKIT_ACCELERATOR;
}

enum { maker_intel = 0x8086 };

/* The PCI vendor id, or 0. Names come first: drivers of one Apple, Arm or Qualcomm GPU differ in their ids.
 */
static inline cl_uint maker_of_device(cl_device_id id, const char* name, const char* platform_name) {
  static const struct {
    cl_uint id;
    const char* words[3];
  } makers[] = {{0x10DE, {"nvidia", "geforce", NULL}}, {0x1002, {"amd", "radeon", NULL}},
                {maker_intel, {"intel", NULL, NULL}},  {0x5143, {"qualcomm", "adreno", NULL}},
                {0x13B5, {"mali", NULL, NULL}},        {0x106B, {"apple m", NULL, NULL}},
                {0x1010, {"powervr", NULL, NULL}}};
  for (size_t index = 0; index < sizeof makers / sizeof makers[0]; ++index) {
    if (name_holds_any(name, makers[index].words) || name_holds_any(platform_name, makers[index].words)) {
      return makers[index].id;
    }
  }
  cl_uint maker = 0;
  clGetDeviceInfo(id, CL_DEVICE_VENDOR_ID, sizeof maker, &maker, NULL);
  return maker;
}

/* Intel's GPU driver counts execution units, of which 8 or 16 make what other makers call a compute unit. */
static inline cl_uint units_in_intel_core(cl_device_id id, const char* extensions) {
  const cl_device_info eus_per_sub_slice_intel = 0x4254;
  cl_uint units = 0;
  if (strstr(extensions, "cl_intel_device_attribute_query") != NULL) {
    clGetDeviceInfo(id, eus_per_sub_slice_intel, sizeof units, &units, NULL);
  }
  return units != 0 ? units : 8;
}

/* The PCI bus that a card is on, or -1. Only a driver that lists the extension is asked, since a refusal
   would show in a trace of the user's program. */
static inline int bus_of_device(cl_device_id id, const char* extensions) {
  const cl_device_info pci_bus_info_khr = 0x410F;
  const cl_device_info topology_amd = 0x4037;
  const size_t bus_in_topology = 21;
  cl_uint address[4] = {0}; /* domain, bus, device and function */
  unsigned char topology[24] = {0};
  if (strstr(extensions, "cl_khr_pci_bus_info") != NULL &&
      clGetDeviceInfo(id, pci_bus_info_khr, sizeof address, address, NULL) == CL_SUCCESS) {
    return (int)(address[1] & 0xFF);
  }
  return strstr(extensions, "cl_amd_device_attribute_query") != NULL &&
                 clGetDeviceInfo(id, topology_amd, sizeof topology, topology, NULL) == CL_SUCCESS
             ? topology[bus_in_topology]
             : -1;
}

/* Memory */

/* CL_MEM_ALLOW_UNRESTRICTED_SIZE_INTEL */
enum { flag_for_unrestricted_size = 1 << 23 };

/* Intel's discrete GPUs put a CL_MEM_ALLOC_HOST_PTR buffer in the card's memory. */
static inline cl_mem_flags flag_for_host_memory(const char* extensions) {
  const cl_mem_flags force_host_memory_intel = 1 << 20;
  return strstr(extensions, "cl_intel_mem_force_host_memory") != NULL ? force_host_memory_intel
                                                                      : CL_MEM_ALLOC_HOST_PTR;
}

/* A clause on how to get a buffer past the device's limit, or nothing. */
static inline const char* advice_past_largest_buffer(cl_device_id id) {
  return openclkit_detail_is_gpu(kind_of_device(clGetDeviceInfo, id, "", "")) &&
                 maker_of_device(id, "", "") == maker_intel
             ? ", or give a Buffer the flag CL_MEM_ALLOW_UNRESTRICTED_SIZE_INTEL (1 << 23) and build with "
               "-cl-intel-greater-than-4GB-buffer-required"
             : "";
}

/* The local memory that a kernel declares itself. Ask before any `local` argument is set. */
static inline cl_int own_local_bytes(cl_kernel kernel, cl_device_id device, cl_ulong* bytes) {
  *bytes = 0;
  return has_quirk(device, quirk_sums_local_memory)
             ? CL_SUCCESS
             : clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof *bytes, bytes, NULL);
}

/* Builds */

/* With these, drivers compile differently. The list ends with a null. */
static inline const char* const* compiler_variables(void) {
  static const char* const names[] = {"AMD_GPU_FORCE_SINGLE_FP_DENORM",
                                      "AMD_OCL_BUILD_OPTIONS",
                                      "AMD_OCL_BUILD_OPTIONS_APPEND",
                                      "AMD_OCL_LINK_OPTIONS",
                                      "AMD_OCL_LINK_OPTIONS_APPEND",
                                      "GPU_ENABLE_WAVE32_MODE",
                                      "GPU_ENABLE_WGP_MODE",
                                      "CLOVER_EXTRA_BUILD_OPTIONS",
                                      "CLOVER_EXTRA_COMPILE_OPTIONS",
                                      "CLOVER_EXTRA_LINK_OPTIONS",
                                      "CLVK_CLSPV_LIBRARY_BUILTINS",
                                      "CLVK_CLSPV_NATIVE_BUILTINS",
                                      "CLVK_CLSPV_OPTIONS",
                                      "CLVK_CLSPV_PATH",
                                      "CLVK_LLVMSPIRV_BIN",
                                      "CLVK_NON_UNIFORM_DECORATION_BROKEN",
                                      "CLVK_PHYSICAL_ADDRESSING",
                                      "CLVK_PRINTF_BUFFER_SIZE",
                                      "CLVK_SPIRV_ARCH",
                                      "OPENCL_PROGRAM_COMPILE_OPTIONS",
                                      "CL_CONFIG_CPU_EXPENSIVE_MEM_OPT",
                                      "CL_CONFIG_CPU_FORCE_WORK_GROUP_SIZE",
                                      "CL_CONFIG_CPU_O0_VECTORIZATION",
                                      "CL_CONFIG_CPU_REQD_SUB_GROUP_SIZE",
                                      "CL_CONFIG_CPU_RT_LOOP_UNROLL_FACTOR",
                                      "CL_CONFIG_CPU_STREAMING_ALWAYS",
                                      "CL_CONFIG_CPU_SUB_GROUP_CONSTRUCTION",
                                      "CL_CONFIG_CPU_TARGET_ARCH",
                                      "CL_CONFIG_CPU_VECTORIZER_MODE",
                                      "CL_CONFIG_LLVM_OPTIONS",
                                      "CL_CONFIG_LTO_PM",
                                      "CL_CONFIG_USE_FAST_RELAXED_MATH",
                                      "CL_CONFIG_USE_TRAPPING",
                                      "CL_CONFIG_USE_VECTORIZER",
                                      "CL_CONFIG_USE_VTUNE",
                                      NULL};
  return names;
}

/* clvk also reads ~/.config/clvk.conf and the file that CLVK_CONFIG_FILE names. The list ends with a null. */
static inline const char* const* clvk_conf_files(void) {
  static const char* const paths[] = {"/etc/clvk.conf",
                                      "/system/etc/clvk.conf",
                                      "/vendor/etc/clvk.conf",
                                      "/usr/local/etc/clvk.conf",
                                      "clvk.conf",
                                      NULL};
  return paths;
}

/* To follow `options`. */
static inline const char* more_options_for_driver(cl_device_id device, const char* options) {
  cl_bool has_images = CL_FALSE;
  if (strstr(options, "-cl-std=CL1.") != NULL && has_quirk(device, quirk_hides_images)) {
    clGetDeviceInfo(device, CL_DEVICE_IMAGE_SUPPORT, sizeof has_images, &has_images, NULL);
  }
  return has_images ? " -D __opencl_c_images=1" : "";
}

/* Before version 7, PoCL lists images of one half a pixel, but its kernels read each as 234 and write none.
 */
static inline int lists_format_in_vain(cl_device_id device, cl_image_format format) {
  char version[512] = "";
  if (format.image_channel_order == CL_R && format.image_channel_data_type == CL_HALF_FLOAT) {
    clGetPlatformInfo(platform_of_device(device), CL_PLATFORM_VERSION, sizeof version - 1, version, NULL);
    fold_name(version, version, sizeof version);
  }
  const char* const name = strstr(version, "pocl ");
  return name != NULL && strtol(name + strlen("pocl "), NULL, 10) < 7;
}

/* NVIDIA's assembler fails on -cl-kernel-arg-info if any kernel has no parameters. */
static inline int log_blames_argument_info(const char* log) {
  return strstr(log, "ptxas") != NULL;
}

/* Null, unless a failed build's log names no error. That is how PoCL fails on a full disk. */
static inline const char* cause_of_silent_failure(const char* log) {
  return strstr(log, "rror") != NULL || strstr(log, "fatal") != NULL
             ? NULL
             : "the build log names no error, so the source may be sound. See that the temporary folder and "
               "the driver's cache (~/.cache/pocl for PoCL) have room and can be written";
}

/* Kernels */

/* PoCL puts this before each name that a built-in function has too, such as that of a kernel `normalize`. */
#define RENAMING_PREFIX "_cl_"

static inline const char* name_as_written(const char* name) {
  return strncmp(name, RENAMING_PREFIX, strlen(RENAMING_PREFIX)) == 0 ? name + strlen(RENAMING_PREFIX) : name;
}

/* For a binary with no argument information, Intel's GPU driver makes up types such as "__opaque_ptr;8". */
static inline int is_made_up_type(const char* type) {
  return strncmp(type, "__opaque", strlen("__opaque")) == 0;
}

/* For a driver that refuses a struct of the very size that its compiler gives it. */
#define ADVICE_ON_TAIL_PADDING                                                                             \
  "Mesa's rusticl does so for a struct that ends in padding: fill the padding with a member, or pass the " \
  "struct in a buffer"

#endif
