#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generator/build_step/job.hpp"
#include "generator/build_step/work_cache.hpp"
#include "generator/kernel_traits.hpp"
#include "generator/launchers/variants.hpp"

namespace openclkit::generator {

// All that is made from one source's declarations. They are read at most once, and not at all if the cache
// has every answer.
class Readings {
 public:
  // `text` is flattened, or is the bytes of a ready SPIR-V file. It, `preprocess` and `cache` must outlive
  // this.
  Readings(const Job& job, const JobSource& source, const std::string& text, const std::string& text_hash,
           const Preprocess& preprocess, WorkCache& cache);

  const LauncherRequest& request() const { return request_; }

  std::string constant_macros();
  std::string c_launchers();
  std::string cpp_launchers();
  // OpenCL C for after the source, which compiles only if that variant's types are as the host has them.
  std::string device_checks(std::size_t variant);
  // The text that lets launches be rounded up.
  std::string guarded_text();
  // For the Embedder.
  std::string trait_rows(bool is_stripped, bool has_guards);
  // Of the first variant.
  std::vector<DescribedKernel> kernels();

 private:
  const Model& model();
  const ProgramTraits& traits();
  const std::vector<Variant>& variants();

  LauncherRequest request_;
  std::string key_;  // tells the request from any other
  bool is_cpp_;
  const Preprocess& preprocess_;
  WorkCache& cache_;
  std::unique_ptr<Model> model_;
  std::optional<ProgramTraits> traits_;
  std::optional<std::vector<Variant>> variants_;
};

}  // namespace openclkit::generator
