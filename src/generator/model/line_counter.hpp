#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace openclkit::generator {

// Takes offsets in rising order.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_{text} {}

  std::size_t line_at(std::size_t offset) {
    const std::string_view passed = text_.substr(offset_, std::max(offset, offset_) - offset_);
    line_ += static_cast<std::size_t>(std::count(passed.begin(), passed.end(), '\n'));
    offset_ += passed.size();
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
};

}  // namespace openclkit::generator
