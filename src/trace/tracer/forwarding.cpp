// Defines every entry point as a recorded call of the real one.

#include "trace/tracer/forwarding.hpp"

// The tracer has to name every function, however old.
#ifdef _MSC_VER
#pragma warning(disable : 4996)
#else
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

#include "trace/tracer/blind_spots.hpp"
#include "trace/tracer/recorder.hpp"
#include "trace/tracer/undisturbed.hpp"

#ifdef _MSC_VER
#include <intrin.h>
#define OPENCLKIT_CALLER _ReturnAddress()
#else
#define OPENCLKIT_CALLER __builtin_return_address(0)
#endif

namespace openclkit::trace {
namespace {

template <Function function, class... Arguments>
auto call_driver(Recorder& recorder, Arguments... arguments) {
  [[maybe_unused]] ProfilingQueues* queues = recorder.profiling_queues();
  if constexpr (function == Function::clCreateCommandQueue ||
                function == Function::clCreateCommandQueueWithProperties) {
    if (queues != nullptr) {
      return queues->create(arguments...);
    }
  } else if constexpr (function == Function::clGetCommandQueueInfo ||
                       function == Function::clGetEventProfilingInfo) {
    if (queues != nullptr) {
      return queues->get_info(arguments...);
    }
  } else if constexpr (function == Function::clEnqueueNDRangeKernel) {
    if (recorder.sanitizer() != nullptr) {
      return recorder.sanitizer()->launch({arguments...});
    }
  } else if constexpr (function == Function::clEnqueueTask) {
    if (recorder.sanitizer() != nullptr) {
      return recorder.sanitizer()->launch(arguments...);
    }
  }
  return real<function>()(arguments...);
}

// A call in progress. It may hand the driver an output pointer of its own where the program gave none, and it
// relays the callback.
class Recording {
 public:
  Recording(Function function, const Value* arguments, std::size_t count)
      : call_{function, arguments, count}, progress_{recorder_.begin(call_)} {}
  ~Recording() { recorder_.end(call_, progress_); }
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;

  Call& call() { return call_; }

  // The driver gets the program's errno, and the program will get the driver's.
  template <Function function, class... Arguments>
  auto call_real(LastError& last_error, Arguments... arguments) {
    const struct AroundDriver {
      LastError& error;
      ~AroundDriver() { error.keep(); }
    } around{last_error};
    last_error.restore();
    return call_driver<function>(recorder_, pass(arguments)...);
  }

 private:
  template <class Argument>
  Argument pass(Argument argument) {
    return argument;
  }

  cl_event* pass(cl_event* event) {
    call_.event = event;
    return event == nullptr && progress_.ticket ? &progress_.ticket->event : event;
  }

  cl_uint* pass(cl_uint* count) {
    call_.count = count == nullptr && call_.facts().creates ? &spare_count_ : count;
    return call_.count;
  }

  template <class... Parameters>
  auto pass(void(CL_CALLBACK* notify)(Parameters...)) {
    return callback_ != nullptr ? &Callbacks::relay<Parameters...> : notify;
  }

  // A function that takes a callback has no other parameter of this type.
  void* pass(void* user_data) { return callback_ != nullptr ? callback_ : user_data; }

  cl_uint spare_count_ = 0;
  Recorder& recorder_ = Recorder::instance();
  Call call_;
  Recorder::Progress progress_;
  Callbacks::Callback* callback_ = recorder_.callbacks().add(call_);
};

// Calling it with a function's arguments makes the recorded call. `status` is where an OBJECT function puts
// its own.
template <Function function, class Result>
struct Traced {
  const void* caller;
  cl_int* status = nullptr;

  template <class... Arguments>
  Result operator()(Arguments... arguments) const {
    LastError last_error;
    const cl_int if_missing = bind_real_api(caller) ? CL_INVALID_OPERATION : OPENCLKIT_DETAIL_NO_PLATFORM;
    const bool exists = real_address(function) != nullptr;
    const bool is_drivers = is_drivers_call(caller);
    const OnSide side{Side::driver};
    if (exists && is_drivers) {
      return real<function>()(arguments...);
    }
    const Value values[] = {to_value(arguments)..., Value{}};
    Recording recording{function, values, sizeof...(arguments)};
    Call& call = recording.call();
    call.status = exists ? CL_SUCCESS : if_missing;
    if constexpr (std::is_void_v<Result>) {
      if (exists) {
        recording.call_real<function>(last_error, arguments...);
      }
    } else if constexpr (std::is_same_v<Result, cl_int>) {
      call.status = exists ? recording.call_real<function>(last_error, arguments...) : if_missing;
      return call.status;
    } else {
      Result result = exists ? recording.call_real<function>(last_error, arguments...) : nullptr;
      if constexpr (facts_of(function).begins("clGetExtensionFunctionAddress")) {
        result = traced_extension(values[sizeof...(arguments) - 1].template as<const char*>(), result);
      }
      call.result = to_value(result);
      if (status != nullptr) {
        call.status = *status = exists ? *status : if_missing;
      }
      return result;
    }
  }
};

}  // namespace

}  // namespace openclkit::trace

// NOLINTBEGIN(bugprone-macro-parentheses): `arguments` brings its own.
#define OPENCLKIT_TRACED(result, name) openclkit::trace::Traced<openclkit::trace::Function::name, result>
#define OPENCLKIT_FORWARD_STATUS(result, name, arguments) \
  return OPENCLKIT_TRACED(result, name){OPENCLKIT_CALLER} arguments;
#define OPENCLKIT_FORWARD_POINTER OPENCLKIT_FORWARD_STATUS
#define OPENCLKIT_FORWARD_VOID OPENCLKIT_FORWARD_STATUS
#define OPENCLKIT_FORWARD_OBJECT(result, name, arguments) \
  cl_int own_status = CL_SUCCESS;                         \
  status = status != nullptr ? status : &own_status;      \
  return OPENCLKIT_TRACED(result, name){OPENCLKIT_CALLER, status} arguments;
// NOLINTEND(bugprone-macro-parentheses)

#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments) \
  extern "C" result CL_API_CALL name parameters {                         \
    OPENCLKIT_FORWARD_##kind(result, name, arguments)                     \
  }
#include "loader/entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY

openclkit::trace::AnyFunction openclkit::trace::forwarder_address(Function function) {
  switch (function) {
#define OPENCLKIT_DETAIL_ENTRY(kind, result, name, parameters, arguments) \
  case Function::name:                                                    \
    return reinterpret_cast<AnyFunction>(&(name));
#include "loader/entry_points.h"
#undef OPENCLKIT_DETAIL_ENTRY
    default:
      return nullptr;
  }
}
