#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "generator/preprocessor.hpp"
#include "generator/signatures/types.hpp"

// Finds a program's kernels and the types of their parameters, with no OpenCL compiler.
namespace openclkit::generator {

struct Parameter {
  std::string name;
  AddressSpace space = AddressSpace::none;  // none unless it is a pointer
  bool points_to_const = false;
  const Type* type = nullptr;  // of the value, or of what the pointer points to; it always has a name
};

struct Kernel {
  std::string name;
  std::vector<Parameter> parameters;
  std::string problem;  // why the parameters cannot be known at build time; if so, there are none here
};

struct Signatures {
  std::vector<Kernel> kernels;
  bool may_lack_kernels = false;  // macros may make some, and the text does not preprocess
  std::set<std::string> macros;   // those with no parameters that the text may define
  std::vector<std::unique_ptr<TypeTable>> type_tables;
};

struct SignatureSettings {
  std::vector<std::string> assumed_definitions;  // NAME[=value]
  std::string options;                           // for the driver: -cl-std and -D matter
};

// `text` is flattened. It may be any bytes: what cannot be read becomes a kernel's problem. `preprocess` is
// called at most once, and only if macros or conditionals touch a signature.
Signatures read_signatures(std::string_view text, const SignatureSettings& settings,
                           const Preprocess& preprocess);

// "global const float* x"
std::string to_text(const Parameter& parameter);

// "global", or nothing.
std::string to_text(AddressSpace space);

}  // namespace openclkit::generator
