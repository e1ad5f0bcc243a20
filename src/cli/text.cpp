#include "cli/text.hpp"

namespace openclkit::cli {

std::string lower_case(std::string text) {
  for (char& character : text) {
    if (character >= 'A' && character <= 'Z') {
      character = static_cast<char>(character - 'A' + 'a');
    }
  }
  return text;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts(1);
  for (const char character : text) {
    if (separators.find(character) != std::string_view::npos) {
      parts.emplace_back();
    } else {
      parts.back() += character;
    }
  }
  return parts;
}

std::string as_lines(const std::string& text) {
  return text.substr(0, text.find_last_not_of('\n') + 1) + '\n';
}

}  // namespace openclkit::cli
