#include "sanitize/checked_program.hpp"

#include <cstring>

namespace openclkit::sanitize {
namespace {

// The checks need static functions. clang has already decided what depends on the version.
std::string at_least_1_2(std::string options) {
  for (const std::string_view old : {"-cl-std=CL1.0", "-cl-std=CL1.1"}) {
    if (const std::size_t at = options.find(old); at != std::string::npos) {
      options[at + old.size() - 1] = '2';
    }
  }
  return options;
}

// How many bytes of its object lie before the pointer, and the object's size.
std::array<cl_ulong, 2> extent_of(const Arguments::Value& value, bool is_local) {
  if (value.is_svm) {
    if (value.svm_pointer != nullptr && value.svm_block == nullptr) {
      throw std::runtime_error{
          "an argument points to memory that is not from clSVMAlloc, so its size is unknown"};
    }
    return {static_cast<cl_ulong>(static_cast<const char*>(value.svm_pointer) -
                                  static_cast<const char*>(value.svm_block)),
            value.size};
  }
  if (!value.bytes) {
    return {0, is_local ? value.size : 0};
  }
  cl_mem buffer = nullptr;
  std::memcpy(&buffer, value.bytes->data(), std::min(sizeof buffer, value.bytes->size()));
  return {0, buffer != nullptr
                 ? support::query_value<size_t>(real<Function::clGetMemObjectInfo>(), buffer, CL_MEM_SIZE)
                 : 0};
}

void set_arguments(cl_kernel kernel, const KernelSignature& signature, const Arguments& arguments,
                   cl_mem records) {
  if (arguments.values.size() != signature.parameter_count) {
    throw std::runtime_error{"some of its arguments were set past the tracer"};
  }
  for (const auto& [index, value] : arguments.values) {
    if (value.is_svm) {
      call<Function::clSetKernelArgSVMPointer>(kernel, index, value.svm_pointer);
    } else {
      call<Function::clSetKernelArg>(kernel, index, value.size, value.bytes ? value.bytes->data() : nullptr);
    }
  }
  for (const auto& [name, bytes] : arguments.execution_info) {
    call<Function::clSetKernelExecInfo>(kernel, name, bytes.size(), bytes.data());
  }
  auto next = static_cast<cl_uint>(signature.parameter_count);
  call<Function::clSetKernelArg>(kernel, next++, sizeof records, &records);
  for (const KernelSignature::Pointer& pointer : signature.pointers) {
    for (const cl_ulong bytes :
         extent_of(arguments.values.at(static_cast<cl_uint>(pointer.parameter)), pointer.is_local)) {
      call<Function::clSetKernelArg>(kernel, next++, sizeof bytes, &bytes);
    }
  }
}

}  // namespace

CheckedProgram::CheckedProgram(Device device, std::vector<Unit> units,
                               std::optional<std::string> link_options)
    : device_{device}, units_{std::move(units)}, link_options_{std::move(link_options)} {}

const Instrumented& CheckedProgram::code() {
  const std::lock_guard lock{mutex_};
  if (!program_ && problem_.empty()) {
    try {
      build();
    } catch (const std::exception& error) {
      problem_ = error.what();
    }
  }
  if (!program_) {
    throw std::runtime_error{problem_};
  }
  return code_;
}

void CheckedProgram::build() {
  std::vector<ParsedUnit> parsed;
  for (const Unit& unit : units_) {
    parsed.push_back(parse(unit, device_));
  }
  code_ = instrument(parsed);
  std::vector<OwnedProgram> parts;
  std::vector<cl_program> handles;
  for (std::size_t index = 0; index < parsed.size(); ++index) {
    parts.push_back(device_.make_program(code_.texts[index],
                                         at_least_1_2(parsed[index].driver_options) + " -w",
                                         link_options_ ? Device::Stage::compile : Device::Stage::build));
    handles.push_back(parts.back().get());
  }
  code_.texts.clear();
  program_ = link_options_ ? OwnedProgram{create<Function::clLinkProgram>(
                                 device_.context, 1U, &device_.id, link_options_->c_str(),
                                 static_cast<cl_uint>(handles.size()), handles.data(), nullptr, nullptr)}
                           : std::move(parts.front());
}

cl_kernel CheckedProgram::kernel_named(const std::string& name) {
  code();
  OwnedKernel& kernel = kernels_[name];
  if (!kernel) {
    kernel.reset(create<Function::clCreateKernel>(program_.get(), name.c_str()));
  }
  return kernel.get();
}

size_t CheckedProgram::work_group_limit(const std::string& kernel) {
  const std::lock_guard lock{mutex_};
  size_t limit = 0;
  call<Function::clGetKernelWorkGroupInfo>(kernel_named(kernel), device_.id,
                                           cl_uint{CL_KERNEL_WORK_GROUP_SIZE}, sizeof limit, &limit, nullptr);
  return limit;
}

Flight CheckedProgram::launch(const std::string& kernel, const Arguments& arguments, const Launch& launch) {
  const std::lock_guard lock{mutex_};
  cl_kernel twin = kernel_named(kernel);
  Flight flight;
  flight.records.resize(std::max<std::size_t>(code_.sites.size(), 1));
  const std::size_t bytes = flight.records.size() * sizeof(Record);
  if (clean_buffers_.empty()) {
    clean_buffers_.emplace_back(create<Function::clCreateBuffer>(
        device_.context, cl_mem_flags{CL_MEM_COPY_HOST_PTR}, bytes, flight.records.data()));
  }
  flight.buffer = std::move(clean_buffers_.back());
  clean_buffers_.pop_back();
  set_arguments(twin, code_.kernels.at(kernel), arguments, flight.buffer.get());

  cl_event launched = nullptr;
  call<Function::clEnqueueNDRangeKernel>(launch.queue, twin, launch.dimensions, launch.offset, launch.global,
                                         launch.local, launch.wait_count, launch.wait_list, &launched);
  // The kernel will run now, so nothing may be thrown: the caller would launch it again.
  flight.launch.reset(launched);
  if (launch.event != nullptr) {
    real<Function::clRetainEvent>()(*launch.event = launched);
  }
  return flight;
}

// On NVIDIA's driver a read that does not block takes far longer than one that does.
void Flight::read(cl_command_queue queue, bool may_wait) {
  cl_event launched = launch.get();
  cl_event event = nullptr;
  status = real<Function::clEnqueueReadBuffer>()(queue, buffer.get(), may_wait ? CL_TRUE : CL_FALSE, 0,
                                                 records.size() * sizeof(Record), records.data(), 1,
                                                 &launched, may_wait ? nullptr : &event);
  reading.reset(event);
}

void CheckedProgram::reuse(OwnedBuffer buffer) {
  const std::lock_guard lock{mutex_};
  clean_buffers_.push_back(std::move(buffer));
}

}  // namespace openclkit::sanitize
