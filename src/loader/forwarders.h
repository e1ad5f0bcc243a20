/* OpenCLKit::Dynamic: defines each cl* function as a call into a library that is opened at first use.
 * It is compiled into the user's own targets, as C or as C++, under their warning flags. */
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC system_header
#endif
#ifdef _MSC_VER
#pragma warning(push, 1)
#pragma warning(disable : 4996)
#endif

/* Under -std=c90 the C library hides snprintf. */
#if defined(__STRICT_ANSI__) && !defined(__cplusplus) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200112L
#endif

#include "api.h"
#include "library.h"
#include "merged.h"

#ifndef _WIN32
#include <pthread.h>
#endif

static struct {
#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments) \
  result(CL_API_CALL* name) parameters;
#include "entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY
} openclkit_detail_api;

static char openclkit_detail_error[1024];

/* The library is never closed: drivers run threads and exit handlers of their own. */
static void openclkit_detail_load(void) {
  void* library = openclkit_detail_open_opencl("OPENCLKIT_LIBRARY", openclkit_detail_error,
                                               sizeof openclkit_detail_error);
  if (library == NULL) {
    openclkit_detail_api.clGetPlatformIDs = openclkit_detail_no_platforms;
    return;
  }
#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments) \
  openclkit_detail_api.name = (result(CL_API_CALL*) parameters)openclkit_detail_find(library, #name);
#include "entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY
}

#ifdef _WIN32
static BOOL CALLBACK openclkit_detail_load_callback(PINIT_ONCE once, PVOID parameter, PVOID* context) {
  (void)once;
  (void)parameter;
  (void)context;
  openclkit_detail_load();
  return TRUE;
}

static void openclkit_detail_load_once(void) {
  static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
  InitOnceExecuteOnce(&once, openclkit_detail_load_callback, NULL, NULL);
}
#else
static void openclkit_detail_load_once(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, openclkit_detail_load);
}
#endif

static cl_int openclkit_detail_failure(void) {
  return openclkit_detail_error[0] != '\0' ? OPENCLKIT_DETAIL_NO_PLATFORM : CL_INVALID_OPERATION;
}

static void* openclkit_detail_no_object(cl_int* status) {
  if (status != NULL) {
    *status = openclkit_detail_failure();
  }
  return NULL;
}

#define OPENCLKIT_DETAIL_CALL_STATUS(result, function, arguments) \
  return function ? function arguments : openclkit_detail_failure();
#define OPENCLKIT_DETAIL_CALL_OBJECT(result, function, arguments) \
  return function ? function arguments : (result)openclkit_detail_no_object(status);
#define OPENCLKIT_DETAIL_CALL_POINTER(result, function, arguments) \
  return function ? function arguments : NULL;
#define OPENCLKIT_DETAIL_CALL_VOID(result, function, arguments) \
  if (function) {                                               \
    function arguments;                                         \
  }

#ifdef __cplusplus
extern "C" {
#endif

#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments)      \
  OPENCLKIT_DETAIL_MERGED(name) result CL_API_CALL name parameters {           \
    openclkit_detail_load_once();                                              \
    OPENCLKIT_DETAIL_CALL_##kind(result, openclkit_detail_api.name, arguments) \
  }
#include "entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY

OPENCLKIT_DETAIL_MERGED(openclkit_dynamic_error) const char* openclkit_dynamic_error(void) {
  openclkit_detail_load_once();
  return openclkit_detail_error[0] != '\0' ? openclkit_detail_error : NULL;
}

#ifdef _MSC_VER
/* An inline function is emitted only where something refers to it. /Zc:inline may drop an array that nothing
 * refers to in turn, so it is included by name, the way that ATL keeps its object map. */
#ifdef _M_IX86
#pragma comment(linker, "/include:_openclkit_detail_emitted")
#else
#pragma comment(linker, "/include:openclkit_detail_emitted")
#endif
__declspec(selectany) openclkit_detail_function openclkit_detail_emitted[] = {
#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments) (openclkit_detail_function) name,
#include "entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY
    (openclkit_detail_function)openclkit_dynamic_error};
#pragma warning(pop)
#endif

#ifdef __cplusplus
}
#endif
