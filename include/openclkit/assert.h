/* assert(condition) for kernels. The condition is evaluated only under `openclkit sanitize`, which reports
   each place where it is false. The work-item then goes on. */
#ifndef OPENCLKIT_ASSERT_H
#define OPENCLKIT_ASSERT_H

#undef assert
#ifdef __OPENCLKIT_SANITIZE__
#define assert(condition) ((condition) ? (void)0 : __openclkit_assertion_failed(#condition))
#else
#define assert(condition) ((void)sizeof((condition) ? 1 : 0))
#endif

#endif
