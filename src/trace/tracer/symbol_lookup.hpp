#pragma once

namespace openclkit::trace {

// The C library's dlsym, where the tracer replaces it.
void* real_dlsym(void* library, const char* name);

}  // namespace openclkit::trace
