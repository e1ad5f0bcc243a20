#include "trace/tracer/recorder.hpp"

#include <cstdlib>

#ifndef _WIN32
#include <pthread.h>
#endif

#include "trace/tracer/blind_spots.hpp"
#include "trace/tracer/real_api.hpp"
#include "trace/tracer/surroundings.hpp"

namespace openclkit::trace {
namespace {

// A program that crashes or is interrupted leaves a report that is at most this much out of date.
constexpr std::uint64_t nanoseconds_between_saves = 250'000'000;

std::atomic<Recorder*> current{nullptr};

std::string thread_name() {
  static std::atomic<int> threads{0};
  thread_local const int number = ++threads;
  return "thread " + std::to_string(number);
}

void finish() {
  if (Recorder* recorder = current.load()) {
    recorder->save(true);
  }
}

// Exit handlers run newest first, and this one must come after the destructors of the program and its
// libraries. So it is registered as the tracer loads. A library's atexit would run early, when that library
// is finalised.
[[maybe_unused]] const bool handlers_registered = [] {
#ifndef _WIN32
  pthread_atfork(nullptr, nullptr, [] { current = nullptr; });
#endif
#ifdef __GLIBC__
  return on_exit([](int, void*) { finish(); }, nullptr) == 0;
#else
  return std::atexit(finish) == 0;
#endif
}();

}  // namespace

Recorder& Recorder::instance() {
  if (current.load(std::memory_order_acquire) == nullptr) {
    static std::mutex making;
    const std::lock_guard lock{making};
    if (current.load() == nullptr) {
      current = new Recorder;
    }
  }
  return *current.load(std::memory_order_acquire);
}

Recorder::Recorder()
    : timing_{surroundings().timing},
      lists_calls_{!surroundings().calls_destination.empty()},
      timer_{timing_, [this](const Span& span) { output_.add_span(span); }} {
  if (!surroundings().clang.empty()) {
    sanitizer_.emplace([this] { save(false); });
  }
  save(false);
}

Recorder::Progress Recorder::begin(Call& call) {
  const FunctionFacts& facts = call.facts();
  Progress progress;
  if (describes_every_call()) {
    progress.text = format_call(call, ledger_.namer());
  }
  if (facts.launches && timing_ != Timing::off) {
    progress.kernel = ledger_.kernel_name(call.arguments[1].pointer);
    progress.ticket = timer_.ticket_for_launch(progress.kernel);
  } else if (facts.enqueues && timing_ == Timing::timeline) {
    progress.ticket = {std::string{facts.name.substr(std::string_view{"clEnqueue"}.size())}};
  } else if (facts.releases && call.function != Function::clReleaseEvent) {
    // For programs that learn of completion by polling or from callbacks, this may be the last chance.
    timer_.collect();
  }
  ledger_.note_releases(call);
  if (sanitizer_) {
    progress.twins = std::make_unique<sanitize::Twins>(sanitizer_->before(call));
  }
  call.start = now();
  return progress;
}

void Recorder::end(Call& call, Progress& progress) {
  const std::uint64_t ended = now();
  call.duration = ended - call.start;
  Counters& counters = counters_[static_cast<std::size_t>(call.function)];
  ++counters.count;
  counters.time += call.duration;

  bool is_news = false;
  if (call.status == CL_SUCCESS) {
    ledger_.note_new_references(call);
    time_command(call, progress);
    if (call.function == Function::clEnqueueNDRangeKernel) {
      tiny_groups_.note(call, ledger_);
    }
  } else {
    ++counters.failed;
    is_news = failures_.note(call, format_call(call, ledger_.namer()));
    // A failed clLinkProgram can still return a program, for its log.
    if (call.result.type == Value::Type::object) {
      ledger_.note_new_references(call);
    }
  }
  if (sanitizer_) {
    sanitizer_->after(call, std::move(*progress.twins));
  }
  if (describes_every_call()) {
    describe(call, progress.text);
  }
  if (is_news || ended >= next_save_.load(std::memory_order_relaxed)) {
    save(false);
  }
}

void Recorder::time_command(const Call& call, Progress& progress) {
  if (!progress.kernel.empty()) {
    timer_.count_launch(progress.kernel);
  }
  if (progress.ticket && call.event != nullptr) {
    progress.ticket->event = *call.event;
    real<Function::clRetainEvent>()(*call.event);
  }
  if (progress.ticket && progress.ticket->event != nullptr) {
    progress.ticket->enqueued = call.start;
    progress.ticket->track = ledger_.namer()(call.arguments[0].pointer);
    timer_.watch(call.arguments[0].pointer, *progress.ticket);
  }
  if (call.facts().may_wait) {
    timer_.collect();
  }
}

void Recorder::describe(const Call& call, const std::string& text) {
  const std::string line = text + " = " + format_result(call, ledger_.namer());
  if (lists_calls_) {
    output_.list_call(line + "\n");
  }
  if (timing_ == Timing::timeline) {
    output_.add_span({thread_name(), std::string{call.facts().name}, line, call.start, call.duration});
  }
}

void Recorder::save(bool at_exit) {
  const std::lock_guard lock{saving_};
  // Where a call can still come after the exit handler, each one brings the leaks up to date.
  exited_ = exited_ || at_exit;
  next_save_ = exited_ ? 0 : now() + nanoseconds_between_saves;

  Report report = output_.blank_report();
  report.complete = exited_;
  for (std::size_t index = 0; index < function_count; ++index) {
    const Counters& counters = counters_[index];
    if (counters.count != 0) {
      report.calls.push_back(
          {std::string{function_facts[index].name}, counters.count, counters.failed, counters.time});
    }
  }
  report.kernels = timer_.totals();
  report.failures = failures_.list();
  report.tiny_groups = tiny_groups_.list();
  if (sanitizer_) {
    report.checks = sanitizer_->checks();
  }
  report.blind_spots = blind_spots();
  if (exited_) {
    report.leaks = ledger_.leaks();
  }
  output_.save(report);
}

}  // namespace openclkit::trace
