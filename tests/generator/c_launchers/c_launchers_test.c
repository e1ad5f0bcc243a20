/* Runs the C launchers on a device. Usage: test_c_launchers [--cache FOLDER | --print-texts] */
#include <float.h>
#include <locale.h>
#include <math.h>
#include <openclkit/device.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "every.cl.launchers.h"
#include "tuned.cl.launchers.h"

static int failures;
static openclkit_opened_device device;
static kernels_every_program every;

static void expect(int holds, int line, const char* text) {
  if (!holds) {
    fprintf(stderr, "%s:%d: %s\n", __FILE__, line, text);
    ++failures;
  }
}

#define EXPECT(condition) expect(condition, __LINE__, #condition)
#define EXPECT_SUCCESS(program, call) expect((call) == CL_SUCCESS, __LINE__, (program).problem)
#define EXPECT_PROBLEM(program, call, status, part) \
  expect((call) == (status) && strstr((program).problem, part) != NULL, __LINE__, (program).problem)

/* The linker sends this file's allocations here, and not the driver's. */
static volatile long blocks;
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* block, size_t size);
void __real_free(void* block);

void* __wrap_malloc(size_t size) {
  ++blocks;
  return __real_malloc(size);
}

void* __wrap_calloc(size_t count, size_t size) {
  ++blocks;
  return __real_calloc(count, size);
}

void* __wrap_realloc(void* block, size_t size) {
  blocks += block == NULL;
  return __real_realloc(block, size);
}

void __wrap_free(void* block) {
  blocks -= block != NULL;
  __real_free(block);
}

static cl_mem buffer_of(void* values, size_t size) {
  return clCreateBuffer(device.context, CL_MEM_COPY_HOST_PTR, size, values, NULL);
}

static void read_and_release(cl_mem buffer, void* values, size_t size) {
  EXPECT(clEnqueueReadBuffer(device.queue, buffer, CL_TRUE, 0, size, values, 0, NULL, NULL) == CL_SUCCESS);
  clReleaseMemObject(buffer);
}

static void numbers_and_constants(void) {
  float seen[kernels_every_BINS / 64] = {0};
  const cl_float2 pair = {{1, 2.5F}};
  cl_mem out = buffer_of(seen, sizeof seen);
  EXPECT_SUCCESS(every, kernels_every_launch_numbers(&every, device.queue, openclkit_range_1d(1), out, -3,
                                                     1 << 30, pair, kernels_every_slow));
  read_and_release(out, seen, sizeof seen);
  EXPECT(seen[0] == -3 && seen[1] == 1 << 30 && seen[2] == 2.5F && seen[3] == -1);
  EXPECT_SUCCESS(every, kernels_every_launch_nothing(&every, device.queue, openclkit_range_3d(2, 2, 2)));
}

/* Each argument is evaluated once, and a compound literal may come before an integer. */
static void numbers_that_do_not_fit(void) {
  float seen[4] = {0};
  cl_mem out = buffer_of(seen, sizeof seen);
  const openclkit_range one = openclkit_range_1d(1);
  const cl_float2 pair = {{1, 2}};
  const double half = 0.5;
  int counter = 1;
  EXPECT_SUCCESS(every, kernels_every_launch_numbers(&every, device.queue, one, out, counter++, 2, pair, 0));
  EXPECT(counter == 2);
  EXPECT_PROBLEM(every,
                 kernels_every_launch_numbers(&every, device.queue, one, out, 4294967300LL, 2, pair, 0),
                 CL_INVALID_ARG_VALUE, "4294967300 does not fit");
  EXPECT_PROBLEM(every, kernels_every_launch_numbers(&every, device.queue, one, out, 1, -1, pair, 0),
                 CL_INVALID_ARG_VALUE, "-1 does not fit");
  EXPECT_PROBLEM(
      every, kernels_every_launch_numbers(&every, device.queue, one, out, half, 2, (cl_float2){{1, 2}}, 0),
      CL_INVALID_ARG_VALUE, "does not fit");
  EXPECT_SUCCESS(every,
                 kernels_every_launch_numbers(&every, device.queue, one, out, -7, 2, (cl_float2){{1, 9}}, 0));
  read_and_release(out, seen, sizeof seen);
  EXPECT(seen[0] == -7 && seen[2] == 9);
}

static void structs(void) {
  kernels_every_Body bodies[2] = {{0}, {.position = {{1, 2, 3}}}};
  const kernels_every_Body by = {.tag = 2, .position = {{10, 20, 30}}, .id.whole = 40};
  cl_mem buffer = buffer_of(bodies, sizeof bodies);
  EXPECT_SUCCESS(every, kernels_every_launch_move(&every, device.queue, openclkit_range_1d(1), buffer, by));
  read_and_release(buffer, bodies, sizeof bodies);
  EXPECT(bodies[1].position.s[2] == 33 && bodies[1].grid[1][0] == 42);
}

static void local_memory_and_ranges(void) {
  int values[] = {0, 1, 2, 3, 4, 5};
  cl_mem buffer = buffer_of(values, sizeof values);
  cl_event done = NULL;
  const openclkit_local two = openclkit_local_array(2, sizeof(int));
  openclkit_range range = openclkit_range_1d(3);
  range.local[0] = 2;
  range.offset[0] = 2;
  range.round_up = 1;
  range.event = &done;
  EXPECT_SUCCESS(every, kernels_every_launch_reverse(&every, device.queue, range, buffer, two, 10));
  EXPECT(clWaitForEvents(1, &done) == CL_SUCCESS && clReleaseEvent(done) == CL_SUCCESS);
  EXPECT_PROBLEM(every,
                 kernels_every_launch_reverse(&every, device.queue, range, buffer,
                                              openclkit_local_array((size_t)-1 / 2, 4), 0),
                 CL_OUT_OF_RESOURCES, "local memory");
  EXPECT_PROBLEM(every, kernels_every_launch_reverse(&every, NULL, range, buffer, two, 0),
                 CL_INVALID_COMMAND_QUEUE, "kernel reverse");
  read_and_release(buffer, values, sizeof values);
  EXPECT(values[1] == 1 && values[2] == 13 && values[3] == 12 && values[5] == 14);
}

static void images_and_wrong_handles(void) {
  float pixels[8] = {0, 0, 0, 0, 5, 6, 7, 8};
  const cl_image_format format = {CL_RGBA, CL_FLOAT};
  const cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 2, .image_height = 1};
  const openclkit_range one = openclkit_range_1d(1);
  cl_mem image = clCreateImage(device.context, CL_MEM_COPY_HOST_PTR, &format, &shape, pixels, NULL);
  cl_sampler sampler = clCreateSampler(device.context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, NULL);
  cl_mem out = buffer_of(pixels, sizeof pixels);
  openclkit_opened_device other;
  EXPECT(openclkit_open_device(NULL, 0, &other, every.problem, sizeof every.problem) == CL_SUCCESS);
  cl_mem foreign = clCreateBuffer(other.context, 0, 16, NULL, NULL);

  EXPECT_SUCCESS(every, kernels_every_launch_sample(&every, device.queue, one, out, image, sampler));
  EXPECT_PROBLEM(every, kernels_every_launch_sample(&every, device.queue, one, out, out, sampler),
                 CL_INVALID_ARG_VALUE, "a buffer, not an image");
  EXPECT_PROBLEM(every, kernels_every_launch_sample(&every, device.queue, one, image, image, sampler),
                 CL_INVALID_ARG_VALUE, "argument 1 (global float4* out) of kernel sample");
  EXPECT_PROBLEM(every, kernels_every_launch_sample(&every, device.queue, one, foreign, image, sampler),
                 CL_INVALID_CONTEXT, "another context");
  EXPECT_PROBLEM(every, kernels_every_launch_sample(&every, other.queue, one, out, image, sampler),
                 CL_INVALID_CONTEXT, "the queue belongs to another context");
  read_and_release(out, pixels, sizeof pixels);
  EXPECT(pixels[0] == 5 && pixels[3] == 8);
  clReleaseMemObject(foreign);
  clReleaseMemObject(image);
  clReleaseSampler(sampler);
  openclkit_close_device(&other);
}

static void changed_signatures(void) {
  float values[64] = {1, 2};
  const kernels_every_Body body = {0};
  cl_mem buffer = buffer_of(values, sizeof values);
  kernels_every_program changed;
  EXPECT_SUCCESS(changed,
                 kernels_every_build(&changed, device.context, device.id, "-D WITH_MASS -U cl_khr_fp64"));
  EXPECT_PROBLEM(changed,
                 kernels_every_launch_move(&changed, device.queue, openclkit_range_1d(1), buffer, body),
                 CL_INVALID_KERNEL_DEFINITION, "Body` differs");
  EXPECT_SUCCESS(changed,
                 kernels_every_launch_scale(&changed, device.queue, openclkit_range_1d(2), buffer, 1.5));
  read_and_release(buffer, values, sizeof values);
  EXPECT(values[0] == 1.5F && values[1] == 3);
  kernels_every_release(&changed);
}

static void other_text_and_own_programs(void) {
  kernels_every_program program;
  EXPECT_PROBLEM(program, kernels_every_build_text(&program, device.context, device.id, "\nwrong;", NULL),
                 CL_BUILD_PROGRAM_FAILURE, "every.cl:2:");
  EXPECT_PROBLEM(program, kernels_every_launch_nothing(&program, device.queue, openclkit_range_1d(1)),
                 CL_INVALID_PROGRAM, "did not build");
  kernels_every_release(&program);

  const char* text = kernels_every_source;
  double value = 3;
  cl_mem buffer = buffer_of(&value, sizeof value);
  cl_program mine = clCreateProgramWithSource(device.context, 1, &text, NULL, NULL);
  EXPECT(clBuildProgram(mine, 1, &device.id, NULL, NULL, NULL) == CL_SUCCESS);
  EXPECT_SUCCESS(program, kernels_every_adopt(&program, device.context, device.id, mine));
  EXPECT(program.native == mine && clReleaseProgram(mine) == CL_SUCCESS);
  EXPECT_SUCCESS(program,
                 kernels_every_launch_scale(&program, device.queue, openclkit_range_1d(1), buffer, 2));
  read_and_release(buffer, &value, sizeof value);
  EXPECT(value == 6);
  kernels_every_release(&program);
  kernels_every_release(&program);
}

static void variants(void) {
  int values[] = {1, 2, 3, 4};
  cl_mem buffer = buffer_of(values, sizeof values);
  kernels_tuned_definitions definitions = kernels_tuned_default_definitions();
  kernels_tuned_int_program program;
  EXPECT(definitions.WIDTH == 2 && definitions.SINGLE == 0.5F && strcmp(definitions.FORMULA, "x") == 0);
  definitions.WIDTH = 4;
  definitions.FORMULA = "x * ('b' - 'a' + 1)";
  EXPECT_SUCCESS(program, kernels_tuned_int_build(&program, device.context, device.id, &definitions, NULL));
  EXPECT_SUCCESS(program,
                 kernels_tuned_int_launch_apply(&program, device.queue, openclkit_range_1d(1), buffer, 10));
  read_and_release(buffer, values, sizeof values);
  EXPECT(values[0] == 12 && values[3] == 18);
  kernels_tuned_int_release(&program);
  definitions.FORMULA = "x\n#error";
  EXPECT_PROBLEM(program, kernels_tuned_int_build(&program, device.context, device.id, &definitions, NULL),
                 CL_INVALID_BUILD_OPTIONS, "FORMULA");
}

static void exact_values(float single, double precise, cl_long least) {
  const kernels_tuned_definitions definitions = {2, single, precise, least, CL_ULONG_MAX, 1, "x"};
  kernels_tuned_float_program program;
  cl_ulong bits[5] = {0};
  cl_uint single_bits = 0;
  cl_ulong precise_bits = 0;
  cl_mem buffer = buffer_of(bits, sizeof bits);
  memcpy(&single_bits, &single, sizeof single);
  memcpy(&precise_bits, &precise, sizeof precise);
  EXPECT_SUCCESS(program, kernels_tuned_float_build(&program, device.context, device.id, &definitions, NULL));
  EXPECT_SUCCESS(program,
                 kernels_tuned_float_launch_report(&program, device.queue, openclkit_range_1d(1), buffer));
  read_and_release(buffer, bits, sizeof bits);
  EXPECT(bits[0] == single_bits && bits[1] == precise_bits);
  EXPECT(bits[2] == (cl_ulong)least && bits[3] == CL_ULONG_MAX && bits[4] == 1);
  kernels_tuned_float_release(&program);
}

static void print_text(cl_program program) {
  static char text[1 << 16];
  EXPECT(clGetProgramInfo(program, CL_PROGRAM_SOURCE, sizeof text, text, NULL) == CL_SUCCESS);
  printf("%s\f", text);
}

/* What the driver gets: the checks as assertions, then as probes. */
static void print_texts(void) {
  kernels_every_program probed;
  EXPECT_SUCCESS(probed, kernels_every_build(&probed, device.context, device.id, "-U cl_khr_fp64"));
  print_text(every.native);
  print_text(probed.native);
  kernels_every_release(&probed);
}

int main(int argc, char** argv) {
  setlocale(LC_ALL, "");
  if (argc == 3) {
    openclkit_use_cache(argv[2]);
  }
  if (openclkit_open_device(NULL, 0, &device, every.problem, sizeof every.problem) != CL_SUCCESS) {
    fprintf(stderr, "%s\n", every.problem);
    return EXIT_FAILURE;
  }
  const long blocks_before = blocks;
  EXPECT_SUCCESS(every, kernels_every_build(&every, device.context, device.id, NULL));
  EXPECT(blocks > blocks_before);
  if (argc == 2) {
    print_texts();
  } else {
    numbers_and_constants();
    numbers_that_do_not_fit();
    structs();
    local_memory_and_ranges();
    images_and_wrong_handles();
    changed_signatures();
    other_text_and_own_programs();
    variants();
    exact_values(0.1F, -1 / 3.0, CL_LONG_MIN);
    exact_values(-INFINITY, DBL_MIN / 8, 1234567);
    exact_values(FLT_MAX, -0.0, -5);
    printf("%.1f\n", 0.5);
  }
  kernels_every_release(&every);
  EXPECT(blocks == blocks_before);
  openclkit_close_device(&device);
  return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
