#pragma once

#include <map>
#include <string>
#include <vector>

namespace openclkit::sanitize {

struct Place {
  std::string position;  // "file:line:column"
  std::string line;      // as the user wrote it
};

// Preprocessed text, and where in the user's files each part of it came from.
class SourceMap {
 public:
  // The file that the macros in front of the program's text are said to be in.
  static constexpr const char* preamble_name = "<device>";

  // `source` is what clang was given, and `output` what it made of it with -E -dD.
  SourceMap(const std::string& source, const std::string& output);

  // With no directives but #pragma and #undef.
  const std::string& text() const { return text_; }
  // The files that clang read.
  const std::vector<std::string>& includes() const { return includes_; }

  // What came out of a macro is placed at the macro's name, or at the argument that it came from.
  Place place_at(std::size_t offset);
  Place place_of_line(std::size_t number) { return place_at(lines_.at(number - 1).offset); }

 private:
  struct Origin {
    std::string file;
    std::size_t line = 1;
    std::size_t offset = 0;
  };

  std::string users_line(const Origin& origin);

  std::string text_;
  std::vector<Origin> lines_;
  std::vector<std::string> includes_;
  std::map<std::pair<std::string, std::size_t>, std::string> source_lines_;
  std::map<std::string, std::vector<std::string>> files_;
};

// A #line directive for a program's text: with the name of a .cl file nearby that holds it, or "<source>".
std::string first_line_directive(const std::string& text);

}  // namespace openclkit::sanitize
