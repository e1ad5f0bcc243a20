#include "generator/build_step/job.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "generator/build_step/driver_options.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

// Lines of key=value, whose lists are CMake's.
class Fields {
 public:
  explicit Fields(const fs::path& path) : path_{path} {
    for (const std::string& line : split(support::read_file(path), '\n')) {
      const std::size_t equals = line.find('=');
      const std::size_t end = line.back() == '\r' ? line.size() - 1 : line.size();
      if (equals != std::string::npos) {
        values_[line.substr(0, equals)] = line.substr(equals + 1, end - equals - 1);
      }
    }
  }

  const std::string& text(const std::string& key) const {
    const auto found = values_.find(key);
    if (found == values_.end()) {
      fail();
    }
    return found->second;
  }

  bool flag(const std::string& key) const { return text(key) == "ON" || text(key) == "TRUE"; }
  fs::path path(const std::string& key) const { return support::to_path(text(key)); }

  CompilerStyle style(const std::string& key) const {
    return text(key) == "msvc" ? CompilerStyle::msvc : CompilerStyle::gnu;
  }

  std::vector<std::string> list(const std::string& key) const {
    std::vector<std::string> items(1);
    for (const char c : text(key)) {
      std::string& item = items.back();
      if (c != ';') {
        item += c;
      } else if (!item.empty() && item.back() == '\\') {
        item.back() = ';';
      } else {
        items.emplace_back();
      }
    }
    items.erase(std::remove(items.begin(), items.end(), ""), items.end());
    return items;
  }

  // Generator expressions may give paths that are still relative.
  std::vector<fs::path> paths(const std::string& key) const {
    const fs::path base = path("source-directory");
    std::vector<fs::path> result;
    for (const std::string& item : list(key)) {
      result.push_back(base / support::to_path(item));
    }
    return result;
  }

  std::vector<Embedding> embeddings(const std::string& key) const {
    const std::vector<std::string> items = list(key);
    const fs::path base = path("output-directory");
    std::vector<Embedding> result;
    for (std::size_t i = 0; i + 2 < items.size(); i += 3) {
      result.push_back({items[i], items[i + 1], base / support::to_path(items[i + 2])});
    }
    return result;
  }

  [[noreturn]] void fail() const {
    throw std::runtime_error{support::to_utf8(path_) +
                             " is damaged or from another version of OpenCLKit. Run CMake again."};
  }

 private:
  fs::path path_;
  std::map<std::string, std::string> values_;
};

std::vector<JobSource> read_sources(const Fields& fields) {
  const std::vector<fs::path> paths = fields.paths("sources");
  const std::vector<fs::path> unchecked = fields.paths("unchecked-sources");
  const std::vector<Embedding> embeddings = fields.embeddings("embeddings");
  if (paths.size() != embeddings.size()) {
    fields.fail();
  }
  std::vector<JobSource> sources;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const bool is_checked = std::find(unchecked.begin(), unchecked.end(), paths[i]) == unchecked.end();
    sources.push_back({paths[i], embeddings[i], is_checked});
  }
  return sources;
}

CheckMode read_check_mode(const Fields& fields) {
  const std::string& mode = fields.text("check");
  if (mode == "ON") {
    return CheckMode::required;
  }
  return mode == "AUTO" ? automatic_check(fields.flag("strict")) : CheckMode::off;
}

Visibility read_visibility(const std::string& visibility) {
  if (visibility == "dllexport") {
    return Visibility::dll_export;
  }
  return visibility == "default" ? Visibility::visible : Visibility::hidden;
}

LauncherSettings read_settings(const Fields& fields) {
  LauncherSettings settings;
  settings.definitions = fields.list("definitions");
  settings.assumed_definitions = fields.list("assumed-definitions");
  settings.runtime_definitions = fields.list("runtime-definitions");
  settings.type_variants = fields.list("type-variants");
  settings.value_variants = fields.list("value-variants");
  settings.host_constants = fields.list("host-constants");
  settings.is_strict = fields.flag("strict");
  settings.options = options_for_driver(fields.list("options"), settings.is_strict);
  return settings;
}

}  // namespace

Job read_job(const fs::path& path) {
  const Fields fields{path};
  Job job;
  job.target = fields.text("target");
  job.configuration = fields.text("configuration");
  job.unique_name = fields.text("unique-name");
  job.sources = read_sources(fields);
  job.whole_target = fields.embeddings("target-embeddings");
  job.include_directories = fields.paths("include-directories");
  job.name_roots = fields.paths("name-roots");
  job.settings = read_settings(fields);
  job.forms =
      read_forms(fields.list("embed-as"), fields.flag("debug-build") ? TextForm::source : TextForm::stripped);
  job.preprocessor = fields.list("preprocessor");
  job.preprocessor_style = fields.style("preprocessor-style");
  job.message_style = fields.style("message-style");
  job.check = read_check_mode(fields);
  job.clang = fields.text("clang");
  job.llvm_spirv = fields.text("llvm-spirv");
  job.writes_launchers = fields.flag("launchers");
  job.uses_incbin = fields.flag("incbin");
  job.visibility = read_visibility(fields.text("visibility"));
  job.data_source = fields.path("data-source");
  job.file = path;
  job.state_directory = path.parent_path();
  job.build_tree = fields.path("build-tree");
  job.database_folder = fields.path("database-folder");
  job.watches_folders = fields.flag("watch-folders");
  job.makefile_dependency_cache = fields.path("makefile-dependency-cache");
  return job;
}

Forms read_forms(const std::vector<std::string>& words, TextForm default_form) {
  Forms forms{false, words.empty() ? default_form : TextForm::none};
  for (const std::string& word : words) {
    if (word != "source" && word != "stripped" && word != "spirv") {
      throw std::runtime_error{"EMBED_AS has '" + word + "', but takes source, stripped and spirv."};
    }
    if (forms.text != TextForm::none) {
      continue;  // every device takes a text, so none would come to this form
    }
    if (word == "spirv") {
      forms.has_spirv = true;
    } else {
      forms.text = word == "source" ? TextForm::source : TextForm::stripped;
    }
  }
  return forms;
}

CheckMode automatic_check(bool is_strict) {
  return is_strict ? CheckMode::strict : CheckMode::warn;
}

FlattenSettings flatten_settings(const Job& job, const Preprocess& preprocess) {
  FlattenSettings settings;
  settings.include_directories = job.include_directories;
  settings.definitions = job.settings.definitions;
  for (const auto* chosen :
       {&job.settings.runtime_definitions, &job.settings.type_variants, &job.settings.value_variants}) {
    for (const std::string& item : *chosen) {
      settings.chosen_macros.push_back(defined_name(item));
    }
  }
  settings.name_roots = job.name_roots;
  settings.preprocess = preprocess;
  settings.wording = job.settings.wording;
  return settings;
}

bool is_ready_spirv(const JobSource& source) {
  return source.path.extension() == ".spv";
}

bool is_cpp_for_opencl(const JobSource& source) {
  return source.path.extension() == ".clcpp";
}

}  // namespace openclkit::generator
