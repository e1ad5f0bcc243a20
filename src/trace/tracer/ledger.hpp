#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <unordered_map>

#include "trace/report.hpp"
#include "trace/tracer/call.hpp"
#include "trace/tracer/stack.hpp"

namespace openclkit::trace {

// Counts the references that the program holds to each object. The driver's own counts are no use: they
// include the references that objects hold to each other.
class Ledger {
 public:
  // Before the driver's turn, since afterwards another thread may be given the same address.
  void note_releases(const Call& call);
  // After a call that succeeded.
  void note_new_references(const Call& call);

  ObjectNamer namer() const;
  std::string kernel_name(const void* kernel) const;
  std::vector<Leak> leaks() const;

 private:
  struct Object {
    const char* kind;
    std::uint64_t serial;
    std::string kernel_name;
    Function maker;
    std::string call;
    Stack stack;
    std::uint64_t references = 1;
    std::uint64_t retains = 0;
  };

  void add(const Call& call, const char* kind, const void* handle);
  template <class Handle>
  void add_all(const Call& call, const char* list);
  void retain(const Call& call);
  void release(const void* handle);

  mutable std::mutex mutex_;
  std::unordered_map<const void*, Object> objects_;
  std::map<std::string_view, std::uint64_t> made_by_kind_;
};

}  // namespace openclkit::trace
