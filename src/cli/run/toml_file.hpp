#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace openclkit::cli {

struct TomlValue {
  enum class Kind { text, integer, real, boolean, date, list, table };

  Kind kind = Kind::table;
  std::size_t line = 0;
  std::string key = {};               // if it lies in a table
  std::string text = {};              // a number is written so that it reads back exactly
  std::vector<TomlValue> items = {};  // of a list or a table, in the file's order
};

// Throws UsageError, with the line, for a file that is not TOML.
TomlValue read_toml_file(const std::string& path);

}  // namespace openclkit::cli
