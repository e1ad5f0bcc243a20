/* The bodies of generated C functions. C99. */
#ifndef OPENCLKIT_DETAIL_C_LAUNCH_H
#define OPENCLKIT_DETAIL_C_LAUNCH_H

#include "openclkit/detail/runtime.h"
#include "openclkit/range.h"

#ifdef _MSC_VER
#define OPENCLKIT_DETAIL_ALIGNED(bytes) __declspec(align(bytes))
#else
#define OPENCLKIT_DETAIL_ALIGNED(bytes) __attribute__((aligned(bytes)))
#endif

/* UCRT's offsetof is no constant to clang-cl. */
#ifdef __clang__
#define OPENCLKIT_DETAIL_OFFSET __builtin_offsetof
#else
#define OPENCLKIT_DETAIL_OFFSET offsetof
#endif

static inline openclkit_detail_argument openclkit_detail_pass(openclkit_detail_form form, const void* bytes,
                                                              size_t size) {
  const openclkit_detail_argument argument = {form, NULL, size, {bytes}};
  return argument;
}

static inline openclkit_detail_argument openclkit_detail_pass_memory(cl_mem memory) {
  openclkit_detail_argument argument = openclkit_detail_pass(OPENCLKIT_DETAIL_AS_MEMORY, NULL, 0);
  argument.value.memory = memory;
  return argument;
}

static inline openclkit_detail_argument openclkit_detail_pass_sampler(cl_sampler sampler) {
  openclkit_detail_argument argument = openclkit_detail_pass(OPENCLKIT_DETAIL_AS_SAMPLER, NULL, 0);
  argument.value.sampler = sampler;
  return argument;
}

static inline openclkit_detail_argument openclkit_detail_pass_double(double number) {
  openclkit_detail_argument argument = openclkit_detail_pass(OPENCLKIT_DETAIL_AS_DOUBLE, NULL, 0);
  argument.value.as_double = number;
  return argument;
}

static inline openclkit_detail_argument openclkit_detail_pass_integer(cl_ulong bits, int is_unsigned) {
  openclkit_detail_argument argument =
      openclkit_detail_pass(is_unsigned ? OPENCLKIT_DETAIL_AS_UNSIGNED : OPENCLKIT_DETAIL_AS_SIGNED, NULL, 0);
  argument.value.as_unsigned = bits;
  return argument;
}

/* A whole number that a double would round is passed as an integer, where a long double has kept it. */
static inline openclkit_detail_argument openclkit_detail_pass_wide(long double number) {
  if (sizeof number > sizeof(double) && number >= -9223372036854775808.0L &&
      number < 18446744073709551616.0L) {
    const cl_ulong bits = number < 0 ? (cl_ulong)(cl_long)number : (cl_ulong)number;
    const long double back = number < 0 ? (long double)(cl_long)bits : (long double)bits;
    if (!(back < number || back > number)) {
      return openclkit_detail_pass_integer(bits, number >= 0);
    }
  }
  return openclkit_detail_pass_double((double)number);
}

/* C converts a function's argument in silence, so a launcher with an integer parameter is also a macro, which
   hands the number over whole. It is evaluated once. The subscript compiles only for an integer. */
#define OPENCLKIT_DETAIL_INTEGER(number)                                                                  \
  ((void)sizeof("this parameter is an integer: check the order of the arguments, or cast it"[+(number)]), \
   openclkit_detail_pass_integer((cl_ulong)(number), (1 ? 0 : +(number)) - 1 > 0))

/* The commas of a compound literal would split a macro's argument. Where one can precede an integer, this
   takes the macro if the argument after the last parameter is END, and else the function. */
#define OPENCLKIT_DETAIL_CHOOSE(after_last, macro, function) \
  OPENCLKIT_DETAIL_SECOND_OF((after_last(macro), (function), ~))
#define OPENCLKIT_DETAIL_END(macro) ~, macro
#define OPENCLKIT_DETAIL_APPLY(macro, list) macro list
#define OPENCLKIT_DETAIL_SECOND_OF(list) OPENCLKIT_DETAIL_SECOND list
#define OPENCLKIT_DETAIL_SECOND(first, second, ...) second

static inline openclkit_detail_recipe openclkit_detail_c_recipe(cl_program built, int is_adopted,
                                                                int is_trusted) {
  const openclkit_detail_recipe recipe = {
      NULL, is_adopted, is_trusted, built, NULL, NULL, {NULL, 0, NULL, 0, NULL}, NULL, NULL, NULL, 0};
  return recipe;
}

static inline cl_int openclkit_detail_c_open(openclkit_detail_built* built, char* message, size_t size,
                                             cl_context context, cl_device_id device,
                                             const openclkit_detail_recipe* recipe) {
  openclkit_detail_text problem = {NULL, 0, 0, 0};
  const openclkit_detail_runtime* const runtime = OPENCLKIT_DETAIL_RUNTIME();
  message[0] = '\0';
  return runtime->report(runtime->open_program(built, NULL, context, device, recipe, &problem), &problem,
                         message, size);
}

static inline openclkit_detail_extent openclkit_detail_c_extent(cl_uint dimensions, const size_t* sizes) {
  const openclkit_detail_extent extent = {(sizes[0] | sizes[1] | sizes[2]) != 0 ? dimensions : 0,
                                          {sizes[0], sizes[1], sizes[2]}};
  return extent;
}

static inline cl_int openclkit_detail_c_launch(openclkit_detail_program* program, char* message, size_t size,
                                               size_t launcher, cl_command_queue queue,
                                               const openclkit_range* range,
                                               const openclkit_detail_argument* arguments, size_t count) {
  const openclkit_detail_range sizes = {
      {range->dimensions, {range->global[0], range->global[1], range->global[2]}},
      openclkit_detail_c_extent(range->dimensions, range->local),
      openclkit_detail_c_extent(range->dimensions, range->offset),
      range->round_up};
  const openclkit_detail_launch launch = {
      launcher,  NULL, 0, &sizes, {queue, range->wait_count, range->wait_list, range->event},
      arguments, count};
  openclkit_detail_text problem = {NULL, 0, 0, 0};
  const openclkit_detail_runtime* const runtime = OPENCLKIT_DETAIL_RUNTIME();
  const cl_int status = runtime->launch(program, &launch, &problem);
  return status != CL_SUCCESS ? runtime->report(status, &problem, message, size) : status;
}

#endif
