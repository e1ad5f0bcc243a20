// flatten_tool [-Ifolder] [-Ddefinition]... FILE prints the text that would be embedded for a source, so that
// tests can try many without a CMake project for each.

#include <cstdio>
#include <exception>

#include "generator/flatten.hpp"
#include "generator/text.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

int main(int argc, char** argv) try {
  using namespace openclkit;
  using namespace openclkit::generator;
  FlattenSettings settings;
  settings.name_roots = {std::filesystem::current_path()};
  settings.preprocess = host_preprocessor({"cc"}, CompilerStyle::gnu);
  std::filesystem::path source;
  for (const std::string& argument : support::program_arguments(argc, argv)) {
    if (starts_with(argument, "-I")) {
      settings.include_directories.push_back(support::to_path(argument.substr(2)));
    } else if (starts_with(argument, "-D")) {
      settings.definitions.push_back(argument.substr(2));
    } else {
      source = support::to_path(argument);
    }
  }
  const Flattened flattened = Flattener{settings}.flatten(source);
  for (const Diagnostic& warning : flattened.warnings) {
    print(warning, CompilerStyle::gnu);
  }
  std::fwrite(flattened.text.data(), 1, flattened.text.size(), stdout);
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
