#include "cli/run/data/array.hpp"

#include <functional>
#include <limits>

namespace openclkit::cli {
namespace {

// Joins the texts of items 0 to count - 1, with "..." for the middle ones if there are more than `limit`.
std::string join_items(std::size_t count, std::size_t limit, const std::string& separator,
                       const std::function<std::string(std::size_t)>& item) {
  std::string text;
  for (std::size_t index = 0; index < count; ++index) {
    if (count > limit && index == limit / 2) {
      text += separator + "...";
      index = count - limit / 2;
    }
    text += (index == 0 ? "" : separator) + item(index);
  }
  return text;
}

}  // namespace

Array zeros(const Scalar& type, const Shape& shape) {
  return {type, shape, std::string(byte_count(type.size, shape).value(), '\0')};
}

std::optional<std::size_t> byte_count(std::size_t item_size, const Shape& shape) {
  std::size_t bytes = item_size;
  for (const std::size_t length : shape) {
    if (length != 0 && bytes > std::numeric_limits<std::size_t>::max() / length) {
      return std::nullopt;
    }
    bytes *= length;
  }
  return bytes;
}

std::string format_shape(const Shape& shape, const char* separator) {
  return join_items(shape.size(), shape.size(), separator,
                    [&](std::size_t axis) { return std::to_string(shape[axis]); });
}

std::string describe(const Array& array) {
  return std::string{array.type.name} + '[' + format_shape(array.shape) + ']';
}

std::string format_position(const Shape& shape, std::size_t index) {
  Shape position(shape.size());
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    position[axis] = index % shape[axis];
    index /= shape[axis];
  }
  return '[' + format_shape(position, ", ") + ']';
}

std::string format_rows(const Array& array, bool whole) {
  const std::size_t columns = array.shape.empty() ? 1 : array.shape.back();
  const std::size_t rows = columns == 0 ? 0 : array.count() / columns;
  const auto format_row = [&](std::size_t row) {
    return join_items(columns, whole ? columns : 16, " ",
                      [&](std::size_t column) { return array.text(row * columns + column); });
  };
  return "  " + join_items(rows, whole ? rows : 8, "\n  ", format_row) + '\n';
}

}  // namespace openclkit::cli
