#pragma once

#include <openclkit/detail/descriptors.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "generator/build_step/job.hpp"
#include "generator/launchers/request.hpp"

// A .cl file made ready for a driver, as check and run both need it.
namespace openclkit::cli {

struct BuildOptions {
  std::vector<std::string> include_directories;
  std::vector<std::string> definitions;
  std::vector<std::string> driver_options;
  std::string device;  // in the form of OPENCLKIT_DEVICE, which counts if this is empty
  std::string tree;    // a CMake build tree, whose settings come before those above
  std::string target;
  std::string configuration;
};

// A file with all that it is built with.
struct KernelRecipe {
  std::string name;
  std::filesystem::path path;
  std::vector<std::filesystem::path> include_directories;
  std::vector<std::string> definitions;
  std::string options;

  // The rest is from a build tree.
  std::shared_ptr<const generator::Job> job = {};
  std::string variant = {};  // "REAL=double"
  bool is_first_variant = true;

  // "app", or "app, Debug"
  std::string origin() const {
    return job->target + (job->configuration.empty() ? "" : ", " + job->configuration);
  }
};

// Drivers tell little or nothing of SPIR-V's parameters, so the runtime is told as by a generated header.
struct SpirvKernels {
  std::vector<generator::DescribedKernel> kernels;
  std::vector<std::vector<openclkit_detail_parameter>> parameters;  // each of these points into those above
  std::vector<openclkit_detail_launcher> launchers;
  openclkit_detail_signatures signatures;
};

struct KernelSource {
  std::string name;
  std::string text;  // self-contained, as openclkit_add_kernels embeds it
  std::string options;
  std::vector<std::filesystem::path> files;
  std::string spirv = {};  // with this, the text may be empty
  std::shared_ptr<const SpirvKernels> spirv_kernels = {};
};

// With the command line's settings alone.
KernelRecipe plain_recipe(const std::string& file, const BuildOptions& options);

// `text` gives SPIR-V only for a file that no driver could read as text.
enum class PreferredForm { text, embedded };

// Prints the generator's warnings, and throws its SourceError.
KernelSource read_kernel_source(const KernelRecipe& recipe, PreferredForm form);

// The build tree's compiler, or else one on the PATH. Empty if there is none.
generator::Preprocess preprocessor_for(const KernelRecipe& recipe);

// "TILE" for TILE=16.
std::string macro_name(const std::string& definition);

}  // namespace openclkit::cli
