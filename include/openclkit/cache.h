/* Asks for built programs to be kept on disk, so that a later start need not compile them. C99. */
#ifndef OPENCLKIT_CACHE_H
#define OPENCLKIT_CACHE_H

#include "openclkit/detail/runtime.h"

/* `folder` is UTF-8 and is copied; NULL stands for the user's usual folder for caches. OPENCLKIT_CACHE
   overrides it. */
static inline void openclkit_use_cache(const char* folder) {
  OPENCLKIT_DETAIL_RUNTIME()->use_cache(folder);
}

#ifdef __cplusplus
namespace openclkit {

static inline void use_cache(const char* folder = NULL) {
  openclkit_use_cache(folder);
}

}  // namespace openclkit
#endif

#endif
