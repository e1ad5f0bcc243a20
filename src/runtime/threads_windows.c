/* What threads_posix.c offers, from the system's thread pool. Threads of our own could not be joined while a
 * DLL is being unloaded. */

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

typedef struct Workers {
  PTP_WORK work; /* during a job */
  void (*job)(void*);
  void* argument;
} Workers;

static void CALLBACK serve_job(PTP_CALLBACK_INSTANCE instance, void* workers, PTP_WORK work) {
  (void)instance;
  (void)work;
  ((Workers*)workers)->job(((Workers*)workers)->argument);
}

static void init_workers(Workers* workers) {
  workers->work = NULL;
}

static int is_in_forked_child(const Workers* workers) {
  (void)workers;
  return 0;
}

static size_t hire(const Workers* workers, size_t count) {
  (void)workers;
  return least(count, most_workers);
}

static void begin_job(Workers* workers, size_t hired, void (*job)(void*), void* argument) {
  workers->job = job;
  workers->argument = argument;
  workers->work = CreateThreadpoolWork(serve_job, workers, NULL);
  for (; workers->work != NULL && hired != 0; --hired) {
    SubmitThreadpoolWork(workers->work);
  }
}

static void end_job(Workers* workers) {
  if (workers->work != NULL) {
    WaitForThreadpoolWorkCallbacks(workers->work, TRUE);
    CloseThreadpoolWork(workers->work);
    workers->work = NULL;
  }
}

static void close_workers(Workers* workers) {
  end_job(workers);
}
