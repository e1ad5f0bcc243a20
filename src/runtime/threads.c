/* Threads and a clock, on either kind of system. */

/* Guards the runtime's static variables. No other lock is taken while it is held. */
static Lock statics_lock = UNLOCKED;

typedef struct Thread {
  void (*work)(void*);
  void* argument;
#ifdef _WIN32
  HANDLE handle;
#else
  pthread_t handle;
#endif
} Thread;

#ifdef _WIN32

static unsigned __stdcall run_thread(void* thread) {
  ((Thread*)thread)->work(((Thread*)thread)->argument);
  return 0;
}

/* The system may refuse. */
static int start_thread(Thread* thread) {
  thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_thread, thread, 0, NULL); /* NOLINT(*-int-to-ptr) */
  return thread->handle != NULL;
}

static void join_thread(Thread* thread) {
  WaitForSingleObject(thread->handle, INFINITE);
  CloseHandle(thread->handle);
}

static unsigned usable_processors(void) {
  SYSTEM_INFO machine;
  GetSystemInfo(&machine);
  return machine.dwNumberOfProcessors;
}

static double seconds_now(void) {
  LARGE_INTEGER ticks;
  LARGE_INTEGER frequency;
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&frequency);
  return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

#else

static void* run_thread(void* thread) {
  ((Thread*)thread)->work(((Thread*)thread)->argument);
  return NULL;
}

/* The system may refuse. */
static int start_thread(Thread* thread) {
  return pthread_create(&thread->handle, NULL, run_thread, thread) == 0;
}

static void join_thread(Thread* thread) {
  pthread_join(thread->handle, NULL);
}

static unsigned usable_processors(void) {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return (unsigned)CPU_COUNT(&allowed);
  }
#endif
  return (unsigned)sysconf(_SC_NPROCESSORS_ONLN);
}

static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
