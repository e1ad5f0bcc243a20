#include "cli/run/data/npy.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "cli/run/data/npy_type.hpp"

namespace openclkit::cli {
namespace {

constexpr std::string_view magic = "\x93NUMPY";

struct Header {
  NpyType item;
  bool fortran_order = false;
  Shape shape;
};

const PythonLiteral& value_of(const PythonLiteral& header, std::string_view key) {
  for (std::size_t index = 0; index + 1 < header.items.size(); index += 2) {
    if (header.items[index].text == key) {
      return header.items[index + 1];
    }
  }
  refuse_npy_header();
}

Header parse_header(std::string_view text) {
  const auto header = parse_python_literal(text);
  if (!header || header->kind != PythonLiteral::Kind::dictionary) {
    refuse_npy_header();
  }
  const std::string& order = value_of(*header, "fortran_order").text;
  if (order != "True" && order != "False") {
    refuse_npy_header();
  }
  return {read_npy_type(value_of(*header, "descr")), order == "True",
          read_npy_shape(value_of(*header, "shape"))};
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
    refuse_npy_header();
  }
  const std::size_t length_size = file[0] == 1 ? 2 : 4;
  std::size_t length = 0;
  std::memcpy(&length, file.data() + 2, length_size);
  file.remove_prefix(2 + length_size);
  constexpr std::size_t longest = std::size_t{1} << 20;
  if (length > file.size() || length > longest) {
    refuse_npy_header();
  }
  const std::string_view header = file.substr(0, length);
  file.remove_prefix(length);
  return header;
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
  const NpyType& item = header.item;
  const std::size_t item_size = item.type.size * item.parts;
  const auto needed = byte_count(item_size, header.shape);
  if (!needed) {
    refuse_npy_header();
  }
  if (*needed != file.size()) {
    throw std::runtime_error{std::string{*needed > file.size() ? "it is cut off" : "it is too long"} +
                             ": its shape " + format_shape(header.shape) + " needs " +
                             std::to_string(*needed) + " bytes of data, and it has " +
                             std::to_string(file.size())};
  }

  Array array{item.type, header.shape, {}, item.fields};
  array.bytes = header.fortran_order ? from_fortran_order(file, header.shape, item_size) : std::string{file};
  if (item.parts > 1 || !item.fields.empty()) {
    array.shape.push_back(item.parts);
  }
  if (item.is_big_endian) {
    for (std::size_t index = 0; index < array.count(); ++index) {
      std::reverse(array.at(index), array.at(index + 1));
    }
  }
  return array;
}

std::string npy_descr(const Scalar& type) {
  return std::string{'\'', type.size == 1 ? '|' : '<', type.kind} + std::to_string(type.size) + '\'';
}

std::string npy_shape(const Shape& shape) {
  return '(' + format_shape(shape, ", ") + (shape.size() == 1 ? ",)" : ")");
}

std::string encode_npy(const std::string& descr, const Shape& shape, const std::string& bytes) {
  std::string header =
      "{'descr': " + descr + ", 'fortran_order': False, 'shape': " + npy_shape(shape) + ", }";
  constexpr std::size_t data_alignment = 64;
  // Version 3 allows UTF-8 and a long header, but fewer programs read it.
  const bool needs_version_3 =
      header.size() + data_alignment > UINT16_MAX ||
      std::any_of(header.begin(), header.end(), [](char c) { return (c & 0x80) != 0; });
  std::string prelude = std::string{magic} + (needs_version_3 ? '\3' : '\1') + '\0';
  const std::size_t length_size = needs_version_3 ? 4 : 2;
  header.append(data_alignment - 1 - (prelude.size() + length_size + header.size()) % data_alignment, ' ');
  header += '\n';
  for (std::size_t byte = 0; byte < length_size; ++byte) {
    prelude += static_cast<char>(header.size() >> (8 * byte));
  }
  return prelude + header + bytes;
}

std::string encode_npy(const Array& array) {
  return encode_npy(npy_descr(array.type), array.shape, array.bytes);
}

}  // namespace openclkit::cli
