#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace openclkit::generator {

// What a preprocessor made of a text.
struct Expansion {
  Expansion(std::string expanded) : text{std::move(expanded)} {}
  Expansion(std::optional<std::string> expanded, std::string why = {})
      : text{std::move(expanded)}, error{std::move(why)} {}

  std::optional<std::string> text;  // nothing if it has an error
  std::string error;                // the compiler's words for the first, and the line that it is in
};

// Expands C text with no predefined macros but the standard's, and no line markers.
using Preprocess = std::function<Expansion(const std::string& text)>;

enum class CompilerStyle { gnu, msvc };

// Runs a C or C++ compiler's preprocessor, once for each distinct text. `compiler` is the program and any
// arguments that it always needs. The result may be called from several threads, and throws if that compiler
// cannot preprocess at all.
Preprocess host_preprocessor(std::vector<std::string> compiler, CompilerStyle style);

// The arguments of host_preprocessor, for where no build system names them.
struct Compiler {
  std::vector<std::string> command;
  CompilerStyle style = CompilerStyle::gnu;
};

Compiler compiler_named(const std::string& program);
// On the PATH.
std::optional<Compiler> find_compiler();

}  // namespace openclkit::generator
