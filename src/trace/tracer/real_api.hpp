#pragma once

#include "trace/tracer/functions.hpp"

// The functions that the program would have called without the tracer.
namespace openclkit::trace {

using AnyFunction = void (*)();

// Binds to the library that the code at `caller` would use, unless one is bound already. False if there is
// none.
bool bind_real_api(const void* caller);
// The same for a library that the program opened itself.
void bind_real_api_to(void* library);

// Null if the library lacks it.
AnyFunction real_address(Function function);

template <Function function>
typename Signature<function>::Pointer real() {
  return reinterpret_cast<typename Signature<function>::Pointer>(real_address(function));
}

}  // namespace openclkit::trace
