/* A clock, and the threads that sleep between the jobs of one Context. A job is a function that any number of
 * threads may run at once, each taking parts until none is left. One thread at a time may give jobs. */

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

typedef struct Workers {
  void* (*serve)(void*); /* that of the library that made the Context: another may be unloaded first */
  pid_t process;         /* a child of fork has none of the threads */
  pthread_t threads[most_workers];
  size_t started;
  Lock lock; /* guards the rest */
  pthread_cond_t has_job;
  pthread_cond_t is_idle;
  void (*job)(void*);
  void* argument;
  size_t wanted; /* threads that may still join the job */
  size_t busy;
  int is_closing;
} Workers;

static void* serve_jobs(void* object) {
  Workers* const workers = (Workers*)object;
  acquire(&workers->lock);
  while (!workers->is_closing) {
    if (workers->wanted == 0) {
      pthread_cond_wait(&workers->has_job, &workers->lock);
      continue;
    }
    --workers->wanted;
    ++workers->busy;
    release(&workers->lock);
    workers->job(workers->argument);
    acquire(&workers->lock);
    workers->wanted = 0;
    if (--workers->busy == 0) {
      pthread_cond_signal(&workers->is_idle);
    }
  }
  release(&workers->lock);
  return NULL;
}

static void init_workers(Workers* workers) {
  workers->serve = serve_jobs;
  workers->process = getpid();
  init_lock(&workers->lock);
  pthread_cond_init(&workers->has_job, NULL);
  pthread_cond_init(&workers->is_idle, NULL);
}

static int is_in_forked_child(const Workers* workers) {
  return workers->process != getpid();
}

/* Returns how many there are, up to `count`. They take none of the program's signals. */
static size_t hire(Workers* workers, size_t count) {
  count = is_in_forked_child(workers) ? 0 : least(count, most_workers);
  if (workers->started < count) {
    sigset_t all;
    sigset_t callers;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV); /* a program may handle faults in its own memory */
    sigdelset(&all, SIGBUS);
    pthread_sigmask(SIG_SETMASK, &all, &callers);
    while (workers->started < count &&
           pthread_create(&workers->threads[workers->started], NULL, workers->serve, workers) == 0) {
      ++workers->started;
    }
    pthread_sigmask(SIG_SETMASK, &callers, NULL);
  }
  return least(count, workers->started);
}

static void begin_job(Workers* workers, size_t hired, void (*job)(void*), void* argument) {
  if (hired != 0) {
    acquire(&workers->lock);
    workers->job = job;
    workers->argument = argument;
    workers->wanted = hired;
    release(&workers->lock);
    pthread_cond_broadcast(&workers->has_job);
  }
}

/* Waits only for those that have begun. */
static void end_job(Workers* workers) {
  acquire(&workers->lock);
  workers->wanted = 0;
  while (workers->busy != 0) {
    pthread_cond_wait(&workers->is_idle, &workers->lock);
  }
  release(&workers->lock);
}

static void close_workers(Workers* workers) {
  acquire(&workers->lock);
  workers->is_closing = 1;
  release(&workers->lock);
  pthread_cond_broadcast(&workers->has_job);
  while (workers->started != 0) {
    pthread_join(workers->threads[--workers->started], NULL);
  }
  pthread_cond_destroy(&workers->has_job);
  pthread_cond_destroy(&workers->is_idle);
  free_lock(&workers->lock);
}
