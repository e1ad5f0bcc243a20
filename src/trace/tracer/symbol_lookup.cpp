// A program that opens the OpenCL library itself passes preloaded functions by, so the tracer answers its
// dlsym.

#include "trace/tracer/symbol_lookup.hpp"

#include <cstdlib>

#ifdef __GLIBC__

#include <dlfcn.h>
#include <link.h>

#include <atomic>
#include <cstring>

#include "trace/tracer/forwarding.hpp"
#include "trace/tracer/real_api.hpp"

namespace openclkit::trace {
namespace {

using Dlsym = void* (*)(void*, const char*) noexcept;

// Sanitizers and allocators call dlsym before any constructor has run, so this may depend on none.
Dlsym next_dlsym() {
  static std::atomic<void*> next{nullptr};
  for (const char* version :
       {"GLIBC_2.34", "GLIBC_2.2.5", "GLIBC_2.17", "GLIBC_2.27", "GLIBC_2.4", "GLIBC_2.0"}) {
    if (next.load(std::memory_order_relaxed) == nullptr) {
      next.store(dlvsym(RTLD_NEXT, "dlsym", version), std::memory_order_relaxed);
    }
  }
  return reinterpret_cast<Dlsym>(next.load(std::memory_order_relaxed));
}

const char* file_name(const char* path) {
  const char* slash = std::strrchr(path, '/');
  return slash != nullptr ? slash + 1 : path;
}

// A loader looks the same names up in each driver, and those must be left alone.
bool is_loader(const char* path) {
  const char* named = std::getenv("OPENCLKIT_LIBRARY");
  const std::string_view name = file_name(path);
  return name.rfind("libOpenCL.so", 0) == 0 || name.rfind("libOpenCL-", 0) == 0 ||
         (named != nullptr && !name.empty() && name == file_name(named));
}

__attribute__((noinline)) void* traced_function(void* library, const char* name) {
  link_map* module = nullptr;
  if (library == RTLD_DEFAULT || library == RTLD_NEXT || std::strncmp(name, "cl", 2) != 0 ||
      dlinfo(library, RTLD_DI_LINKMAP, &module) != 0 || !is_loader(module->l_name)) {
    return nullptr;
  }
  const auto address = reinterpret_cast<AnyFunction>(real_dlsym(library, name));
  if (address == nullptr) {
    return nullptr;
  }
  // The program may close its own handle and open the library again.
  bind_real_api_to(dlopen(module->l_name, RTLD_LAZY | RTLD_NOLOAD));
  // The functions that the loader lacks are no error of the program's.
  dlerror();
  for (std::size_t index = 0; index < function_count; ++index) {
    if (function_facts[index].name == name && real_address(static_cast<Function>(index)) == address) {
      return reinterpret_cast<void*>(forwarder_address(static_cast<Function>(index)));
    }
  }
  return nullptr;
}

}  // namespace

// RTLD_NEXT means "after the caller's library", which must be this one: so no tail call here.
__attribute__((noinline)) void* real_dlsym(void* library, const char* name) {
  void* volatile address = next_dlsym()(library, name);
  return address;
}

}  // namespace openclkit::trace

// Here the caller must stay the program, so the last call has to be a tail call: see CMakeLists.txt.
extern "C" void* dlsym(void* library, const char* name) noexcept {
  if (void* traced = openclkit::trace::traced_function(library, name)) {
    return traced;
  }
  return openclkit::trace::next_dlsym()(library, name);
}

#endif
