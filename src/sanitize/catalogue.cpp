#include "sanitize/catalogue.hpp"

namespace openclkit::sanitize {
namespace {

std::string options_of(const trace::Call& call) {
  const char* const options = call.argument("options").as<const char*>();
  return options != nullptr ? options : "";
}

std::string source_of(cl_program program) {
  return support::query_text(real<Function::clGetProgramInfo>(), program, CL_PROGRAM_SOURCE);
}

template <class Item>
std::vector<Item> list_in(const trace::Call& call, const char* list, std::uint64_t count) {
  const auto* const items = call.argument(list).as<const Item*>();
  return items != nullptr ? std::vector<Item>(items, items + count) : std::vector<Item>{};
}

}  // namespace

// A build's callback may launch a kernel before the call returns, and a released address may be used again.
Twins Catalogue::before(const trace::Call& call) {
  const void* const object = call.arguments[0].pointer;
  const std::lock_guard lock{mutex_};
  if (call.function == Function::clBuildProgram && programs_.count(object) != 0) {
    programs_[object].units.front().options = options_of(call);
    return add_twins(call, call.arguments[0].as<cl_program>(), std::nullopt);
  }
  if (call.function == Function::clReleaseProgram) {
    release_program(object);
  } else if (call.function == Function::clReleaseKernel) {
    if (const auto kernel = kernels_.find(object);
        kernel != kernels_.end() && --kernel->second.references == 0) {
      release_program(kernel->second.program);
      kernels_.erase(kernel);
    }
  } else if (call.function == Function::clSVMFree) {
    svm_blocks_.erase(call.argument("svm_pointer").as<const char*>());
  }
  return {};
}

Twins Catalogue::after(const trace::Call& call) {
  const void* const object = call.arguments[0].pointer;
  const std::lock_guard lock{mutex_};
  const auto kernel = kernels_.find(object);
  const auto program = programs_.find(object);
  switch (call.function) {
    case Function::clCreateProgramWithSource:
      programs_[call.result.pointer] = {1, {Unit{source_of(call.result.as<cl_program>())}}};
      return {};
    case Function::clLinkProgram:
      return note_link(call);
    case Function::clSVMAlloc:
      // Blocks that were freed by a command may still be listed.
      svm_blocks_.erase(
          svm_blocks_.lower_bound(call.result.as<const char*>()),
          svm_blocks_.lower_bound(call.result.as<const char*>() + call.argument("size").number));
      svm_blocks_[call.result.as<const char*>()] = static_cast<std::size_t>(call.argument("size").number);
      return {};
    default:
      break;
  }
  if (program != programs_.end()) {
    program->second.references += call.facts().retains ? 1 : 0;
    if (call.function == Function::clCompileProgram) {
      note_compile(call);
    } else if (call.function == Function::clCreateKernel) {
      note_kernel(call.result.pointer, {1, object});
    } else if (call.function == Function::clCreateKernelsInProgram) {
      for (cl_kernel made : list_in<cl_kernel>(call, "kernels", *call.count)) {
        note_kernel(made, {1, object});
      }
    }
  } else if (kernel != kernels_.end()) {
    kernel->second.references += call.facts().retains ? 1 : 0;
    if (call.function == Function::clCloneKernel) {
      note_kernel(call.result.pointer, {1, kernel->second.program, kernel->second.arguments});
    } else if (call.facts().begins("clSetKernel")) {
      note_argument(call, kernel->second.arguments);
    }
  }
  return {};
}

Catalogue::Kernel Catalogue::kernel(cl_kernel handle, cl_device_id device) const {
  Kernel found{
      support::query_text(real<Function::clGetKernelInfo>(), handle, CL_KERNEL_FUNCTION_NAME), {}, nullptr};
  const std::lock_guard lock{mutex_};
  const auto entry = kernels_.find(handle);
  if (entry == kernels_.end()) {
    return found;
  }
  found.arguments = entry->second.arguments;
  const Twins& twins = programs_.at(entry->second.program).twins;
  while (device != nullptr && twins.count(device) == 0) {
    device = support::query_value<cl_device_id>(real<Function::clGetDeviceInfo>(), device,
                                                CL_DEVICE_PARENT_DEVICE);
  }
  found.twin = device != nullptr ? twins.at(device) : twins.size() == 1 ? twins.begin()->second : nullptr;
  return found;
}

Twins Catalogue::add_twins(const trace::Call& call, cl_program program,
                           const std::optional<std::string>& link_options) {
  const auto get_info = real<Function::clGetProgramInfo>();
  auto devices = list_in<cl_device_id>(call, "devices", call.argument("num_devices").number);
  if (devices.empty()) {
    devices = support::query_list<cl_device_id>(get_info, program, CL_PROGRAM_DEVICES);
  }
  ProgramEntry& entry = programs_[program];
  Twins added;
  for (cl_device_id device : devices) {
    const Device target{support::query_value<cl_context>(get_info, program, CL_PROGRAM_CONTEXT), device};
    entry.twins[device] = added[device] = std::make_shared<CheckedProgram>(target, entry.units, link_options);
  }
  return added;
}

Twins Catalogue::note_link(const trace::Call& call) {
  std::vector<Unit> units;
  for (cl_program input :
       list_in<cl_program>(call, "input_programs", call.argument("num_input_programs").number)) {
    const auto known = programs_.find(input);
    if (known == programs_.end()) {
      return {};
    }
    units.insert(units.end(), known->second.units.begin(), known->second.units.end());
  }
  programs_[call.result.pointer] = {1, units};
  const bool is_library = options_of(call).find("-create-library") != std::string::npos;
  return is_library ? Twins{} : add_twins(call, call.result.as<cl_program>(), options_of(call));
}

void Catalogue::note_compile(const trace::Call& call) {
  Unit& unit = programs_[call.arguments[0].pointer].units.front();
  unit.options = options_of(call);
  const std::uint64_t count = call.argument("num_input_headers").number;
  const auto headers = list_in<cl_program>(call, "input_headers", count);
  const auto names = list_in<const char*>(call, "header_include_names", count);
  unit.headers.clear();
  for (std::size_t index = 0; index < headers.size(); ++index) {
    unit.headers.try_emplace(names.at(index), source_of(headers[index]));
  }
}

void Catalogue::note_kernel(const void* kernel, KernelEntry entry) {
  ++programs_[entry.program].references;
  kernels_[kernel] = std::move(entry);
}

void Catalogue::note_argument(const trace::Call& call, Arguments& arguments) const {
  const auto index = static_cast<cl_uint>(call.arguments[1].number);
  const char* const value = call.argument("value").as<const char*>();
  const auto size = static_cast<std::size_t>(call.argument("size").number);
  if (call.function == Function::clSetKernelExecInfo) {
    arguments.execution_info[index].assign(value, size);
  } else if (call.function == Function::clSetKernelArg) {
    arguments.values[index] = {size,
                               value != nullptr ? std::optional{std::string{value, size}} : std::nullopt};
  } else {
    Arguments::Value& pointer = arguments.values[index] = {0, std::nullopt, true, value};
    auto block = svm_blocks_.upper_bound(value);
    if (block != svm_blocks_.begin() && value <= std::prev(block)->first + std::prev(block)->second) {
      --block;
      pointer.svm_block = block->first;
      pointer.size = block->second;
    }
  }
}

void Catalogue::release_program(const void* program) {
  if (const auto known = programs_.find(program);
      known != programs_.end() && --known->second.references == 0) {
    programs_.erase(known);
  }
}

}  // namespace openclkit::sanitize
