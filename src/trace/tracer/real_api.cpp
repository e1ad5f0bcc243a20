#include "trace/tracer/real_api.hpp"

#include <mutex>

#include "loader/library.h"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "trace/protocol.hpp"
#include "trace/tracer/forwarding.hpp"
#include "trace/tracer/surroundings.hpp"
#include "trace/tracer/symbol_lookup.hpp"

namespace openclkit::trace {
namespace {

std::once_flag bound;
bool has_library = false;
std::array<AnyFunction, function_count> addresses;

AnyFunction find(void* library, const char* name) {
#ifdef __GLIBC__
  return reinterpret_cast<AnyFunction>(real_dlsym(library, name));
#else
  return openclkit_detail_find(library, name);
#endif
}

void fill_addresses(void* library) {
  has_library = library != nullptr;
  addresses[static_cast<std::size_t>(Function::clGetPlatformIDs)] =
      reinterpret_cast<AnyFunction>(&openclkit_detail_no_platforms);
  for (std::size_t index = 0; has_library && index < function_count; ++index) {
    addresses[index] = find(library, function_facts[index].name.data());
  }
#ifdef __GLIBC__
  // The functions that the library lacks are no error of the program's.
  dlerror();
#endif
}

#ifdef __GLIBC__
void* library_for(const void* caller) {
  if (void* linked = library_that_defines(Function::clGetPlatformIDs, caller)) {
    return linked;
  }
  return openclkit_detail_open(openclkit_detail_library_names[0], nullptr, 0);
}
#else
void* open_real_library(char* message, std::size_t size) {
#ifdef _WIN32
  // The tracer may itself be loaded as OpenCL.dll, so the real one needs its full path.
  if (support::environment_variable(library_variable).value_or("").empty() &&
      openclkit_detail_open_injected() == nullptr) {
    std::array<wchar_t, MAX_PATH> system{};
    GetSystemDirectoryW(system.data(), MAX_PATH);
    const std::filesystem::path own = surroundings().executable.parent_path() / "OpenCL.dll";
    std::error_code absent;
    const auto path =
        std::filesystem::exists(own, absent) ? own : std::filesystem::path{system.data()} / "OpenCL.dll";
    return openclkit_detail_open_checked(support::to_utf8(path).c_str(), message, size);
  }
#endif
  return openclkit_detail_open_opencl(library_variable, message, size);
}

void* library_for(const void* /*caller*/) {
  std::array<char, 1024> message{};
  void* library = open_real_library(message.data(), message.size());
  if (library == nullptr) {
    std::fprintf(stderr, "openclkit trace: %s\n", message.data());
  }
  return library;
}
#endif

}  // namespace

bool bind_real_api(const void* caller) {
  std::call_once(bound, [caller] { fill_addresses(library_for(caller)); });
  return has_library;
}

void bind_real_api_to(void* library) {
  std::call_once(bound, fill_addresses, library);
}

AnyFunction real_address(Function function) {
  return addresses[static_cast<std::size_t>(function)];
}

}  // namespace openclkit::trace
