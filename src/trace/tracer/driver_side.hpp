#pragma once

// Some drivers call their own entry points by name, and a preloaded tracer gets those calls too. This tells
// them from the program's.
namespace openclkit::trace {

enum class Side { unknown, driver, program };

// Says whose code this thread runs, for as long as it lives.
class OnSide {
 public:
  explicit OnSide(Side side);
  ~OnSide();
  OnSide(const OnSide&) = delete;
  OnSide& operator=(const OnSide&) = delete;

 private:
  Side before_;
};

// Whether this thread is inside one of the program's callbacks.
bool is_in_callback();

// `caller` is the call's return address.
bool is_drivers_call(const void* caller);

// Takes the address of an entry point that was looked up. If a loader did that, it is a driver's, and calls
// from that library's own threads will be known as the driver's.
void note_driver_at(const void* entry_point);

}  // namespace openclkit::trace
