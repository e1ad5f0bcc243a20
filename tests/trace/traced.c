/* A program for the tracer to watch. Its argument names what it does between set-up and clean-up. */
#include <openclkit/device.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char* const source =
    "kernel void quick(global float* x) { x[get_global_id(0)] += 1; }\n"
    "kernel void prime() {} kernel void photo() {} kernel void fine() {}\n"
    "kernel void slow(global float* x) { for (int i = 0; i < 200000; ++i) x[get_global_id(0)] = sin(x[0]); "
    "}\n";

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static cl_program program;
static cl_mem buffer;

static cl_program make_program(const char* text) {
  return clCreateProgramWithSource(context, 1, &text, NULL, NULL);
}

static void launch(cl_command_queue on, const char* name, int times, cl_event* event) {
  const size_t size = 4;
  cl_kernel kernel = clCreateKernel(program, name, NULL);
  clSetKernelArg(kernel, 0, sizeof buffer, &buffer);
  for (int index = 0; index < times; ++index) {
    clEnqueueNDRangeKernel(on, kernel, 1, NULL, &size, NULL, 0, NULL, event);
  }
  clFinish(on);
  clReleaseKernel(kernel);
}

static void launches(void) {
  float results[4];
  launch(queue, "quick", 1000, NULL);
  clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof results, results, 0, NULL, NULL);
  printf("%g\n", results[3]);
}

/* Prints what a queue without profiling says, and then the time that one with profiling gives. */
static void profiles(void) {
  cl_command_queue profiled = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, NULL);
  cl_command_queue_properties properties = 0;
  cl_event event = NULL;
  cl_ulong start = 0;
  cl_ulong end = 0;
  clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
  launch(queue, "quick", 1, &event);
  printf("%d %d ", (int)properties,
         clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL));
  clReleaseEvent(event);
  launch(profiled, "slow", 1, &event);
  clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);
  clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL);
  printf("%.0f\n", (double)(end - start));
  clReleaseEvent(event);
  clReleaseCommandQueue(profiled);
}

static void leaks(void) {
  cl_kernel kernels[5];
  cl_event event = NULL;
  cl_context borrowed = NULL;
  for (int index = 0; index < 3; ++index) {
    clCreateBuffer(context, CL_MEM_READ_ONLY, 123, NULL, NULL); /* leak: buffers */
  }
  clCreateKernelsInProgram(program, 5, kernels, NULL); /* leak: kernel */
  for (int index = 0; index < 4; ++index) {
    clReleaseKernel(kernels[index]);
  }
  clEnqueueMarkerWithWaitList(queue, 0, NULL, &event); /* leak: event */
  clRetainEvent(event);
  clReleaseEvent(event);
  /* These are no leaks. */
  clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof borrowed, &borrowed, NULL);
  clRetainContext(borrowed);
  clReleaseContext(borrowed);
  clRetainDevice(device);
}

static void slices(void) {
  const cl_buffer_region region = {0, 4};
  clReleaseMemObject(clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, NULL));
}

static void launch_over(const char* name, size_t width, size_t height, const size_t* local) {
  const size_t global[] = {width, height};
  cl_kernel kernel = clCreateKernel(program, name, NULL);
  clEnqueueNDRangeKernel(queue, kernel, height > 1 ? 2 : 1, NULL, global, local, 0, NULL, NULL); /* sizes */
  clFinish(queue);
  clReleaseKernel(kernel);
}

static void sizes(void) {
  const size_t one = 1;
  launch_over("prime", 100003, 1, NULL);
  launch_over("prime", 100019, 1, NULL);
  launch_over("photo", 2 * 263UL, 8 * 257UL, NULL);
  launch_over("fine", 100000, 1, NULL);
  launch_over("fine", 7 * 263UL, 5 * 257UL, NULL);
  launch_over("fine", 263, 1, NULL);
  launch_over("fine", 100003, 1, &one);
}

static void fails(void) {
  cl_program broken = make_program("#line 40 \"mine.cl\"\nkernel void broken() { undeclared_name = 1; }\n");
  clBuildProgram(broken, 0, NULL, "-D N=4", NULL, NULL); /* failure: build */
  clReleaseProgram(broken);
  for (int index = 0; index < 5; ++index) {
    clCreateKernel(program, "misspelt", NULL);
  }
}

static void crashes(void) {
  fails();
  /* PoCL's LLVM installs a handler. */
  signal(SIGSEGV, SIG_DFL);
  raise(SIGSEGV);
}

static void* work_alone(void* unused) {
  cl_command_queue own = clCreateCommandQueue(context, device, 0, NULL);
  for (int index = 0; index < 50; ++index) {
    cl_event event = NULL;
    launch(own, "quick", 1, &event);
    clReleaseEvent(event);
  }
  clReleaseCommandQueue(own);
  return unused;
}

static void threads(void) {
  pthread_t workers[4];

  launch(queue, "quick", 1, NULL);
  for (int index = 0; index < 4; ++index) {
    pthread_create(&workers[index], NULL, work_alone, NULL);
  }
  for (int index = 0; index < 4; ++index) {
    pthread_join(workers[index], NULL);
  }
}

int main(int argc, char** argv) {
  static const struct {
    const char* name;
    void (*run)(void);
  } jobs[] = {{"launches", launches}, {"profiles", profiles}, {"leaks", leaks},   {"fails", fails},
              {"crashes", crashes},   {"threads", threads},   {"slices", slices}, {"sizes", sizes}};
  char message[1024] = "usage: traced JOB";
  float zeros[4] = {0};
  openclkit_opened_device opened;
  if (argc != 2 || openclkit_open_device(NULL, 0, &opened, message, sizeof message) != CL_SUCCESS) {
    fprintf(stderr, "%s\n", message);
    return 1;
  }
  device = opened.id;
  context = opened.context;
  queue = opened.queue;
  buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof zeros, zeros, NULL);
  program = make_program(source);
  clBuildProgram(program, 0, NULL, "", NULL, NULL);
  for (size_t index = 0; index < sizeof jobs / sizeof jobs[0]; ++index) {
    if (strcmp(argv[1], jobs[index].name) == 0) {
      jobs[index].run();
    }
  }
  clReleaseProgram(program);
  clReleaseMemObject(buffer);
  openclkit_close_device(&opened);
  return 0;
}
