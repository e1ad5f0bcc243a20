#include "trace/tracer/ledger.hpp"

#include "support/driver_query.hpp"
#include "trace/tracer/real_api.hpp"

namespace openclkit::trace {
namespace {

// Describing a call costs more than a launch, and a program may ask for an event with every launch.
constexpr std::uint64_t events_described = 1000;

const char* kind_made_by(const Call& call) {
  const std::string_view name = call.facts().name;
  if (name.find("Image") != std::string_view::npos || name.find("Texture") != std::string_view::npos) {
    return "image";
  }
  return call.function == Function::clCreatePipe ? "pipe" : call.result.kind;
}

}  // namespace

void Ledger::note_releases(const Call& call) {
  if (call.facts().releases) {
    release(call.arguments[0].pointer);
  } else if (call.function == Function::clSVMFree) {
    release(call.argument("svm_pointer").pointer);
  } else if (call.function == Function::clEnqueueSVMFree &&
             call.argument("free_function").pointer == nullptr) {
    const auto* pointers = call.argument("svm_pointers").as<void**>();
    for (std::uint64_t index = 0; pointers != nullptr && index < call.argument("num_svm_pointers").number;
         ++index) {
      release(pointers[index]);
    }
  }
}

void Ledger::note_new_references(const Call& call) {
  if (call.event != nullptr) {
    add(call, object_kind<cl_event>, *call.event);
  } else if (call.result.type == Value::Type::object) {
    add(call, kind_made_by(call), call.result.pointer);
  } else if (call.facts().retains) {
    retain(call);
  } else if (call.function == Function::clBuildProgram && namer()(call.arguments[0].pointer).empty()) {
    // It came from clCreateProgramWithILKHR, or from a driver's own table of functions.
    add(call, object_kind<cl_program>, call.arguments[0].pointer);
  } else if (call.function == Function::clSVMAlloc) {
    add(call, "SVM block", call.result.pointer);
  } else if (call.function == Function::clCreateKernelsInProgram) {
    add_all<cl_kernel>(call, "kernels");
  } else if (call.function == Function::clCreateSubDevices ||
             call.function == Function::clCreateSubDevicesEXT) {
    add_all<cl_device_id>(call, "out_devices");
  }
}

void Ledger::add(const Call& call, const char* kind, const void* handle) {
  if (handle == nullptr) {
    return;
  }
  Object object{kind, 0, {}, call.function, {}, {}};
  std::unique_lock lock{mutex_};
  object.serial = ++made_by_kind_[kind];
  if (call.event == nullptr || object.serial <= events_described) {
    // The driver is never called under the lock: its threads call back into the program, and so into the
    // tracer.
    lock.unlock();
    object.call = format_call(call, namer());
    object.stack = current_stack();
    if (std::string_view{kind} == object_kind<cl_kernel>) {
      const auto kernel = static_cast<cl_kernel>(const_cast<void*>(handle));
      object.kernel_name =
          support::query_text(real<Function::clGetKernelInfo>(), kernel, CL_KERNEL_FUNCTION_NAME);
    }
    lock.lock();
  }
  objects_.insert_or_assign(handle, std::move(object));
}

template <class Handle>
void Ledger::add_all(const Call& call, const char* list) {
  const auto* handles = call.argument(list).as<const Handle*>();
  for (cl_uint index = 0; handles != nullptr && index < *call.count; ++index) {
    add(call, object_kind<Handle>, handles[index]);
  }
}

void Ledger::retain(const Call& call) {
  const Value& object = call.arguments[0];
  {
    const std::lock_guard lock{mutex_};
    if (const auto known = objects_.find(object.pointer); known != objects_.end()) {
      ++known->second.references;
      ++known->second.retains;
      return;
    }
  }
  // The handle came from a query. Only sub-devices are counted, and those are known by now.
  if (std::string_view{object.kind} != object_kind<cl_device_id>) {
    add(call, object.kind, object.pointer);
  }
}

void Ledger::release(const void* handle) {
  const std::lock_guard lock{mutex_};
  const auto known = objects_.find(handle);
  if (known != objects_.end() && --known->second.references == 0) {
    objects_.erase(known);
  }
}

ObjectNamer Ledger::namer() const {
  return [this](const void* handle) -> std::string {
    const std::lock_guard lock{mutex_};
    const auto known = objects_.find(handle);
    if (known == objects_.end()) {
      return "";
    }
    const Object& object = known->second;
    const std::string name = object.kind + ("#" + std::to_string(object.serial));
    return object.kernel_name.empty() ? name : name + ":" + object.kernel_name;
  };
}

std::string Ledger::kernel_name(const void* kernel) const {
  const std::lock_guard lock{mutex_};
  const auto known = objects_.find(kernel);
  return known != objects_.end() ? known->second.kernel_name : "(unknown)";
}

std::vector<Leak> Ledger::leaks() const {
  const std::lock_guard lock{mutex_};
  std::map<std::pair<std::string_view, std::uint64_t>, const Object*> in_order;
  for (const auto& [handle, object] : objects_) {
    in_order[{object.kind, object.serial}] = &object;
  }
  std::vector<Leak> leaks;
  std::map<std::pair<Function, Stack>, std::size_t> leak_by_place;
  for (const auto& [order, object] : in_order) {
    const auto [place, is_new] = leak_by_place.try_emplace({object->maker, object->stack}, leaks.size());
    if (is_new) {
      const std::string call =
          object->call.empty() ? std::string{facts_of(object->maker).name} : object->call;
      leaks.push_back({{call, frames_of(object->stack)}, object->kind, 0, object->retains});
    }
    ++leaks[place->second].count;
  }
  return leaks;
}

}  // namespace openclkit::trace
