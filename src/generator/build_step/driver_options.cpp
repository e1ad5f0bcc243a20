#include "generator/build_step/driver_options.hpp"

#include <stdexcept>

#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

std::vector<std::string> split_options(const std::string& options) {
  std::vector<std::string> words(1);
  bool quoted = false;
  for (const char c : options) {
    const bool waits_for_value = words.back() == "-D" || words.back() == "-U";
    if (c == '"') {
      quoted = !quoted;
    }
    if (c != ' ' || quoted) {
      words.back() += c;
    } else if (!words.back().empty() && !waits_for_value) {
      words.emplace_back();
    }
  }
  return words;
}

// The others only steer code generation, or are one vendor's. -Werror is left out as drivers warn
// differently.
bool changes_what_compiles(const std::string& option) {
  const bool is_macro = (starts_with(option, "-D") || starts_with(option, "-U")) && option.size() > 2;
  return is_macro || option == "-w" || option == "-cl-fast-relaxed-math" ||
         option == "-cl-finite-math-only" || option == "-cl-single-precision-constant";
}

const char* device_version_for(const std::string& standard) {
  if (standard == "CL3.0" || standard == "CLC++2021") {
    return "300";
  }
  return starts_with(standard, "CL1.") ? "120" : "200";
}

}  // namespace

void require_portable_options(const std::string& options) {
  for (const std::string& option : split_options(options)) {
    if (starts_with(option, "-I")) {
      throw std::runtime_error{
          "OPTIONS holds " + option +
          ", but includes are resolved at build time. Put the folder in INCLUDE_DIRECTORIES."};
    }
  }
}

std::vector<std::string> clang_arguments_for(const std::string& options) {
  const std::string standard_option = "-cl-std=";
  std::string standard = "CL1.2";
  std::vector<std::string> arguments;
  for (const std::string& option : split_options(options)) {
    if (starts_with(option, standard_option)) {
      standard = option.substr(standard_option.size());
    } else if (changes_what_compiles(option)) {
      arguments.push_back(option);
    }
  }
  // Drivers define these two; clang does not.
  arguments.insert(arguments.begin(), {standard_option + standard, "-D__IMAGE_SUPPORT__=1",
                                       std::string{"-D__OPENCL_VERSION__="} + device_version_for(standard)});
  return arguments;
}

}  // namespace openclkit::generator
