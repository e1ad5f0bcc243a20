#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "generator/flatten.hpp"
#include "generator/includes/source_file.hpp"

namespace openclkit::generator {

// A file as one #include, or the list of sources, reaches it.
struct FoundFile {
  const SourceFile* contents = nullptr;  // one for each file on disk, whatever the path to it
  std::filesystem::path path;
  std::string name;                // for #line: never absolute
  std::size_t next_directory = 0;  // where its #include_next starts
  std::string other_case;          // its real spelling, if only the file system overlooked the difference
};

struct HeaderName {
  std::string text;  // with its quotes or angle brackets
  bool is_next = false;
};

// Finds, reads and parses files, each once.
class SourceFiles {
 public:
  explicit SourceFiles(const FlattenSettings& settings) : settings_{settings} {}

  FoundFile open(const std::filesystem::path& source);
  // Null if there is no such file.
  const FoundFile* find(const HeaderName& header, const FoundFile& includer);

  std::vector<std::filesystem::path> folders_to_search(const HeaderName& header,
                                                       const FoundFile& includer) const;
  // A sentence on a near miss, or nothing.
  std::string hint(const HeaderName& header, const FoundFile& includer);

  const std::set<std::filesystem::path>& files_read() const { return files_read_; }
  const std::set<std::filesystem::path>& folders_searched_in_vain() const { return searched_in_vain_; }

 private:
  FoundFile search(const HeaderName& header, const FoundFile& includer);
  FoundFile assert_header();
  FoundFile load(const std::filesystem::path& path, const std::filesystem::path& spelled_name);
  std::string name_of(const std::filesystem::path& path, const std::filesystem::path& spelled_name) const;
  std::string real_spelling(std::filesystem::path folder, const std::filesystem::path& relative);

  const FlattenSettings& settings_;
  std::map<std::filesystem::path::string_type, SourceFile> contents_;
  std::map<std::tuple<std::string, bool, std::filesystem::path::string_type>, FoundFile> searches_;
  std::map<std::filesystem::path, std::multimap<std::string, std::string>> names_by_lower_case_;
  std::set<std::filesystem::path> files_read_;
  std::set<std::filesystem::path> searched_in_vain_;
};

}  // namespace openclkit::generator
