// The C++ library that is linked into the tracer names arc4random, which glibc has only from 2.36. This one
// is not exported, and lets the tracer load wherever the command runs.

#include <cstdint>
#include <cstdlib>

#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 236
#include <unistd.h>

#include "trace/tracer/call.hpp"

extern "C" std::uint32_t arc4random() noexcept {
  std::uint32_t number = 0;
  // It only names temporary files.
  return getentropy(&number, sizeof number) == 0 ? number
                                                 : static_cast<std::uint32_t>(openclkit::trace::now());
}
#endif
