#include "cli/run/device_run.hpp"

#include <algorithm>
#include <utility>

#include "cli/shared/exit_status.hpp"

namespace openclkit::cli {
namespace {

constexpr std::array<std::size_t, 3> origin{};

// Copies elements to another spacing: on the device a vector of three is padded to four.
std::string respace(const std::string& bytes, std::size_t old_size, std::size_t new_size) {
  const std::size_t count = bytes.size() / old_size;
  std::string spaced(count * new_size, '\0');
  for (std::size_t index = 0; index < count; ++index) {
    bytes.copy(&spaced[index * new_size], std::min(old_size, new_size), index * old_size);
  }
  return spaced;
}

bool is_padded(const Argument& argument) {
  return argument.parameter.element.lanes == 3;
}

std::size_t device_size(const Argument& argument) {
  const std::size_t size = argument.data.bytes.size();
  return is_padded(argument) ? size / 3 * 4 : size;
}

std::string device_bytes(const Argument& argument) {
  const Array& data = argument.data;
  return is_padded(argument) ? respace(data.bytes, 3 * data.type.size, 4 * data.type.size) : data.bytes;
}

cl::NDRange to_range(const Shape& sizes) {
  switch (sizes.size()) {
    case 0:
      return cl::NullRange;
    case 1:
      return {sizes[0]};
    case 2:
      return {sizes[0], sizes[1]};
    default:
      return {sizes[0], sizes[1], sizes[2]};
  }
}

// The options win over what the source shows.
PixelUse chosen_pixel_use(const BuiltKernel& kernel, const Parameter& image, const RunOptions& options) {
  const auto is_in = [&image](const std::vector<std::string>& names) {
    return std::find(names.begin(), names.end(), image.name) != names.end();
  };
  if (is_in(options.integer_pixels) && is_in(options.normalized_pixels)) {
    throw UsageError{"give it --integer-pixels or --normalized-pixels, not both"};
  }
  if (is_in(options.integer_pixels)) {
    return PixelUse::integer;
  }
  return is_in(options.normalized_pixels) ? PixelUse::floating : pixel_use(kernel, image);
}

}  // namespace

DeviceRun::DeviceRun(const BuiltKernel& kernel, const std::vector<Argument>& arguments,
                     const RunOptions& options)
    : kernel_{kernel}, context_{kernel.context}, arguments_{arguments} {
  for (const Argument& argument : arguments) {
    const std::string& name = argument.parameter.name;
    try {
      prepare(argument, options);
    } catch (const UsageError& error) {
      throw UsageError{name + '=' + argument.text + ": " + error.what() + '.' + kernel.signature.line()};
    } catch (const Error& error) {
      throw Error{error.status(), name + '=' + argument.text + ": " + error.what()};
    }
  }
}

void DeviceRun::prepare(const Argument& argument, const RunOptions& options) {
  const Parameter& parameter = argument.parameter;
  if (parameter.kind == Parameter::Kind::sampler) {
    const SamplerModes modes = parse_sampler(argument.text);
    cl_int status = CL_SUCCESS;
    samplers_.emplace_back(context_.context(), modes.normalized, modes.addressing, modes.filter, &status);
    check(status, "clCreateSampler");
  } else if (parameter.is_memory()) {
    memories_.push_back(parameter.kind == Parameter::Kind::buffer
                            ? make_buffer(argument)
                            : make_image(argument, chosen_pixel_use(kernel_, parameter, options)));
    upload(memories_.back());
  }
}

void DeviceRun::enqueue(const Range& range) const {
  std::vector<openclkit_detail_argument> list;
  std::vector<std::string> values;
  values.reserve(arguments_.size());
  auto memory = memories_.begin();
  auto sampler = samplers_.begin();
  for (const Argument& argument : arguments_) {
    const Parameter::Kind kind = argument.parameter.kind;
    if (kind == Parameter::Kind::value) {
      const std::string& bytes = values.emplace_back(device_bytes(argument));
      list.push_back(detail::Argument{OPENCLKIT_DETAIL_AS_BYTES, bytes.data(), bytes.size()});
    } else if (kind == Parameter::Kind::local) {
      list.push_back(detail::Argument{OPENCLKIT_DETAIL_AS_LOCAL, nullptr, argument.local_bytes});
    } else if (kind == Parameter::Kind::sampler) {
      list.push_back(detail::by_name(*sampler++));
    } else {
      list.push_back(detail::by_name(memory++->object));
    }
  }
  const std::string& name = kernel_.signature.kernel;
  detail::launch_kernel(kernel_.program, 0, name.data(), name.size(), range, list.data(), list.size());
}

DeviceRun::Memory DeviceRun::make_buffer(const Argument& argument) const {
  return {&argument, Buffer<char>{context_, device_size(argument), uninitialized}.buffer(), {}};
}

DeviceRun::Memory DeviceRun::make_image(const Argument& argument, PixelUse use) const {
  const ImageLayout layout = image_layout(argument, use);
  cl_image_desc description{};
  description.image_type = layout.type;
  description.image_width = layout.region[0];
  description.image_height = layout.region[1];
  description.image_depth = layout.region[2];
  const cl_mem_flags access = argument.parameter.writable ? CL_MEM_READ_WRITE : CL_MEM_READ_ONLY;
  cl_int status = CL_SUCCESS;
  cl_mem image = clCreateImage(context_.context()(), access, &layout.format, &description, nullptr, &status);
  check(status, ("clCreateImage for " + describe(argument.data)).c_str());
  return {&argument, cl::Memory{image, false}, layout.region};
}

void DeviceRun::upload(const Memory& memory) const {
  const std::string bytes = device_bytes(*memory.argument);
  cl_command_queue queue = context_.queue()();
  if (memory.argument->parameter.kind == Parameter::Kind::image) {
    check(clEnqueueWriteImage(queue, memory.object(), CL_TRUE, origin.data(), memory.region.data(), 0, 0,
                              bytes.data(), 0, nullptr, nullptr),
          "clEnqueueWriteImage");
  } else {
    check(clEnqueueWriteBuffer(queue, memory.object(), CL_TRUE, 0, bytes.size(), bytes.data(), 0, nullptr,
                               nullptr),
          "clEnqueueWriteBuffer");
  }
}

void DeviceRun::download(const Memory& memory, Array& data) const {
  std::string bytes(device_size(*memory.argument), '\0');
  cl_command_queue queue = context_.queue()();
  if (memory.argument->parameter.kind == Parameter::Kind::image) {
    check(clEnqueueReadImage(queue, memory.object(), CL_TRUE, origin.data(), memory.region.data(), 0, 0,
                             bytes.data(), 0, nullptr, nullptr),
          "clEnqueueReadImage");
  } else {
    check(clEnqueueReadBuffer(queue, memory.object(), CL_TRUE, 0, bytes.size(), bytes.data(), 0, nullptr,
                              nullptr),
          "clEnqueueReadBuffer");
  }
  data.bytes =
      is_padded(*memory.argument) ? respace(bytes, 4 * data.type.size, 3 * data.type.size) : std::move(bytes);
}

std::chrono::nanoseconds DeviceRun::launch(const WorkSize& size) {
  for (const Memory& memory : memories_) {
    if (launched_ && memory.argument->parameter.writable) {
      upload(memory);
    }
  }
  launched_ = true;
  cl::Event event;
  enqueue(
      Range{to_range(size.global)}.local(to_range(size.local)).offset(to_range(size.offset)).record(event));
  return elapsed(event);
}

std::vector<Argument> DeviceRun::results() const {
  std::vector<Argument> results = arguments_;
  for (const Memory& memory : memories_) {
    if (memory.argument->parameter.writable) {
      download(memory, results[static_cast<std::size_t>(memory.argument - arguments_.data())].data);
    }
  }
  return results;
}

}  // namespace openclkit::cli
