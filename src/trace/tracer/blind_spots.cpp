#include "trace/tracer/blind_spots.hpp"

#include <mutex>
#include <set>

#include "trace/tracer/forwarding.hpp"

namespace openclkit::trace {
namespace {

std::mutex blind_spots_mutex;

// Never destroyed: a program may call OpenCL from any exit handler.
std::set<std::string>& known_blind_spots() {
  static auto* const names = new std::set<std::string>;
  return *names;
}

}  // namespace

void note_blind_spot(const std::string& function) {
  const std::lock_guard lock{blind_spots_mutex};
  known_blind_spots().insert(function);
}

std::vector<std::string> blind_spots() {
  const std::lock_guard lock{blind_spots_mutex};
  return {known_blind_spots().begin(), known_blind_spots().end()};
}

void* traced_extension(const char* name, void* address) {
  if (address == nullptr) {
    return nullptr;
  }
  if (const auto function = function_named(name); function && real_address(*function) != nullptr) {
    return reinterpret_cast<void*>(forwarder_address(*function));
  }
  note_blind_spot(name);
  return address;
}

}  // namespace openclkit::trace
