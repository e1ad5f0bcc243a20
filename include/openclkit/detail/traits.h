/* What the generator learns from a kernel's body, and how a launch is rounded up. C99.
 *
 * A range that no good work-group divides is launched with padding, and the kernel returns at once in those
 * items. The amounts travel in the offset of the third dimension, so the kernel keeps its parameters:
 *
 *   bits 31-24 the mark | 23-22 the true dimensions | 21-16, 15-8 and 7-0 the padding in z, y and x
 *
 * A driver that takes only small offsets gets bits 23-12 in the third and 11-0 in the second, each added to
 * 0xE000. The functions that could show any of this are replaced. With no mark they give the driver's own
 * answers. */
#ifndef OPENCLKIT_DETAIL_TRAITS_H
#define OPENCLKIT_DETAIL_TRAITS_H

#include <stddef.h>

enum {
  OPENCLKIT_DETAIL_LOCAL_ARRAY = 1,   /* its own body surely declares one */
  OPENCLKIT_DETAIL_PRIVATE_ARRAY = 2, /* it may have one */
  OPENCLKIT_DETAIL_WALKS_COLUMNS = 4, /* neighbours in the second dimension are neighbours in memory */
  OPENCLKIT_DETAIL_PASTES = 8         /* in the last row: the text uses ## */
};

/* The kinds of pixel, as bits: those for read_imagef, for read_imagei and for read_imageui. */
enum {
  OPENCLKIT_DETAIL_FLOAT_PIXELS = 1,
  OPENCLKIT_DETAIL_SIGNED_PIXELS = 2,
  OPENCLKIT_DETAIL_UNSIGNED_PIXELS = 4,
  OPENCLKIT_DETAIL_ANY_PIXELS = 7
};

/* What a kernel does with an image in every branch, as bits. */
enum { OPENCLKIT_DETAIL_READS_IMAGE = 1, OPENCLKIT_DETAIL_WRITES_IMAGE = 2 };

/* With an image's name after it, a constant that a pixel question declares: the kinds that suit the image. */
#define OPENCLKIT_DETAIL_PIXEL_ANSWER "openclkit_pixels_of_"

/* One definition of a kernel, or a name through which a kernel could use its group. The rows lie beside the
   embedded text, so that editing a body changes no header. The generator's embedder.cpp repeats this struct,
   since the file that it writes includes nothing of the kit. */
#ifndef OPENCLKIT_DETAIL_HAS_TRAITS_STRUCT
#define OPENCLKIT_DETAIL_HAS_TRAITS_STRUCT
struct openclkit_detail_traits {
  const char* name;    /* null in the last row */
  const char* indexed; /* the pointers that every item indexes with its id, after the dimension: " 0x 1y " */
  size_t brace;        /* where the body opens, if its launches can be rounded; else 0. These ascend */
  unsigned flags;
  /* Each after three digits: the kinds of pixel that never suit it, those that may not, and its uses. " 601in
   * " */
  const char* images;
  const char* pixel_question; /* OpenCL C, apart from the text, that settles which may not; or "" */
};
#endif
typedef struct openclkit_detail_traits openclkit_detail_traits;

#define OPENCLKIT_DETAIL_PADDING_MARK 0x6DU

/* How the names of built-in functions start that use the group, or that we do not know. */
#define OPENCLKIT_DETAIL_GROUP_STEMS                                                                      \
  " barrier get_local_ get_enqueued_ get_group_ get_num_ get_sub_group work_group_ sub_group_ async_work" \
  " wait_group enqueue_kernel intel_ amd_ arm_ qcom_ _cl_ "

/* OpenCL C that follows the brace. */
#define OPENCLKIT_DETAIL_GUARD "if (openclkit_is_padding()) return;"

/* OpenCL C that precedes the text. Its arithmetic is in 32 bits, which a GPU does sooner.

   The guard must compile to one branch, so only its constant dimension may go into a && or a ?:. PoCL takes
   any block that a uniform branch leads to for one that every item reaches, and then runs a loop in it for
   the padding too.

   A CPU runs a group as a loop, and masks every store unless it gets the guard out of that. Intel's compiler
   turns `id >= limit` into the loop's bound, and PoCL's copies a short loop for a test of the whole group. */
#define OPENCLKIT_DETAIL_ROUNDING                                                                         \
  "#define OPENCLKIT_DEFINE(head) head; __attribute__((always_inline)) head\n"                            \
  "OPENCLKIT_DEFINE(unsigned openclkit_marked(void)) {\n"                                                 \
  "#ifdef OPENCLKIT_SMALL_OFFSETS\n"                                                                      \
  "#define OPENCLKIT_FIRST_MARKED 1\n"                                                                    \
  "  return -(unsigned)(((get_global_offset(1) ^ 0xE000) | (get_global_offset(2) ^ 0xE000)) < 0x1000);\n" \
  "#define OPENCLKIT_BITS ((get_global_offset(2) & 0xFFF) << 12 | (get_global_offset(1) & 0xFFF))\n"      \
  "#else\n"                                                                                               \
  "#define OPENCLKIT_FIRST_MARKED 2\n"                                                                    \
  "  return -(unsigned)(get_global_offset(2) >> 24 == 0x6D);\n"                                           \
  "#define OPENCLKIT_BITS get_global_offset(2)\n"                                                         \
  "#endif\n"                                                                                              \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(size_t openclkit_shift(unsigned openclkit_d)) {\n"                                    \
  "  return openclkit_d < OPENCLKIT_FIRST_MARKED ? 0 : get_global_offset(openclkit_d) & "                 \
  "openclkit_marked();\n"                                                                                 \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(unsigned openclkit_padding(unsigned openclkit_d)) {\n"                                \
  "  return openclkit_d > 2 ? 0 :\n"                                                                      \
  "         ((unsigned)OPENCLKIT_BITS & openclkit_marked() & 0x3FFFFF) >> 8 * openclkit_d & 255;\n"       \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(unsigned openclkit_idle(unsigned openclkit_d)) {\n"                                   \
  "  return ((unsigned)get_group_id(openclkit_d) + 1 == (unsigned)get_num_groups(openclkit_d)) *\n"       \
  "         openclkit_padding(openclkit_d);\n"                                                            \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(int openclkit_is_past(unsigned openclkit_d)) {\n"                                     \
  "  return (unsigned)get_local_id(openclkit_d) >=\n"                                                     \
  "         (unsigned)get_local_size(openclkit_d) - openclkit_idle(openclkit_d);\n"                       \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(int openclkit_is_padding(void)) {\n"                                                  \
  "  return (openclkit_is_past(0) | openclkit_is_past(1) | openclkit_is_past(2))\n"                       \
  "#ifdef OPENCLKIT_SMALL_OFFSETS\n"                                                                      \
  "         & ((openclkit_idle(0) | openclkit_idle(1) | openclkit_idle(2)) != 0)\n"                       \
  "#endif\n"                                                                                              \
  "  ;\n"                                                                                                 \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(size_t openclkit_global_id(unsigned openclkit_d)) {\n"                                \
  "  return get_global_id(openclkit_d) - openclkit_shift(openclkit_d);\n"                                 \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(size_t openclkit_global_offset(unsigned openclkit_d)) {\n"                            \
  "  return get_global_offset(openclkit_d) - openclkit_shift(openclkit_d);\n"                             \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(size_t openclkit_global_size(unsigned openclkit_d)) {\n"                              \
  "  return get_global_size(openclkit_d) - openclkit_padding(openclkit_d);\n"                             \
  "}\n"                                                                                                   \
  "OPENCLKIT_DEFINE(unsigned openclkit_work_dim(void)) {\n"                                               \
  "  return openclkit_marked() != 0 ? (unsigned)OPENCLKIT_BITS >> 22 & 3 : get_work_dim();\n"             \
  "}\n"                                                                                                   \
  "#undef OPENCLKIT_DEFINE\n"                                                                             \
  "#undef OPENCLKIT_FIRST_MARKED\n"                                                                       \
  "#undef OPENCLKIT_BITS\n"                                                                               \
  "#undef get_global_id\n#define get_global_id openclkit_global_id\n"                                     \
  "#undef get_global_offset\n#define get_global_offset openclkit_global_offset\n"                         \
  "#undef get_global_size\n#define get_global_size openclkit_global_size\n"                               \
  "#undef get_work_dim\n#define get_work_dim openclkit_work_dim\n"                                        \
  "#if __OPENCL_C_VERSION__ >= 200\n"                                                                     \
  "size_t openclkit_global_linear_id(void);\n"                                                            \
  "__attribute__((always_inline)) size_t openclkit_global_linear_id(void) {\n"                            \
  "  return ((get_global_id(2) - get_global_offset(2)) * get_global_size(1) + get_global_id(1) -\n"       \
  "          get_global_offset(1)) * get_global_size(0) + get_global_id(0) - get_global_offset(0);\n}\n"  \
  "#undef get_global_linear_id\n#define get_global_linear_id openclkit_global_linear_id\n"                \
  "#endif\n"

#endif
