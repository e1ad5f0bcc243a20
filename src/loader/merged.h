/* Marks a function of which one program may hold several copies, from object libraries for one, so that the
 * linker is free to keep any. It stays out of a shared library's exports, where it would stand in for
 * another's. */
#ifndef OPENCLKIT_LOADER_MERGED_H
#define OPENCLKIT_LOADER_MERGED_H

#define OPENCLKIT_DETAIL_AS_STRING(name) #name
#define OPENCLKIT_DETAIL_QUOTED(name) OPENCLKIT_DETAIL_AS_STRING(name)

#if defined(_MSC_VER)
#define OPENCLKIT_DETAIL_MERGED(name) extern __inline
#elif defined(_WIN32) && defined(__clang__)
#define OPENCLKIT_DETAIL_MERGED(name) __attribute__((weak))
#elif defined(_WIN32)
/* GNU ld does not find weak COFF symbols in an archive, but it merges sections that have this prefix. */
#define OPENCLKIT_DETAIL_MERGED(name) \
  __attribute__((section(".gnu.linkonce.t." OPENCLKIT_DETAIL_QUOTED(name))))
#else
#define OPENCLKIT_DETAIL_MERGED(name) __attribute__((weak, visibility("hidden")))
#endif

#endif
