#pragma once

#include <openclkit/detail/descriptors.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// A kernel's parameters as the runtime is told of them: see openclkit_detail_parameter.
namespace openclkit::generator {

struct Kernel;

struct DescribedParameter {
  std::string name;
  openclkit_detail_passing passing = OPENCLKIT_DETAIL_BY_VALUE;
  bool is_const = false;
  std::string spelling;
  std::string meaning;
  int type = 0;
  int number = 0;
  std::size_t size = 0;
};

struct DescribedKernel {
  std::string name;
  std::vector<DescribedParameter> parameters;
  bool is_from_module = false;  // of a ready SPIR-V file, so it has no launcher, and serves launches by name
};

DescribedKernel describe(const Kernel& kernel);

// The runtime's number for a scalar, a vector or void. 0 for any other name.
int type_number(std::string_view name);

// That number as generated code writes it.
std::string type_expression(int number);

}  // namespace openclkit::generator
