#include "cli/shared/kernel_source.hpp"

#include <openclkit/detail/options.h>

#include <iostream>

#include "cli/shared/exit_status.hpp"
#include "generator/build_step/driver_options.hpp"
#include "generator/build_step/readings.hpp"
#include "generator/build_step/spirv.hpp"
#include "generator/build_step/spirv_module.hpp"
#include "generator/flatten.hpp"
#include "generator/launchers/switches.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli {

namespace fs = std::filesystem;

namespace {

void print_findings(const std::vector<generator::Diagnostic>& findings) {
  for (const generator::Diagnostic& finding : findings) {
    std::cerr << generator::format(finding, generator::CompilerStyle::gnu);
  }
}

std::string make_spirv(const KernelRecipe& recipe, const generator::Flattened& flattened) {
  generator::Job job = *recipe.job;
  job.settings.options = recipe.options;
  generator::require_spirv_settings(job);
  generator::WorkCache cache;
  std::vector<generator::Diagnostic> findings;
  std::string spirv = generator::compile_to_spirv(job, {recipe.path, {}}, flattened, {}, "", cache, findings);
  if (spirv.empty()) {
    std::string problem;
    for (const generator::Diagnostic& finding : findings) {
      problem += generator::format(finding, generator::CompilerStyle::gnu);
    }
    throw std::runtime_error{problem};
  }
  print_findings(findings);
  return spirv;
}

std::vector<generator::DescribedKernel> declared_kernels(const KernelRecipe& recipe,
                                                         const std::string& text) {
  generator::Job job;  // the text holds the macros
  job.settings.options = recipe.options;
  const generator::Preprocess preprocess = preprocessor_for(recipe);
  generator::WorkCache cache;
  return generator::Readings{job, {recipe.path, {"kernels", recipe.name, {}}}, text, "", preprocess, cache}
      .kernels();
}

std::shared_ptr<const SpirvKernels> for_the_runtime(std::vector<generator::DescribedKernel> kernels) {
  const auto result = std::make_shared<SpirvKernels>();
  result->kernels = std::move(kernels);
  for (const generator::DescribedKernel& kernel : result->kernels) {
    std::vector<openclkit_detail_parameter>& parameters = result->parameters.emplace_back();
    for (const generator::DescribedParameter& parameter : kernel.parameters) {
      parameters.push_back({parameter.name.c_str(), parameter.passing, parameter.is_const ? 1 : 0,
                            parameter.spelling.c_str(), parameter.meaning.c_str(), parameter.type,
                            parameter.number, parameter.size});
    }
    result->launchers.push_back(
        {kernel.name.c_str(), parameters.data(), parameters.size(), kernel.is_from_module ? 1 : 0});
  }
  result->signatures = {"",      nullptr, 0,  nullptr, 0, result->launchers.data(), result->launchers.size(),
                        nullptr, 0,       "", ""};
  return result;
}

}  // namespace

generator::Preprocess preprocessor_for(const KernelRecipe& recipe) {
  if (recipe.job && !recipe.job->preprocessor.empty()) {
    return generator::host_preprocessor(recipe.job->preprocessor, recipe.job->preprocessor_style);
  }
  const auto compiler = generator::find_compiler();
  return compiler ? generator::host_preprocessor(compiler->command, compiler->style)
                  : generator::Preprocess{};
}

KernelRecipe plain_recipe(const std::string& file, const BuildOptions& options) {
  KernelRecipe recipe{
      file, support::to_path(file), {}, options.definitions, support::join(options.driver_options, " ")};
  for (const std::string& folder : options.include_directories) {
    recipe.include_directories.push_back(support::to_path(folder));
  }
  openclkit_detail_option option;
  for (const char* rest = recipe.options.c_str(); openclkit_detail_next_option(&rest, &option) != 0;) {
    if (option.letter == 'I') {
      throw UsageError{
          "give -I to openclkit itself, not in --options: includes are resolved before the build."};
    }
  }
  return recipe;
}

KernelSource read_kernel_source(const KernelRecipe& recipe, PreferredForm form) {
  const generator::JobSource file{recipe.path, {}};
  if (generator::is_ready_spirv(file)) {
    const std::string spirv = generator::read_spirv_file(recipe.path);
    return {recipe.name,   "",    recipe.options,
            {recipe.path}, spirv, for_the_runtime(generator::spirv_kernels(spirv))};
  }
  generator::FlattenSettings settings;
  settings.include_directories = recipe.include_directories;
  settings.definitions = recipe.definitions;
  settings.name_roots = {fs::current_path()};
  settings.preprocess = preprocessor_for(recipe);
  if (!recipe.job) {
    settings.wording = generator::command_line_wording;
  }
  // Messages name files from the working folder, even one that lies outside it.
  const fs::path path =
      recipe.path.is_absolute() ? recipe.path.lexically_proximate(fs::current_path()) : recipe.path;
  generator::Flattened flattened = generator::Flattener{settings}.flatten(path);
  print_findings(flattened.warnings);
  if (recipe.job) {
    generator::add_switch_lines(flattened.text, recipe.job->settings);
  }
  KernelSource source{recipe.name, "", recipe.options, {}};
  const bool is_only_for_clang = generator::is_cpp_for_opencl(file) &&
                                 !support::starts_with(generator::language_of(recipe.options), "CLC++");
  if (recipe.job && recipe.job->forms.has_spirv && (form == PreferredForm::embedded || is_only_for_clang)) {
    source.spirv = make_spirv(recipe, flattened);
    source.spirv_kernels = for_the_runtime(declared_kernels(recipe, flattened.text));
  }
  if (source.spirv.empty() || (!is_only_for_clang && recipe.job->forms.text != generator::TextForm::none)) {
    source.text = std::move(flattened.text);
  }
  for (const auto& named : flattened.files) {
    source.files.push_back(named.second);
  }
  return source;
}

std::string macro_name(const std::string& definition) {
  return definition.substr(0, definition.find_first_of("=("));
}

}  // namespace openclkit::cli
