#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/flatten.hpp"
#include "generator/launchers/settings.hpp"
#include "generator/preprocessor.hpp"

// What one call of openclkit_add_kernels, or one file of `openclkit embed`, asks for.
namespace openclkit::generator {

enum class CheckMode {
  off,
  warn,     // clang's errors are shown as warnings
  strict,   // they fail the build
  required  // so does a clang that cannot run
};
enum class Visibility { hidden, visible, dll_export };
enum class TextForm { none, source, stripped };

// What EMBED_AS comes to. A device that takes the SPIR-V gets it, and any other gets the text.
struct Forms {
  bool has_spirv = false;
  TextForm text = TextForm::source;
};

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
  std::string target;
  std::string configuration;  // empty if the build tree has only one
  std::string unique_name;    // an identifier that no other call has, in this project or another
  std::vector<JobSource> sources;
  std::vector<Embedding> whole_target;  // from this call and the others

  std::vector<std::filesystem::path> include_directories;
  std::vector<std::filesystem::path> name_roots;
  LauncherSettings settings;  // its options are as the driver gets them: see options_for_driver
  Forms forms;

  std::vector<std::string> preprocessor;
  CompilerStyle preprocessor_style = CompilerStyle::gnu;
  CompilerStyle message_style = CompilerStyle::gnu;
  CheckMode check = CheckMode::off;
  std::string clang;
  std::string llvm_spirv;

  bool writes_launchers = false;
  bool uses_incbin = false;
  Visibility visibility = Visibility::hidden;
  std::filesystem::path data_source;

  // The rest is for CMake's builds alone.
  std::filesystem::path file;
  std::filesystem::path state_directory;
  std::filesystem::path build_tree;
  std::filesystem::path database_folder;
  bool watches_folders = false;
  std::filesystem::path makefile_dependency_cache;  // empty for other build tools
};

// Reads what cmake/detail/kernels/job.txt.in wrote.
Job read_job(const std::filesystem::path& path);

// From the words of EMBED_AS. Throws for any other word.
Forms read_forms(const std::vector<std::string>& words, TextForm default_form);

// What CHECK AUTO comes to where there is a clang.
CheckMode automatic_check(bool is_strict);

FlattenSettings flatten_settings(const Job& job, const Preprocess& preprocess);

bool is_ready_spirv(const JobSource& source);
bool is_cpp_for_opencl(const JobSource& source);

}  // namespace openclkit::generator
