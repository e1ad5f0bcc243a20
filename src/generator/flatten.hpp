#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "generator/diagnostic.hpp"
#include "generator/preprocessor.hpp"
#include "generator/wording.hpp"

// Replaces each #include by its file, and leaves every other directive for the driver.
namespace openclkit::generator {

struct FlattenSettings {
  std::vector<std::filesystem::path> include_directories;
  std::vector<std::string> definitions;    // NAME[=value], written at the top of the text
  std::vector<std::string> chosen_macros;  // the names of those that a program sets when it runs
  // A file under one of these is named relative to the nearest; any other, as its #include spelled it.
  std::vector<std::filesystem::path> name_roots;
  Preprocess preprocess;  // for computed includes, which are an error without it
  Wording wording;
  std::size_t max_depth = 200;
  std::size_t max_inclusions = 100000;
  std::size_t max_size = std::size_t{256} << 20;
};

struct Flattened {
  // Has "\n" line ends. Each stretch of a file follows a line of exactly the form `#line 12 "name"`.
  std::string text;
  std::map<std::string, std::filesystem::path> files;  // by their names in the text
  std::vector<Diagnostic> warnings;
};

class SourceFiles;

// Reads each file once, however many sources include it.
class Flattener {
 public:
  explicit Flattener(FlattenSettings settings);
  ~Flattener();
  Flattener(const Flattener&) = delete;
  Flattener& operator=(const Flattener&) = delete;

  // Throws SourceError.
  Flattened flatten(const std::filesystem::path& source);

  // Every file that the results so far depend on.
  std::set<std::filesystem::path> files_read() const;
  // The folders in which a new file could change a result.
  std::set<std::filesystem::path> folders_searched_in_vain() const;

 private:
  FlattenSettings settings_;
  std::unique_ptr<SourceFiles> files_;
};

// Throws unless the text is one definition as -D takes it.
void require_definition(const std::string& definition);

}  // namespace openclkit::generator
