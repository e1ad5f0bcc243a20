#include "cli/embed/jobs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cli/shared/exit_status.hpp"
#include "generator/build_step/driver_options.hpp"
#include "generator/build_step/names.hpp"
#include "generator/build_step/outputs.hpp"
#include "generator/lexer.hpp"
#include "generator/text.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/llvm_programs.hpp"

namespace fs = std::filesystem;

namespace openclkit::cli {
namespace {

// Folders are resolved, so that two spellings of one file compare equal. A link keeps its own name.
fs::path full_path(const std::string& given) {
  const fs::path path = fs::absolute(support::to_path(given));
  return fs::weakly_canonical(path.parent_path()) / path.filename();
}

// Searches as cmake/detail/kernels/tools.cmake does. Gives "" if there is none.
std::string find_llvm_program(const std::string& name, const std::string& given) {
  if (!given.empty()) {
    const auto program = support::find_program(given);
    if (!program) {
      throw UsageError{"--" + name + " names " + given + ", but there is no such program."};
    }
    return support::to_utf8(*program);
  }
  const auto program = support::find_llvm_program(name);
  return program ? support::to_utf8(*program) : "";
}

void choose_tools(const EmbedOptions& options, generator::Job& job) {
  const generator::Compiler compiler =
      options.preprocessor.empty() ? generator::find_compiler().value_or(generator::compiler_named("cc"))
                                   : generator::compiler_named(options.preprocessor);
  job.preprocessor = compiler.command;
  job.preprocessor_style = compiler.style;
  if (options.check != "off" || job.forms.has_spirv) {
    job.clang = find_llvm_program("clang", options.clang);
  }
  if (job.forms.has_spirv) {
    job.llvm_spirv = find_llvm_program("llvm-spirv", options.llvm_spirv);
  }
  if (options.check == "on" && job.clang.empty()) {
    const generator::Wording& wording = job.settings.wording;
    throw std::runtime_error{
        std::string{"the check is on, but clang was not found. Install it, name it with "} + wording.clang +
        ", or use " + wording.check_off + '.'};
  }
  if (options.check != "off" && !job.clang.empty()) {
    job.check = options.check == "on" ? generator::CheckMode::required
                                      : generator::automatic_check(options.settings.is_strict);
  }
}

void require_namespace(const std::string& name) {
  const std::vector<std::string> parts = support::split(name, ':');
  const auto is_name = [](const std::string& part) {
    return generator::is_identifier(part) &&
           generator::to_identifier(part).compare(0, part.size(), part) == 0;
  };
  if (parts.empty() || support::join(parts, "::") != name ||
      !std::all_of(parts.begin(), parts.end(), is_name)) {
    throw UsageError{"--namespace '" + name + "' is not a name such as kernels or app::kernels."};
  }
}

// All that the files have in common.
generator::Job common_job(const EmbedOptions& options) {
  generator::Job job;
  job.target = options.target;
  for (const std::string& folder : options.include_directories) {
    job.include_directories.push_back(fs::absolute(support::to_path(folder)));
  }
  job.name_roots = {fs::current_path()};
  job.settings = options.settings;
  job.settings.options = generator::options_for_driver(options.driver_options, options.settings.is_strict);
  job.forms = generator::read_forms(options.forms, generator::TextForm::stripped);
  job.settings.wording =
      options.message_style == "msbuild" ? generator::msbuild_wording : generator::command_line_wording;
  job.message_style =
      options.message_style == "gnu" ? generator::CompilerStyle::gnu : generator::CompilerStyle::msvc;
  job.writes_launchers = true;
  job.visibility = options.is_public ? generator::Visibility::dll_export : generator::Visibility::hidden;
  choose_tools(options, job);
  return job;
}

fs::path name_in_output(const fs::path& path, const std::string& base_directory) {
  if (base_directory.empty()) {
    return path.filename();
  }
  const fs::path base = fs::weakly_canonical(fs::absolute(support::to_path(base_directory)));
  if (!generator::is_within(path, base)) {
    throw UsageError{support::to_utf8(path) + " is not below --base-directory " + base_directory +
                     ". Embed it in a call of its own."};
  }
  return path.lexically_relative(base);
}

bool is_header(const fs::path& path) {
  const fs::path extension = path.extension();
  return extension == ".h" || extension == ".hpp" || extension == ".clh" || extension == ".inc";
}

std::vector<generator::JobSource> sources_for(const EmbedOptions& options) {
  std::set<fs::path> unchecked;
  for (const std::string& file : options.unchecked_files) {
    unchecked.insert(full_path(file));
  }
  std::vector<generator::JobSource> sources;
  std::map<std::string, fs::path> owners;
  for (const std::string& file : options.files) {
    const fs::path path = full_path(file);
    if (is_header(path)) {
      continue;
    }
    const fs::path name = name_in_output(path, options.base_directory);
    if (support::to_utf8(name.filename()).find_first_of("\"\\\r\n") != std::string::npos) {
      throw UsageError{file +
                       " has a quote, a backslash or a line break in its name, so no #include could name its "
                       "headers. Rename it."};
    }
    const generator::Embedding embedding{options.cpp_namespace, support::to_utf8(name),
                                         support::to_path(options.output) / name};
    const auto [owner, is_new] = owners.emplace(generator::c_prefix_of(embedding), path);
    if (is_new) {
      sources.push_back({fs::absolute(support::to_path(file)), embedding, unchecked.erase(path) == 0});
    } else if (owner->second != path) {
      throw UsageError{support::to_utf8(owner->second) + " and " + support::to_utf8(path) +
                       " both get the name " + owner->first +
                       ". Rename one, or give --base-directory to make their folders part of it."};
    }
  }
  if (!unchecked.empty()) {
    throw UsageError{"--no-check names " + support::to_utf8(*unchecked.begin()) +
                     ", which is not a FILE to embed."};
  }
  if (sources.empty()) {
    throw UsageError{"give at least one kernel file, such as saxpy.cl. Headers come in through #include."};
  }
  return sources;
}

// The text with all that it includes. A fault in it is reported later, by the build step.
std::string whole_text(const generator::Job& job, const generator::JobSource& source) {
  if (generator::is_ready_spirv(source)) {
    return generator::contents_of(source.path);
  }
  try {
    const auto preprocess = generator::host_preprocessor(job.preprocessor, job.preprocessor_style);
    return generator::Flattener{generator::flatten_settings(job, preprocess)}.flatten(source.path).text;
  } catch (const generator::SourceError&) {
    return {};
  }
}

// The name goes into symbols and headers, so it changes with neither an edit nor the checkout's place.
std::string unique_name_for(const generator::Job& job, const generator::JobSource& source) {
  const fs::path relative = source.path.lexically_normal().lexically_proximate(fs::current_path());
  const std::string hash =
      generator::stable_hash(support::join({job.target, generator::c_prefix_of(source.embedding),
                                            support::to_utf8(relative), fingerprint(job.settings)},
                                           "\n"));
  std::string name = "openclkit_" + hash.substr(0, 12);
  if (!job.target.empty()) {
    return name;
  }
  // With no target, a static library and its user may agree in all of that, and the linker would give one the
  // other's kernels. The text that was first embedded tells them apart, and the header remembers its hash.
  constexpr std::size_t digits = 8;
  name += 'x';
  const std::string header = generator::contents_of(fs::path{source.embedding.header} += ".h");
  if (const std::size_t at = header.find(name); at != std::string::npos) {
    if (std::string earlier = header.substr(at, name.size() + digits); generator::is_identifier(earlier)) {
      return earlier;
    }
  }
  return name + generator::stable_hash(whole_text(job, source)).substr(0, digits);
}

}  // namespace

std::vector<generator::Job> jobs_for(const EmbedOptions& options) {
  require_namespace(options.cpp_namespace);
  if (options.output.empty()) {
    throw UsageError{"--output needs a folder."};
  }
  const generator::Job common = common_job(options);
  std::vector<generator::Job> jobs;
  for (const generator::JobSource& source : sources_for(options)) {
    generator::Job& job = jobs.emplace_back(common);
    job.unique_name = unique_name_for(job, source);
    job.sources = {source};
    job.whole_target = {source.embedding};
    job.data_source = fs::path{source.embedding.header} += ".c";
  }
  return jobs;
}

}  // namespace openclkit::cli
