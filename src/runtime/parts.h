/* The runtime is one translation unit, in the common subset of C99 and C++. Each part uses only those above
 * it, and all that they define is static. */

/* Users' builds compile it under their own warning flags. */
#ifndef OPENCLKIT_DETAIL_SHOW_WARNINGS
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC system_header
#elif defined(_MSC_VER)
#pragma warning(push, 1)
#endif
#endif

#include "system.h"

/* A test's device probe, or a build for OpenCL 1.1, gets only the functions that choose a device. */
#if defined(CL_VERSION_1_2) && !defined(OPENCLKIT_DETAIL_DEVICES_ONLY)
#define OPENCLKIT_DETAIL_HAS_ALL_PARTS
#endif

/* clang-format off */
#include "text.c"
#include "quirks.h"
#include "environment.c"
#include "devices.c"
#include "device_choice.c"

#ifdef OPENCLKIT_DETAIL_HAS_ALL_PARTS
#include "threads.c"
#include "command.c"
#include "memory/pinned.c"
#include "memory/staging.c"
#include "memory/spare.c"
#include "context.c"
#include "memory/usage.c"
#include "memory/buffer.c"
#include "memory/transfers.c"
#include "memory/host_pages.c"
#include "image/formats.h"
#include "image/transfers.c"
#include "image/image.c"

#ifdef _WIN32
#include "cache/files_windows.c"
#else
#include "cache/files_posix.c"
#endif
#include "cache/folder.c"
#include "cache/key.c"
#include "cache/record.c"
#include "cache/cache.c"

#include "launch/limits.c"
#include "launch/work_groups.c"
#include "launch/enqueue.c"

#include "program/types.c"
#include "launch/numbers.c"
#include "program/parameters.c"
#include "program/state.c"
#include "program/arrays.c"
#include "program/traits.c"
#include "program/options.c"
#include "program/compile.c"
#include "program/probes.c"
#include "program/build.c"
#include "program/kept.c"
#include "program/open.c"
#include "program/kernels.c"

#include "image/suitability.c"
#include "launch/arguments.c"
#include "launch/by_launcher.c"
#include "launch/by_name.c"
#include "launch/overruns.c"
#include "launch/padding.c"
#include "launch/launch.c"
#endif

#include "interface.c"
/* clang-format on */
