#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "generator/model/arithmetic.hpp"
#include "generator/model/types.hpp"
#include "generator/preprocessor.hpp"

// Finds a program's kernels and the types of their parameters, with no OpenCL compiler.
namespace openclkit::generator {

class Model;

struct Parameter {
  std::string name;
  AddressSpace space = AddressSpace::none;  // none unless it is a pointer
  bool points_to_const = false;
  const Type* type =
      nullptr;            // of the value, or of what the pointer points to; it, or its element, has a name
  bool is_tuned = false;  // a pointer to numbers, whose vector width a run-time macro may change
  const Type* without_doubles =
      nullptr;  // the built-in type that replaces `type` on a device with no doubles
};

struct Kernel {
  std::string name;
  std::vector<Parameter> parameters;
  std::string problem;  // why the parameters cannot be known at build time; if so, there are none here
};

// A macro or an enumerator, as it is at the end of the text.
struct NamedConstant {
  std::string name;
  Constant value;
  std::string problem;  // why it has no value
};

struct Signatures {
  std::vector<Kernel> kernels;
  std::vector<NamedConstant> constants;  // those asked for that the text defines
  bool may_lack_kernels = false;         // macros may make some, and the text does not preprocess
  std::set<std::string> macros;          // those with no parameters that the text may define
  // Shared, because with Microsoft's library a growing vector copies whatever holds a std::set.
  std::vector<std::shared_ptr<TypeTable>> type_tables;
  bool is_cpp = false;  // C++ for OpenCL
};

struct SignatureSettings {
  std::vector<std::string> assumed_definitions;  // NAME[=value]
  std::string options;                           // for the driver: -cl-std, -D and -U matter
  std::vector<std::string> constants = {};       // the names whose values are wanted
};

// What cannot be read becomes a kernel's problem. The model's external macros are assumed_macros(settings),
// or differ from them only in numbers and types. `preprocess` is called only if macros or conditionals touch
// a signature, or for constants. It is called a second time if macros may declare kernels in a branch that is
// off.
Signatures read_signatures(const Model& model, const SignatureSettings& settings,
                           const Preprocess& preprocess);
// The same for a flattened text.
Signatures read_signatures(std::string_view text, const SignatureSettings& settings,
                           const Preprocess& preprocess);

// With "argument2" for one that has no name.
std::vector<Parameter> named_parameters(const Kernel& kernel);

// "global const float* x"
std::string to_text(const Parameter& parameter);

// "global", or nothing.
std::string to_text(AddressSpace space);

}  // namespace openclkit::generator
