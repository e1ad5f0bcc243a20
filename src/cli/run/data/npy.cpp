#include "cli/run/data/npy.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <stdexcept>

namespace openclkit::cli {
namespace {

constexpr std::string_view magic = "\x93NUMPY";

struct Header {
  std::string_view descr;  // such as <f4; empty for records
  bool fortran_order = false;
  Shape shape;
};

[[noreturn]] void refuse_header() {
  throw std::runtime_error{"its header is damaged. Save it again with numpy.save"};
}

// The header is a Python dictionary. The last match is taken, since a record's field may have a key's name.
std::string_view value_of(std::string_view header, const std::string& key) {
  const std::size_t at = header.rfind('\'' + key + "':");
  const std::size_t start =
      at == std::string_view::npos ? at : header.find_first_not_of(' ', at + key.size() + 3);
  if (start == std::string_view::npos) {
    refuse_header();
  }
  return header.substr(start);
}

std::string_view enclosed(std::string_view text, char open, char close) {
  const std::size_t end = text.find(close, 1);
  if (text.front() != open || end == std::string_view::npos) {
    refuse_header();
  }
  return text.substr(1, end - 1);
}

Shape parse_shape(std::string_view tuple) {
  Shape shape;
  const char* end = tuple.data() + tuple.size();
  for (const char* at = tuple.data(); at != end;) {
    if (*at == ',' || *at == ' ' || *at == 'L') {  // Python 2 wrote 3L.
      ++at;
      continue;
    }
    const auto result = std::from_chars(at, end, shape.emplace_back());
    if (result.ec != std::errc{}) {
      refuse_header();
    }
    at = result.ptr;
  }
  return shape;
}

Header parse_header(std::string_view text) {
  Header header;
  const std::string_view descr = value_of(text, "descr");
  if (descr.front() != '[') {
    header.descr = enclosed(descr, '\'', '\'');
    if (header.descr.size() < 2) {
      refuse_header();
    }
  } else if (descr.find("'>") != std::string_view::npos || descr.find("'|O") != std::string_view::npos) {
    throw std::runtime_error{
        "its records hold big-endian numbers or Python objects, which a kernel cannot read"};
  }
  const std::string_view order = value_of(text, "fortran_order");
  header.fortran_order = order.substr(0, 4) == "True";
  if (!header.fortran_order && order.substr(0, 5) != "False") {
    refuse_header();
  }
  header.shape = parse_shape(enclosed(value_of(text, "shape"), '(', ')'));
  return header;
}

// Removes the magic, the version and the header from `file`, and returns the header.
std::string_view take_header(std::string_view& file) {
  if (file.substr(0, 2) == "PK") {
    throw std::runtime_error{"it is a .npz archive. Save one array with numpy.save"};
  }
  if (file.substr(0, magic.size()) != magic) {
    throw std::runtime_error{"it is not a NumPy file. Write it with numpy.save, not tofile or savetxt"};
  }
  file.remove_prefix(magic.size());
  if (file.size() < 6 || file[0] < 1 || file[0] > 3) {
    refuse_header();
  }
  const std::size_t length_size = file[0] == 1 ? 2 : 4;
  std::size_t length = 0;
  std::memcpy(&length, file.data() + 2, length_size);
  file.remove_prefix(2 + length_size);
  if (length > file.size()) {
    refuse_header();
  }
  const std::string_view header = file.substr(0, length);
  file.remove_prefix(length);
  return header;
}

// What one item of the file is made of.
struct Item {
  Scalar type;
  std::size_t parts;
};

Item item_of(const Header& header, std::size_t data_size) {
  if (header.descr.empty() || header.descr[1] == 'V') {
    const std::size_t records = std::max<std::size_t>(1, byte_count(1, header.shape).value_or(1));
    return {uchar_scalar, std::max<std::size_t>(1, data_size / records)};
  }
  const std::string_view code = header.descr.substr(1);
  for (const Scalar& type : all_scalars) {
    if (code == type.kind + std::to_string(type.size) || (code == "b1" && type == uchar_scalar)) {
      return {type, 1};
    }
    if (type.is_float() && code == 'c' + std::to_string(2 * type.size)) {
      return {type, 2};
    }
  }
  throw std::runtime_error{"its dtype '" + std::string{header.descr} +
                           "' is none of OpenCL's number types. Convert it with astype"};
}

std::string from_fortran_order(std::string_view data, const Shape& shape, std::size_t item_size) {
  std::string ordered(data.size(), '\0');
  for (std::size_t index = 0; index < data.size() / item_size; ++index) {
    std::size_t rest = index;
    std::size_t target = 0;
    for (const std::size_t length : shape) {
      target = target * length + rest % length;
      rest /= length;
    }
    data.copy(&ordered[target * item_size], item_size, index * item_size);
  }
  return ordered;
}

}  // namespace

Array decode_npy(std::string_view file) {
  const Header header = parse_header(take_header(file));
  const Item item = item_of(header, file.size());
  const std::size_t item_size = item.type.size * item.parts;
  const auto needed = byte_count(item_size, header.shape);
  if (!needed) {
    refuse_header();
  }
  if (*needed != file.size()) {
    throw std::runtime_error{std::string{*needed > file.size() ? "it is cut off" : "it is too long"} +
                             ": its shape " + format_shape(header.shape) + " needs " +
                             std::to_string(*needed) + " bytes of data, and it has " +
                             std::to_string(file.size())};
  }

  Array array{item.type, header.shape, {}};
  array.bytes = header.fortran_order ? from_fortran_order(file, header.shape, item_size) : std::string{file};
  if (item.parts > 1) {
    array.shape.push_back(item.parts);
  }
  if (header.descr.substr(0, 1) == ">") {
    for (std::size_t index = 0; index < array.count(); ++index) {
      std::reverse(array.at(index), array.at(index + 1));
    }
  }
  return array;
}

std::string encode_npy(const Array& array) {
  const std::string descr =
      std::string{array.type.size == 1 ? '|' : '<', array.type.kind} + std::to_string(array.type.size);
  std::string header = "{'descr': '" + descr + "', 'fortran_order': False, 'shape': (" +
                       format_shape(array.shape, ", ") + (array.shape.size() == 1 ? "," : "") + "), }";
  constexpr std::size_t prelude_size = magic.size() + 4;
  constexpr std::size_t data_alignment = 64;
  header.append(data_alignment - 1 - (prelude_size + header.size()) % data_alignment, ' ');
  header += '\n';
  const std::string version_and_length{1, 0, static_cast<char>(header.size() % 256),
                                       static_cast<char>(header.size() / 256)};
  return std::string{magic} + version_and_length + header + array.bytes;
}

}  // namespace openclkit::cli
