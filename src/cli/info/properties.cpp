// Only the names of the newer queries are wanted; every call here is of OpenCL 1.0.
#undef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300

#include "cli/info/properties.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "cli/info/queries.hpp"

namespace openclkit::cli::info {
namespace {

using Words = std::vector<std::string>;

template <class Item>
std::vector<Item> items_in(const std::string& bytes) {
  std::vector<Item> items(bytes.size() / sizeof(Item));
  std::copy_n(bytes.data(), items.size() * sizeof(Item), reinterpret_cast<char*>(items.data()));
  return items;
}

std::uint64_t number_in(const std::string& bytes) {
  if (bytes.size() < sizeof(cl_uint)) {
    return 0;
  }
  return bytes.size() < sizeof(cl_ulong) ? items_in<cl_uint>(bytes).front()
                                         : items_in<cl_ulong>(bytes).front();
}

std::string text_in(const std::string& bytes) {
  return bytes.substr(0, bytes.find('\0'));
}

Words words_in(std::string text) {
  std::replace(text.begin(), text.end(), ';', ' ');
  std::istringstream stream{text};
  return {std::istream_iterator<std::string>{stream}, {}};
}

std::string format_version(std::uint64_t version) {
  return std::to_string(CL_VERSION_MAJOR(version)) + "." + std::to_string(CL_VERSION_MINOR(version)) + "." +
         std::to_string(CL_VERSION_PATCH(version));
}

Words versioned_names_in(const std::string& bytes) {
  Words names;
  for (const cl_name_version& item : items_in<cl_name_version>(bytes)) {
    names.push_back(text_in({item.name, sizeof item.name}) + " " + format_version(item.version));
  }
  return names;
}

std::string name_of(std::uint64_t value, const Constants& constants) {
  const auto has_value = [&](const Constant& constant) { return constant.value == value; };
  const auto constant = std::find_if(constants.begin(), constants.end(), has_value);
  return constant != constants.end() ? constant->name : std::to_string(value);
}

Words choices_in(const std::string& bytes, const Constants& constants) {
  Words names;
  for (const std::intptr_t value : items_in<std::intptr_t>(bytes)) {
    if (value != 0) {
      names.push_back(name_of(value, constants));
    }
  }
  return names;
}

Words flags_in(std::uint64_t flags, const Constants& constants) {
  Words names;
  for (std::uint64_t bit = 1; bit != 0; bit <<= 1U) {
    if ((flags & bit) != 0) {
      names.push_back(name_of(bit, constants));
    }
  }
  return names;
}

Property::Value decode(const Query& query, const std::string& bytes) {
  switch (query.form) {
    case Form::text:
      return text_in(bytes);
    case Form::words:
      return words_in(text_in(bytes));
    case Form::truth:
      return number_in(bytes) != 0;
    case Form::sizes: {
      const std::vector<size_t> sizes = items_in<size_t>(bytes);
      return std::vector<std::uint64_t>{sizes.begin(), sizes.end()};
    }
    case Form::version:
      return format_version(number_in(bytes));
    case Form::versioned:
      return versioned_names_in(bytes);
    case Form::choice:
      return name_of(number_in(bytes), *query.constants);
    case Form::choices:
      return choices_in(bytes, *query.constants);
    case Form::flags:
      return flags_in(number_in(bytes), *query.constants);
    default:
      return number_in(bytes);
  }
}

template <class Handle, class GetInfo>
std::vector<Property> ask_all(Handle handle, GetInfo get_info, const std::vector<Query>& queries) {
  // Asking for a size first crashes Wine 8. The longest answers, lists of extensions, take some 10 KB.
  std::string room(std::size_t{1} << 20U, '\0');
  std::vector<Property> properties;
  for (const Query& query : queries) {
    size_t size = 0;
    if (get_info(handle, query.code, room.size(), room.data(), &size) == CL_SUCCESS) {
      properties.push_back({query.name, decode(query, room.substr(0, size)), query.form == Form::bytes});
    }
  }
  return properties;
}

}  // namespace

std::vector<Property> properties_of(cl_platform_id platform) {
  return ask_all(platform, clGetPlatformInfo, platform_queries);
}

std::vector<Property> properties_of(cl_device_id device) {
  return ask_all(device, clGetDeviceInfo, device_queries);
}

}  // namespace openclkit::cli::info
