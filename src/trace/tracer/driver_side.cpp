#include "trace/tracer/driver_side.hpp"

#include <atomic>
#include <cstdint>
#include <utility>

#ifdef __GLIBC__
#include <link.h>
#endif

namespace openclkit::trace {
namespace {

thread_local Side current_side = Side::unknown;
thread_local int callback_depth = 0;

// A list that only grows, so that every call can read it without a lock.
struct DriverCode {
  std::uintptr_t start;
  std::uintptr_t size;
  const DriverCode* next;
};

std::atomic<const DriverCode*> driver_code{nullptr};

bool is_in_a_driver(const void* address) {
  const DriverCode* code = driver_code.load(std::memory_order_acquire);
  while (code != nullptr && reinterpret_cast<std::uintptr_t>(address) - code->start >= code->size) {
    code = code->next;
  }
  return code != nullptr;
}

}  // namespace

OnSide::OnSide(Side side) : before_{std::exchange(current_side, side)} {
  if (side == Side::program) {
    ++callback_depth;
  }
}

OnSide::~OnSide() {
  if (std::exchange(current_side, before_) == Side::program) {
    --callback_depth;
  }
}

bool is_in_callback() {
  return callback_depth != 0;
}

bool is_drivers_call(const void* caller) {
  return current_side == Side::unknown ? is_in_a_driver(caller) : current_side == Side::driver;
}

void note_driver_at([[maybe_unused]] const void* entry_point) {
#ifdef __GLIBC__
  const auto add_segment = [](dl_phdr_info* library, std::size_t, void* address) {
    for (int index = 0; index < library->dlpi_phnum; ++index) {
      const auto& segment = library->dlpi_phdr[index];
      const std::uintptr_t start = library->dlpi_addr + segment.p_vaddr;
      if (segment.p_type == PT_LOAD && reinterpret_cast<std::uintptr_t>(address) - start < segment.p_memsz) {
        auto* code = new DriverCode{start, segment.p_memsz, driver_code.load()};
        while (!driver_code.compare_exchange_weak(code->next, code)) {
        }
        return 1;
      }
    }
    return 0;
  };
  if (current_side == Side::driver && entry_point != nullptr && !is_in_a_driver(entry_point)) {
    dl_iterate_phdr(add_segment, const_cast<void*>(entry_point));
  }
#endif
}

}  // namespace openclkit::trace
