#include "generator/build_step/readings.hpp"

#include "generator/build_step/driver_options.hpp"
#include "generator/build_step/embedder.hpp"
#include "generator/build_step/names.hpp"
#include "generator/build_step/spirv_module.hpp"
#include "generator/c_launchers/c_launcher_header.hpp"
#include "generator/launchers/descriptor_tables.hpp"
#include "generator/launchers/device_checks.hpp"
#include "generator/launchers/host_constants.hpp"
#include "generator/launchers/launcher_header.hpp"
#include "generator/strip.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace openclkit::generator {
namespace {

bool compiles_as_cpp(const Job& job, const JobSource& source) {
  return is_cpp_for_opencl(source) || asks_for_cpp(job.settings.options);
}

LauncherRequest launcher_request(const Job& job, const JobSource& source, const std::string& text) {
  LauncherRequest request;
  request.file_name = source.embedding.file_name;
  request.c_header = support::to_utf8(source.embedding.header.filename()) + ".h";
  request.cpp_namespace = cpp_namespace_of(source.embedding);
  request.c_prefix = c_prefix_of(source.embedding);
  request.unique_name = job.unique_name;
  if (is_ready_spirv(source)) {
    request.module_kernels = spirv_kernels(text);
    request.settings.options = job.settings.options;
  } else {
    request.text = text;
    request.settings = narrowed(job.settings, text, request.file_name);
  }
  if (compiles_as_cpp(job, source)) {
    std::vector<std::string>& assumed = request.settings.assumed_definitions;
    assumed.insert(assumed.end(), {"__cplusplus=201703L", "__OPENCL_CPP_VERSION__=100"});
  }
  return request;
}

// ASSUME_DEFINITIONS is not among them, since it may stand in for a driver's own macros and functions.
std::vector<std::string> macros_of_the_runtime(const LauncherSettings& settings) {
  std::vector<std::string> names;
  for (const RuntimeDefinition& definition : runtime_definitions(settings)) {
    names.push_back(definition.name);
  }
  for (const Choice& choice : first_variant(settings)) {
    names.push_back(choice.name);
  }
  return names;
}

}  // namespace

Readings::Readings(const Job& job, const JobSource& source, const std::string& text,
                   const std::string& text_hash, const Preprocess& preprocess, WorkCache& cache)
    : request_{launcher_request(job, source, text)},
      key_{join({"", text_hash, request_.file_name, request_.cpp_namespace, request_.unique_name,
                 fingerprint(request_.settings)},
                "\n")},
      is_cpp_{compiles_as_cpp(job, source)},
      preprocess_{preprocess},
      cache_{cache} {}

std::string Readings::constant_macros() {
  if (request_.settings.host_constants.empty()) {
    return {};
  }
  return cache_.find_or_do("constants" + key_, [this] { return host_constant_macros(request_, variants()); });
}

std::string Readings::c_launchers() {
  return cache_.find_or_do("C99" + key_, [this] { return c_launcher_header(request_, variants()); });
}

std::string Readings::cpp_launchers() {
  return cache_.find_or_do("C++" + key_, [this] { return launcher_header(request_, variants()); });
}

std::string Readings::device_checks(std::size_t variant) {
  return cache_.find_or_do("checks " + std::to_string(variant) + key_,
                           [&] { return device_check_text(variants().at(variant).signatures); });
}

const ProgramTraits& Readings::traits() {
  if (!traits_) {
    // The calls of C++ need not show in the text.
    traits_ = is_cpp_ ? ProgramTraits{}
                      : program_traits(model(), split_options(request_.settings.options),
                                       macros_of_the_runtime(request_.settings));
  }
  return *traits_;
}

std::string Readings::guarded_text() {
  return cache_.find_or_do("guarded" + key_,
                           [this] { return with_guards(request_.text, traits().braces()); });
}

std::string Readings::trait_rows(bool is_stripped, bool has_guards) {
  const std::string form = std::string{is_stripped ? " stripped" : ""} + (has_guards ? " guarded" : "");
  return cache_.find_or_do("traits" + form + key_, [&] {
    ProgramTraits found = traits();
    for (KernelTraits& kernel : found.kernels) {
      kernel.braces.resize(has_guards ? kernel.braces.size() : 0);
    }
    return Embedder::trait_rows(
        found, is_stripped ? offsets_when_stripped(request_.text, found.braces()) : found.braces());
  });
}

std::vector<DescribedKernel> Readings::kernels() {
  return described_kernels(request_, variants().front().signatures);
}

const Model& Readings::model() {
  if (!model_) {
    model_ = read_model(request_);
  }
  return *model_;
}

const std::vector<Variant>& Readings::variants() {
  if (!variants_) {
    variants_ = read_variants(request_, model(), preprocess_);
  }
  return *variants_;
}

}  // namespace openclkit::generator
