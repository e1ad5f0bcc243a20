// A program that opens the OpenCL library itself passes preloaded functions by, so the tracer answers its
// dlsym.

#include "trace/tracer/symbol_lookup.hpp"

#include <cstdlib>

#ifdef __GLIBC__

#include <dlfcn.h>
#include <link.h>

#include <atomic>
#include <cstring>
#include <optional>

#include "trace/tracer/blind_spots.hpp"
#include "trace/tracer/driver_side.hpp"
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

void* answer_from_loader(const link_map& loader, Function function, void* address) {
  // The program may close its own handle and open the library again.
  bind_real_api_to(dlopen(loader.l_name, RTLD_LAZY | RTLD_NOLOAD));
  if (reinterpret_cast<void*>(real_address(function)) == address) {
    return reinterpret_cast<void*>(forwarder_address(function));
  }
  if (!is_drivers_call(nullptr)) {
    note_blind_spot(std::string{facts_of(function).name} + " of " + loader.l_name);
  }
  return address;
}

// Nothing if the C library's answer stands.
__attribute__((noinline)) std::optional<void*> own_answer(void* library, const char* name,
                                                          const void* caller) {
  const auto function =
      library != RTLD_NEXT && std::strncmp(name, "cl", 2) == 0 ? function_named(name) : std::nullopt;
  void* address = function ? real_dlsym(library, name) : nullptr;
  if (address == nullptr) {
    return std::nullopt;
  }
  if (address == reinterpret_cast<void*>(forwarder_address(*function))) {
    // A program that asks whether it has OpenCL, or a newer function, must not find the tracer's alone.
    return library_that_defines(*function, caller) != nullptr ? address : real_dlsym(RTLD_NEXT, name);
  }
  if (*function == Function::clGetExtensionFunctionAddress) {
    note_driver_at(address);
  }
  link_map* module = nullptr;
  if (library == RTLD_DEFAULT || dlinfo(library, RTLD_DI_LINKMAP, &module) != 0 ||
      !is_loader(module->l_name)) {
    return std::nullopt;
  }
  return answer_from_loader(*module, *function, address);
}

}  // namespace

// A plug-in's libraries are not in the global scope, and Python's wheels rename theirs.
void* library_that_defines(Function function, const void* caller) {
  const char* name = facts_of(function).name.data();
  if (real_dlsym(RTLD_NEXT, name) != nullptr) {
    return RTLD_NEXT;
  }
  Dl_info module{};
  void* plugin = dladdr(caller, &module) != 0 ? dlopen(module.dli_fname, RTLD_LAZY | RTLD_NOLOAD) : nullptr;
  void* found = plugin != nullptr ? real_dlsym(plugin, name) : nullptr;
  return found != nullptr && found != reinterpret_cast<void*>(forwarder_address(function)) ? plugin : nullptr;
}

// RTLD_NEXT means "after the caller's library", which must be this one: so no tail call here.
__attribute__((noinline)) void* real_dlsym(void* library, const char* name) {
  void* volatile address = next_dlsym()(library, name);
  return address;
}

}  // namespace openclkit::trace

// Here the caller must stay the program, so the last call has to be a tail call: see CMakeLists.txt.
extern "C" void* dlsym(void* library, const char* name) noexcept {
  if (const auto answer = openclkit::trace::own_answer(library, name, __builtin_return_address(0))) {
    return *answer;
  }
  return openclkit::trace::next_dlsym()(library, name);
}

#endif
