#include "generator/build_step/build_step.hpp"

#include <memory>
#include <utility>

#include "generator/build_step/clang_check.hpp"
#include "generator/build_step/driver_options.hpp"
#include "generator/build_step/embedder.hpp"
#include "generator/build_step/names.hpp"
#include "generator/build_step/spirv.hpp"
#include "generator/build_step/tasks.hpp"
#include "generator/flatten.hpp"
#include "generator/launchers/host_constants.hpp"
#include "generator/launchers/switches.hpp"
#include "generator/strip.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// What one source's task makes.
struct SourceResult {
  std::vector<Diagnostic> findings;
  bool is_rejected = false;  // by the check
  Headers headers;
  std::vector<std::string> constants;  // those of HOST_CONSTANTS that it defines
  std::string trait_rows;
  std::vector<std::string> spirv;  // for each variant
};

void require_valid_job(const Job& job) {
  require_distinct_names(job.whole_target);
  require_portable_options(job.settings.options, job.settings.wording);
  for (const std::string& definition : job.settings.assumed_definitions) {
    require_definition(definition);
  }
  validate(job.settings);
  if (job.forms.has_spirv) {
    require_spirv_settings(job);
  }
}

class BuildStep {
 public:
  BuildStep(const Job& job, WorkCache& cache)
      : job_{job},
        cache_{cache},
        preprocess_{host_preprocessor(job.preprocessor, job.preprocessor_style)},
        flattener_{flatten_settings(job, preprocess_)},
        embedder_{job},
        results_(job.sources.size()) {}

  Generated run() {
    for (std::size_t i = 0; i < job_.sources.size(); ++i) {
      try {
        start(job_.sources[i], results_[i]);
      } catch (const SourceError& error) {
        results_[i].findings = {error.diagnostic()};
      }
    }
    tasks_.finish();
    Generated generated;
    generated.files_read = flattener_.files_read();
    generated.switches_off = std::move(switches_off_);
    generated.folders_searched_in_vain = flattener_.folders_searched_in_vain();
    for (std::size_t i = 0; i < job_.sources.size(); ++i) {
      collect(job_.sources[i], results_[i], generated);
    }
    if (!has_error(generated.findings)) {
      generated.data_source = embedder_.finish();
    }
    return generated;
  }

 private:
  // Texts are embedded at once, so that a large job does not hold them all.
  void start(const JobSource& source, SourceResult& result) {
    const auto flattened = std::make_shared<Flattened>();
    if (is_ready_spirv(source)) {
      result.spirv = {read_spirv_file(source.path)};
    } else {
      *flattened = flattener_.flatten(source.path);
      note_switches_off(*flattened);
      add_switch_lines(flattened->text, job_.settings);
      result.findings = flattened->warnings;
    }
    const TextForm form = text_form(source, result.findings);
    tasks_.start([this, &source, &result, flattened] {
      try {
        run_slow_steps(source, *flattened, result);
      } catch (const SourceError& error) {
        result.findings.push_back(error.diagnostic());
      }
    });
    if (form == TextForm::source) {
      embedder_.add_text(source.embedding, flattened->text);
    } else {
      embedder_.add_text(source.embedding, form == TextForm::stripped ? stripped(flattened->text) : "");
    }
  }

  void note_switches_off(const Flattened& flattened) {
    for (const RuntimeDefinition& macro : switches_of(flattened.text, job_.settings)) {
      if (macro.value == "0") {
        for (const auto& named : flattened.files) {
          switches_off_[named.second].insert(macro.name);
        }
      }
    }
  }

  // A driver reads a text as C++ only if it is told to.
  TextForm text_form(const JobSource& source, std::vector<Diagnostic>& findings) const {
    if (!is_cpp_for_opencl(source) || asks_for_cpp(job_.settings.options)) {
      return job_.forms.text;
    }
    if (job_.forms.has_spirv) {
      return TextForm::none;
    }
    const Wording& wording = job_.settings.wording;
    findings.push_back({Severity::warning,
                        {source.path},
                        std::string{"drivers will read this as OpenCL C. Use "} + wording.embed_as +
                            " spirv or, for the few drivers that take C++, put -cl-std=CLC++ in " +
                            wording.options + '.'});
    return job_.forms.text;
  }

  void run_slow_steps(const JobSource& source, const Flattened& flattened, SourceResult& result) {
    const std::string& text = is_ready_spirv(source) ? result.spirv.front() : flattened.text;
    const std::string text_hash = stable_hash(text);
    Readings readings{job_, source, text, text_hash, preprocess_, cache_};
    if (!is_ready_spirv(source)) {
      const bool has_guards = compile(source, flattened, text_hash, readings, result);
      result.trait_rows = readings.trait_rows(job_.forms.text == TextForm::stripped, has_guards);
    }
    if (!has_error(result.findings)) {
      result.headers = make_headers(job_, source.embedding, readings);
      result.constants = host_constants_in(readings.constant_macros(), readings.request());
    }
  }

  // Making SPIR-V finds all that the check would. Returns whether every form can have its launches rounded.
  bool compile(const JobSource& source, const Flattened& flattened, const std::string& text_hash,
               Readings& readings, SourceResult& result) {
    if (!job_.forms.has_spirv) {
      const CheckResult check = check_with_clang(job_, source, flattened, text_hash, cache_);
      result.findings.insert(result.findings.end(), check.findings.begin(), check.findings.end());
      result.is_rejected = check.is_rejected;
      return true;
    }
    // The guards would move the columns of errors, or may be their cause.
    SourceResult attempt = result;
    const bool has_guards =
        add_spirv(source, {readings.guarded_text(), flattened.files, {}}, readings, attempt);
    if (has_guards) {
      result = std::move(attempt);
    } else {
      add_spirv(source, flattened, readings, result);
    }
    return has_guards;
  }

  bool add_spirv(const JobSource& source, const Flattened& flattened, Readings& readings,
                 SourceResult& result) {
    for (const std::vector<std::string>& variant : variant_definitions(readings.request().settings)) {
      const std::string checks = readings.device_checks(result.spirv.size());
      result.spirv.push_back(
          compile_to_spirv(job_, source, flattened, variant, checks, cache_, result.findings));
      if (result.spirv.back().empty()) {
        return false;
      }
    }
    return true;
  }

  void collect(const JobSource& source, SourceResult& result, Generated& generated) {
    generated.findings.insert(generated.findings.end(), result.findings.begin(), result.findings.end());
    generated.must_run_again = generated.must_run_again || result.is_rejected;
    generated.headers.merge(result.headers);
    generated.host_constants.insert(result.constants.begin(), result.constants.end());
    embedder_.add_traits(source.embedding, result.trait_rows);
    for (std::size_t variant = 0; variant < result.spirv.size(); ++variant) {
      embedder_.add_spirv(source.embedding, variant, result.spirv[variant]);
    }
    if (is_ready_spirv(source)) {
      generated.files_read.insert(std::filesystem::absolute(source.path));
    }
  }

  const Job& job_;
  WorkCache& cache_;
  Preprocess preprocess_;
  Flattener flattener_;
  Embedder embedder_;
  std::vector<SourceResult> results_;
  decltype(Generated::switches_off) switches_off_;
  Tasks tasks_;  // last, so that the tasks end before what they use
};

}  // namespace

Generated run_build_step(const Job& job, WorkCache& cache) {
  require_valid_job(job);
  return BuildStep{job, cache}.run();
}

}  // namespace openclkit::generator
