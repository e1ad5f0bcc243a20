// Stands before an SDK's cl.hpp, which names an iterator that MSVC 14.51 has removed.
#include <openclkit/detail/shims/CL/cl.hpp>
