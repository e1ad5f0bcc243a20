/* For programs that link OpenCLKit::Dynamic, which defines OPENCLKIT_DYNAMIC. */
#ifndef OPENCLKIT_DYNAMIC_H
#define OPENCLKIT_DYNAMIC_H

#ifdef __cplusplus
extern "C" {
#endif

/* NULL if the OpenCL library is loaded; otherwise why it is not, and what to do. */
const char* openclkit_dynamic_error(void);

#ifdef __cplusplus
}
#endif

#endif
