#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/flatten.hpp"
#include "generator/includes/source_files.hpp"

namespace openclkit::generator {

// Writes the flattened text. It copies files from directive to directive, and adds the #line directives that
// keep every line's number and file true in whichever branches the driver takes.
class FlatText {
 public:
  void begin_file(const FoundFile& file);
  void end_file();

  void append(std::string_view lines) { result_.text += lines; }
  void copy_up_to(const Directive& directive);
  // Leaves the directive out. The caller then appends whole lines and a mark.
  void drop(const Directive& directive);
  // Says that the next line is this one of the current file.
  void mark(std::size_t line);
  // Puts one line in the directive's place.
  void replace(const Directive& directive, const std::string& line);

  // An #if or #elif is rewritten if `condition` differs from its own. `check` is lines that are to be
  // compiled whenever the condition is evaluated.
  void conditional(const Directive& directive, const std::string& condition, const std::string& check);
  // Puts whole lines before the directive.
  void insert(const Directive& directive, const std::string& lines);
  // Takes note of the user's own #line.
  void renumber(const Directive& directive, bool is_surely_live);
  // The first #line of the user's that a mark may have contradicted.
  const std::optional<Location>& doubtful_line() const { return doubtful_line_; }

  // A macro that stands for the file's #pragma once.
  const std::string& once_macro(const FoundFile& file);

  std::size_t size() const { return result_.text.size(); }
  Flattened& result() { return result_; }

 private:
  struct File {
    std::string_view text;
    std::size_t copied = 0;
    std::string quoted_name;
    std::size_t line_shift = 0;  // wraps around if it is negative
    const FoundFile* found = nullptr;
    std::size_t renumbered_at = 0;     // the line of the user's last #line
    std::size_t renumbered_depth = 0;  // how many conditionals must stay open for line_shift to be sure
    bool is_shift_sure = true;
  };
  struct Conditional {
    std::size_t marks_before = 0;
    std::size_t extra_endifs = 0;
  };

  const std::string& unique_name(const FoundFile& file);

  Flattened result_;
  std::vector<File> files_;
  std::vector<Conditional> conditionals_;
  std::size_t marks_ = 0;
  std::optional<Location> doubtful_line_;
  std::map<const SourceFile*, std::string> names_;
  std::map<const SourceFile*, std::string> once_macros_;
};

}  // namespace openclkit::generator
