#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/preprocessor.hpp"

// What one call of openclkit_add_kernels asks for. cmake/detail/kernels/job.txt.in writes it.
namespace openclkit::generator {

enum class CheckMode { off, warn, fail };
enum class Visibility { hidden, visible, dll_export };

// One source as its target knows it.
struct Embedding {
  std::string cpp_namespace;     // "kernels"
  std::string file_name;         // "image/blur.cl"
  std::filesystem::path header;  // to which ".h" and ".hpp" are added
};

struct JobSource {
  std::filesystem::path path;
  Embedding embedding;
  bool is_checked = true;
};

struct Job {
  std::filesystem::path file;
  std::string unique_name;  // an identifier that no other call has, in this project or another
  std::vector<JobSource> sources;
  std::vector<Embedding> whole_target;  // from this call and the others

  std::vector<std::filesystem::path> include_directories;
  std::vector<std::filesystem::path> name_roots;
  std::vector<std::string> definitions;
  std::vector<std::string> assumed_definitions;
  std::string options;

  std::vector<std::string> preprocessor;
  CompilerStyle preprocessor_style = CompilerStyle::gnu;
  CompilerStyle message_style = CompilerStyle::gnu;
  CheckMode check = CheckMode::off;
  std::string clang;

  bool writes_launchers = false;
  bool uses_incbin = false;
  Visibility visibility = Visibility::hidden;
  std::filesystem::path data_source;

  std::filesystem::path state_directory;
  std::filesystem::path build_tree;
  bool watches_folders = false;
  std::filesystem::path makefile_dependency_cache;  // empty for other build tools
};

Job read_job(const std::filesystem::path& path);

}  // namespace openclkit::generator
