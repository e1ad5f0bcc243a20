/* The headers that the runtime needs, whatever language level and macros the user's build has set. */
#ifdef _WIN32
#undef __USE_MINGW_ANSI_STDIO
#define __USE_MINGW_ANSI_STDIO 1
#ifndef _CRT_SECURE_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#elif defined(__APPLE__)
#undef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE 1
#elif !defined(_GNU_SOURCE)
#define _GNU_SOURCE 1
#endif

/* clCreateCommandQueue is deprecated since 2.0, but is the only such call that every platform has. */
#ifndef CL_USE_DEPRECATED_OPENCL_1_2_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#endif
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#ifndef OPENCLKIT_RUNTIME
#define OPENCLKIT_RUNTIME 1
#endif

#include <ctype.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <process.h>
#include <sys/stat.h>
#include <sys/utime.h>
#include <windows.h>
#else
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>
#endif

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(_M_ARM64EC)
#define OPENCLKIT_DETAIL_HAS_SSE2
#include <emmintrin.h>
#endif

#include "openclkit/build_log.h"
#include "openclkit/detail/options.h"
#include "openclkit/device.h"
#ifdef OPENCLKIT_DYNAMIC
#include "openclkit/dynamic.h"
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
/* Zeroed, or null. */
#define ALLOCATE(Type, count) ((Type*)calloc((count), sizeof(Type)))

#ifdef _WIN32
typedef SRWLOCK Lock;
#define UNLOCKED SRWLOCK_INIT
#define init_lock InitializeSRWLock
#define free_lock(lock) ((void)(lock))
#define acquire AcquireSRWLockExclusive
#define release ReleaseSRWLockExclusive
#define raise_flag(flag) InterlockedExchange(flag, 1)
#define is_raised(flag) (InterlockedCompareExchange(flag, 0, 0) != 0)
#else
typedef pthread_mutex_t Lock;
#define UNLOCKED PTHREAD_MUTEX_INITIALIZER
#define init_lock(lock) pthread_mutex_init(lock, NULL)
#define free_lock pthread_mutex_destroy
#define acquire pthread_mutex_lock
#define release pthread_mutex_unlock
#define raise_flag(flag) __atomic_store_n(flag, 1, __ATOMIC_SEQ_CST)
#define is_raised(flag) (__atomic_load_n(flag, __ATOMIC_SEQ_CST) != 0)
#endif
