#include "cli/shared/recipes.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "cli/shared/exit_status.hpp"
#include "generator/build_step/build_tree.hpp"
#include "generator/launchers/variant_macros.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

using generator::Job;
using generator::JobSource;

std::string listed(const std::set<std::string>& names) {
  return support::join({names.begin(), names.end()}, ", ");
}

// Keeps the jobs whose `member` is `wanted`, or all if that is empty.
void keep_jobs(std::vector<Job>& jobs, std::string Job::*member, const std::string& wanted,
               const std::string& flag) {
  std::set<std::string> known;
  for (const Job& job : jobs) {
    known.insert(job.*member);
  }
  if (wanted.empty() || known == std::set<std::string>{""}) {
    return;
  }
  if (known.count(wanted) == 0) {
    throw UsageError{"the build tree has no kernels for " + flag + ' ' + wanted + ". It has some for " +
                     listed(known) + '.'};
  }
  jobs.erase(std::remove_if(jobs.begin(), jobs.end(), [&](const Job& job) { return job.*member != wanted; }),
             jobs.end());
}

// A file that is not there may be named as its target knows it.
bool is_named(const JobSource& source, const std::string& file) {
  std::error_code one_is_missing;
  const std::filesystem::path path = support::to_path(file);
  return std::filesystem::exists(path, one_is_missing)
             ? std::filesystem::equivalent(path, source.path, one_is_missing)
             : file == source.embedding.file_name || path == source.path.filename();
}

bool defines(const std::vector<std::string>& definitions, const std::string& name) {
  return std::any_of(definitions.begin(), definitions.end(),
                     [&](const std::string& definition) { return macro_name(definition) == name; });
}

// ASSUME_DEFINITIONS stands in for the program's -D options, and for macros that are the device's to define.
std::vector<std::string> definitions_of(const Job& job, const std::vector<std::string>& variant) {
  std::vector<std::string> definitions;
  for (const std::string& assumed : job.settings.assumed_definitions) {
    const auto starts = [&assumed](const char* prefix) { return support::starts_with(assumed, prefix); };
    if (!starts("cl_") && !starts("CL_") && !starts("__")) {
      definitions.push_back(assumed);
    }
  }
  definitions.insert(definitions.end(), variant.begin(), variant.end());
  definitions.insert(definitions.end(), job.settings.definitions.begin(), job.settings.definitions.end());
  return definitions;
}

// `recipe` holds the command line's settings, which win.
KernelRecipe recipe_of(const Job& job, const JobSource& source, const generator::Choices& variant,
                       KernelRecipe recipe) {
  const std::vector<std::string> given = recipe.definitions;
  const auto is_replaced = [&given](const std::string& definition) {
    return defines(given, macro_name(definition));
  };
  recipe.definitions = definitions_of(job, generator::definitions_of(variant, job.settings));
  recipe.definitions.erase(std::remove_if(recipe.definitions.begin(), recipe.definitions.end(), is_replaced),
                           recipe.definitions.end());
  recipe.definitions.insert(recipe.definitions.end(), given.begin(), given.end());

  for (const generator::VariantMacro& macro : generator::variant_macros(job.settings)) {
    std::vector<std::string>& all = recipe.definitions;
    all.erase(std::remove(all.begin(), all.end(), macro.name + "=false"), all.end());
    std::replace(all.begin(), all.end(), macro.name + "=true", macro.name + "=1");
  }
  generator::Choices chosen;
  std::remove_copy_if(variant.begin(), variant.end(), std::back_inserter(chosen),
                      [&](const generator::Choice& choice) { return is_replaced(choice.name); });
  recipe.variant = generator::to_text(chosen);
  recipe.path = source.path;
  recipe.name = support::to_utf8(source.path.lexically_proximate(std::filesystem::current_path()));
  recipe.include_directories.insert(recipe.include_directories.end(), job.include_directories.begin(),
                                    job.include_directories.end());
  recipe.options = job.settings.options +
                   (job.settings.options.empty() || recipe.options.empty() ? "" : " ") + recipe.options;
  return recipe;
}

std::vector<generator::Choices> variants_of(const Job& job, const JobSource& source) {
  std::string text;
  if (generator::has_too_many_variants(job.settings) && !generator::is_ready_spirv(source)) {
    const generator::Preprocess preprocess =
        generator::host_preprocessor(job.preprocessor, job.preprocessor_style);
    text = generator::Flattener{generator::flatten_settings(job, preprocess)}.flatten(source.path).text;
  }
  return generator::variant_choices(generator::narrowed(job.settings, text, source.embedding.file_name));
}

void add_recipes(std::vector<KernelRecipe>& recipes, const std::shared_ptr<const Job>& job,
                 const JobSource& source, const BuildOptions& options) {
  const auto settings = [](const KernelRecipe& recipe) {
    const generator::Forms& forms = recipe.job->forms;
    return std::tuple{recipe.path,        recipe.include_directories,
                      recipe.definitions, recipe.options,
                      forms.has_spirv,    forms.text == generator::TextForm::none};
  };
  bool is_first = true;
  for (const generator::Choices& variant : variants_of(*job, source)) {
    KernelRecipe recipe = recipe_of(*job, source, variant, plain_recipe("", options));
    recipe.job = job;
    recipe.is_first_variant = std::exchange(is_first, false);
    if (std::none_of(recipes.begin(), recipes.end(),
                     [&](const KernelRecipe& other) { return settings(other) == settings(recipe); })) {
      recipes.push_back(std::move(recipe));
    }
  }
}

// An empty `file` stands for every one.
void add_recipes(std::vector<KernelRecipe>& recipes, const std::vector<Job>& jobs, const std::string& file,
                 const BuildOptions& options) {
  std::set<std::string> names;
  bool is_found = file.empty();
  for (const Job& job : jobs) {
    const auto shared_job = std::make_shared<const Job>(job);
    for (const JobSource& source : job.sources) {
      names.insert(source.embedding.file_name);
      if (file.empty() || is_named(source, file)) {
        add_recipes(recipes, shared_job, source, options);
        is_found = true;
      }
    }
  }
  if (!is_found) {
    throw UsageError{file + " is not a kernel of the build tree " + options.tree +
                     ". Its kernels: " + listed(names) + '.'};
  }
}

}  // namespace

std::vector<KernelRecipe> find_recipes(const std::vector<std::string>& files, const BuildOptions& options) {
  std::vector<KernelRecipe> recipes;
  if (options.tree.empty()) {
    if (!options.target.empty() || !options.configuration.empty()) {
      throw UsageError{"--target and --configuration choose within a build tree. Name one with --build DIR."};
    }
    for (const std::string& file : files) {
      recipes.push_back(plain_recipe(file, options));
    }
    return recipes;
  }
  std::vector<Job> jobs = generator::read_jobs(support::to_path(options.tree));
  keep_jobs(jobs, &Job::target, options.target, "--target");
  keep_jobs(jobs, &Job::configuration, options.configuration, "--configuration");
  for (const std::string& file : files.empty() ? std::vector<std::string>{""} : files) {
    add_recipes(recipes, jobs, file, options);
  }
  return recipes;
}

KernelRecipe find_recipe(const std::string& file, const BuildOptions& options) {
  const std::vector<KernelRecipe> recipes = find_recipes({file}, options);
  std::vector<std::string> ways;
  for (const KernelRecipe& recipe : recipes) {
    if (recipe.job && recipe.is_first_variant) {
      ways.push_back(recipe.name + " in " + recipe.origin() + ": " + support::join(recipe.definitions, " ") +
                     ' ' + recipe.options);
    }
  }
  if (ways.size() > 1) {
    throw UsageError{"the build tree builds " + file +
                     " in several ways. Choose one with its path, --target, --configuration or -D.\n  " +
                     support::join(ways, "\n  ")};
  }
  return recipes.front();
}

}  // namespace openclkit::cli
