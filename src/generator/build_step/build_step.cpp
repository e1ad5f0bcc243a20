#include "generator/build_step/build_step.hpp"

#include <map>
#include <memory>
#include <set>
#include <utility>

#include "generator/build_step/build_state.hpp"
#include "generator/build_step/clang_check.hpp"
#include "generator/build_step/driver_options.hpp"
#include "generator/build_step/embedder.hpp"
#include "generator/build_step/names.hpp"
#include "generator/build_step/tasks.hpp"
#include "generator/flatten.hpp"
#include "generator/launchers/launcher_header.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

fs::path with_suffix(fs::path path, const char* suffix) {
  return path += suffix;
}

FlattenSettings flatten_settings(const Job& job, const Preprocess& preprocess) {
  FlattenSettings settings;
  settings.include_directories = job.include_directories;
  settings.definitions = job.definitions;
  settings.name_roots = job.name_roots;
  settings.preprocess = preprocess;
  return settings;
}

class BuildStep {
 public:
  explicit BuildStep(const Job& job)
      : job_{job},
        state_{job},
        preprocess_{host_preprocessor(job.preprocessor, job.preprocessor_style)},
        flattener_{flatten_settings(job, preprocess_)},
        embedder_{job},
        check_{job, state_} {
    require_distinct_names(job.whole_target);
    require_portable_options(job.options);
    for (const Embedding& embedding : job.whole_target) {
      namesakes_[embedding.file_name].push_back(embedding.header);
    }
  }

  bool run() {
    findings_.resize(job_.sources.size());
    for (std::size_t i = 0; i < job_.sources.size(); ++i) {
      try {
        process(job_.sources[i], findings_[i]);
      } catch (const SourceError& error) {
        findings_[i] = {error.diagnostic()};
      }
    }
    tasks_.finish();
    state_.save_work();
    if (!print_findings()) {
      return false;
    }
    write_if_changed(job_.data_source, embedder_.finish());
    state_.finish(flattener_.files_read(), flattener_.folders_searched_in_vain());
    return true;
  }

 private:
  void process(const JobSource& source, std::vector<Diagnostic>& findings) {
    const auto flattened = std::make_shared<const Flattened>(flattener_.flatten(source.path));
    const std::string text_hash = stable_hash(flattened->text);
    const Embedding& embedding = source.embedding;
    findings = flattened->warnings;
    if (job_.writes_launchers || job_.check != CheckMode::off) {
      tasks_.start([this, &source, &findings, flattened, text_hash] {
        run_slow_steps(source, *flattened, text_hash, findings);
      });
    }
    embedder_.add(embedding, flattened->text, text_hash);
    state_.write_header(with_suffix(embedding.header, ".h"),
                        c_header(job_, embedding) + namesake_includes(embedding, ".h"));
  }

  void run_slow_steps(const JobSource& source, const Flattened& flattened, const std::string& text_hash,
                      std::vector<Diagnostic>& findings) {
    if (job_.writes_launchers) {
      write_launchers(source.embedding, flattened.text, text_hash);
    }
    for (Diagnostic& diagnostic : check_.check(source, flattened, text_hash)) {
      findings.push_back(std::move(diagnostic));
    }
  }

  void write_launchers(const Embedding& embedding, const std::string& text, const std::string& text_hash) {
    LauncherRequest request;
    request.text = text;
    request.file_name = embedding.file_name;
    request.c_header = support::to_utf8(embedding.header.filename()) + ".h";
    request.cpp_namespace = cpp_namespace_of(embedding);
    request.c_prefix = c_prefix_of(embedding);
    request.unique_name = job_.unique_name;
    request.assumed_definitions = job_.assumed_definitions;
    request.options = job_.options;

    const std::string includes = namesake_includes(embedding, ".hpp");
    const std::string inputs = join({text_hash, request.file_name, request.cpp_namespace, request.unique_name,
                                     join(job_.assumed_definitions, "\n"), job_.options, includes},
                                    "\n");
    const fs::path path = with_suffix(embedding.header, ".hpp");
    std::string header = contents_of(path);
    if (!state_.was_done_before(inputs + stable_hash(header))) {
      header = launcher_header(request, preprocess_) + includes;
      state_.record_done(inputs + stable_hash(header));
    }
    state_.write_header(path, header);
  }

  // When a target embeds one file name in several namespaces, the first one's header brings in the others.
  std::string namesake_includes(const Embedding& embedding, const char* suffix) const {
    const std::vector<fs::path>& headers = namesakes_.at(embedding.file_name);
    std::string includes;
    for (std::size_t i = 1; i < headers.size() && headers.front() == embedding.header; ++i) {
      const fs::path relative = headers[i].lexically_relative(embedding.header.parent_path());
      includes.append("#include \"").append(support::to_utf8(relative)).append(suffix).append("\"\n");
    }
    return includes;
  }

  // Returns false if there is an error. A fault in a header that many sources share is shown once.
  bool print_findings() const {
    std::set<std::string> seen;
    bool is_new = true;
    bool has_error = false;
    for (const std::vector<Diagnostic>& findings : findings_) {
      for (const Diagnostic& finding : findings) {
        has_error = has_error || finding.severity == Severity::error;
        if (finding.severity != Severity::note) {
          is_new =
              seen.insert(format({finding.severity, finding.location, finding.message}, job_.message_style))
                  .second;
        }
        if (is_new) {
          print(finding, job_.message_style);
        }
      }
    }
    return !has_error;
  }

  const Job& job_;
  BuildState state_;
  Preprocess preprocess_;
  Flattener flattener_;
  Embedder embedder_;
  ClangCheck check_;
  std::map<std::string, std::vector<fs::path>> namesakes_;
  std::vector<std::vector<Diagnostic>> findings_;  // for each source
  Tasks tasks_;                                    // last, so that the tasks end before what they use
};

}  // namespace

bool run_build_step(const Job& job) {
  return BuildStep{job}.run();
}

}  // namespace openclkit::generator
