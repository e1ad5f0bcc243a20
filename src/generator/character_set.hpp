#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace openclkit::generator {

// A table, for tests that run on every byte of a source.
class CharacterSet {
 public:
  explicit constexpr CharacterSet(std::string_view characters, bool with_non_ascii = false) {
    for (std::size_t byte = 0x80; byte < table_.size(); ++byte) {
      table_[byte] = with_non_ascii;
    }
    for (const char c : characters) {
      table_[static_cast<unsigned char>(c)] = 1;
    }
  }

  bool has(char c) const { return entry(c) != 0; }

  // The size of the text if there is none.
  std::size_t find_in(std::string_view text, std::size_t from) const {
    const char* const c = text.data();
    while (from + 4 <= text.size() &&
           (entry(c[from]) | entry(c[from + 1]) | entry(c[from + 2]) | entry(c[from + 3])) == 0) {
      from += 4;
    }
    while (from < text.size() && !has(c[from])) {
      ++from;
    }
    return from;
  }

 private:
  unsigned char entry(char c) const { return table_[static_cast<unsigned char>(c)]; }

  std::array<unsigned char, 256> table_{};
};

}  // namespace openclkit::generator
