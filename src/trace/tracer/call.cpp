#include "trace/tracer/call.hpp"

#include <openclkit/status.h>

#include <algorithm>
#include <charconv>
#include <chrono>

#include "runtime/image/formats.h"

namespace openclkit::trace {
namespace {

// Removes and returns the first name of "(a, b)" or of "b)".
std::string_view take_name(std::string_view& names) {
  names.remove_prefix(names.find_first_not_of("(, "));
  const std::string_view name = names.substr(0, names.find_first_of(",)"));
  names.remove_prefix(name.size());
  return name;
}

std::string hexadecimal(std::uint64_t number) {
  std::array<char, 16> digits{};
  return "0x" + std::string{digits.data(),
                            std::to_chars(digits.data(), digits.data() + digits.size(), number, 16).ptr};
}

std::string format_sizes(const size_t* sizes, std::uint64_t count) {
  std::string text;
  for (std::uint64_t index = 0; index < std::min<std::uint64_t>(count, 3); ++index) {
    text += (index == 0 ? "" : ",") + std::to_string(sizes[index]);
  }
  return "{" + text + "}";
}

std::string format_pixels(const cl_image_format& format) {
  const char* const order = channel_order_name(format.image_channel_order);
  const char* const type = channel_type_name(format.image_channel_data_type);
  return "{" + (order != nullptr ? order : hexadecimal(format.image_channel_order)) + "," +
         (type != nullptr ? type : hexadecimal(format.image_channel_data_type)) + "}";
}

// A program need not set the sizes that its kind of image lacks.
std::string format_shape(const cl_image_desc& image) {
  const cl_mem_object_type kind = image.image_type;
  const bool is_array = kind == CL_MEM_OBJECT_IMAGE1D_ARRAY || kind == CL_MEM_OBJECT_IMAGE2D_ARRAY;
  const bool has_depth = kind == CL_MEM_OBJECT_IMAGE3D;
  const bool has_height = has_depth || kind == CL_MEM_OBJECT_IMAGE2D || kind == CL_MEM_OBJECT_IMAGE2D_ARRAY;
  return "{width=" + std::to_string(image.image_width) +
         (has_height ? ",height=" + std::to_string(image.image_height) : "") +
         (has_depth ? ",depth=" + std::to_string(image.image_depth) : "") +
         (is_array ? ",array_size=" + std::to_string(image.image_array_size) : "") + "}";
}

bool is_code(std::string_view name) {
  return name == "query" || name == "flags" || name == "map_flags" || name == "properties" ||
         name == "device_type";
}

std::string format_value(const Call& call, std::string_view name, const Value& value,
                         const ObjectNamer& name_of) {
  if (value.type == Value::Type::number) {
    return is_code(name) ? hexadecimal(value.number) : std::to_string(value.number);
  }
  if (value.type == Value::Type::signed_number) {
    return std::to_string(static_cast<std::int64_t>(value.number));
  }
  if (value.pointer == nullptr) {
    return "NULL";
  }
  if (value.type == Value::Type::text) {
    return '"' + std::string{value.as<const char*>()} + '"';
  }
  if (name == "image_format") {
    return format_pixels(*value.as<const cl_image_format*>());
  }
  if (name == "image_desc") {
    return format_shape(*value.as<const cl_image_desc*>());
  }
  if (value.type == Value::Type::sizes && name != "lengths" && name != "sizes") {
    const Value dimensions = call.argument("dimensions");
    return format_sizes(value.as<const size_t*>(),
                        dimensions.type == Value::Type::none ? 3 : dimensions.number);
  }
  const std::string known = value.type == Value::Type::object ? name_of(value.pointer) : "";
  return known.empty() ? hexadecimal(reinterpret_cast<std::uintptr_t>(value.pointer)) : known;
}

// What says nothing to a reader: where results go, and lists and callbacks that were not given.
bool is_noise(std::string_view name, const Value& value) {
  const bool is_absent = value.number == 0 && value.pointer == nullptr;
  const bool is_optional =
      name == "wait_count" || name == "wait_list" || name == "notify" || name == "user_data";
  const bool is_output = name == "status" || name == "size_out" || (name == "event" && value.kind == nullptr);
  return is_output || (is_optional && is_absent);
}

}  // namespace

Value Call::argument(std::string_view name) const {
  std::string_view names = facts().parameters;
  for (std::size_t index = 0; index < argument_count; ++index) {
    if (take_name(names) == name) {
      return arguments[index];
    }
  }
  return {};
}

std::string format_call(const Call& call, const ObjectNamer& name_of) {
  std::string text = std::string{call.facts().name} + "(";
  std::string_view names = call.facts().parameters;
  for (std::size_t index = 0; index < call.argument_count; ++index) {
    const std::string_view name = take_name(names);
    if (!is_noise(name, call.arguments[index])) {
      text.append(text.back() == '(' ? "" : ", ").append(name).append("=");
      text += format_value(call, name, call.arguments[index], name_of);
    }
  }
  return text + ")";
}

std::string format_result(const Call& call, const ObjectNamer& name_of) {
  const bool gives_pointer =
      call.result.type == Value::Type::object || call.result.type == Value::Type::pointer;
  if (gives_pointer && call.status == CL_SUCCESS) {
    return format_value(call, "", call.result, name_of);
  }
  std::string text = openclkit_status_name(call.status);
  if (call.status != CL_SUCCESS) {
    text += " (" + std::to_string(call.status) + ")";
  } else if (call.event != nullptr) {
    text += ", " + name_of(*call.event);
  }
  return text;
}

std::uint64_t now() {
  return std::chrono::nanoseconds{std::chrono::steady_clock::now().time_since_epoch()}.count();
}

}  // namespace openclkit::trace
