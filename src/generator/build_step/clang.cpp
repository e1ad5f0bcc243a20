#include "generator/build_step/clang.hpp"

#include <stdexcept>

#include "generator/build_step/driver_options.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace openclkit::generator {
namespace {

// Few versions of clang know OpenCL C 3.1, so it is read as 3.0 with its own macros.
constexpr std::string_view newest_language = "CL3.1";

std::string device_version_for(const std::string& language) {
  if (language == newest_language) {
    return "310";
  }
  if (language == "CL3.0" || language == "CLC++2021") {
    return "300";
  }
  return starts_with(language, "CL1.") ? "120" : "200";
}

}  // namespace

std::vector<std::string> clang_arguments(const Job& job, const JobSource& source,
                                         const std::vector<std::string>& variant) {
  std::string language = language_of(job.settings.options);
  if (is_cpp_for_opencl(source) && !asks_for_cpp(job.settings.options)) {
    language = "CLC++";
  }
  const std::string device_version = device_version_for(language);
  // A host target would define its processor's macros. Vendors have pragmas and attributes of their own, and
  // NVIDIA's compiler takes `asm`.
  std::vector<std::string> arguments = {"-x",
                                        "cl",
                                        "--target=spir64",
                                        "-cl-std=" + (language == newest_language ? "CL3.0" : language),
                                        "-Xclang",
                                        "-finclude-default-header",
                                        "-Dasm=__asm__",
                                        "-Wuninitialized",
                                        "-Wno-ignored-pragmas",
                                        "-Wno-unknown-attributes",
                                        "-Wno-macro-redefined"};
  // Drivers define these; clang does not, or not in every version.
  std::vector<std::string> macros = {"__IMAGE_SUPPORT__=1", "__OPENCL_VERSION__=" + device_version,
                                     "CL_VERSION_3_1=310"};
  if (device_version >= "300") {
    macros.emplace_back("__opencl_c_work_group_collective_functions=1");
  }
  const auto define = [&arguments](const std::vector<std::string>& definitions) {
    for (const std::string& definition : definitions) {
      arguments.push_back("-D" + definition);
    }
  };
  define(macros);
  for (const std::string& option : options_for_clang(job.settings.options)) {
    arguments.push_back(option);
  }
  define(job.settings.assumed_definitions);
  define(variant);
  return arguments;
}

std::string clang_prelude(const Job& job) {
  return language_of(job.settings.options) == newest_language ? definition_lines({"__OPENCL_C_VERSION__=310"})
                                                              : "";
}

support::Outcome run_clang(const std::string& clang, const std::vector<std::string>& arguments,
                           const std::string& text, CompilerStyle message_style) {
  const support::TemporaryFolder folder;
  folder.write("input.cl", text);
  support::Command command{{clang, "-fshow-overloads=best", "-fno-color-diagnostics"}};
  if (message_style == CompilerStyle::msvc) {
    command.arguments.emplace_back("-fno-caret-diagnostics");
  }
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  command.arguments.push_back(support::to_utf8(folder.path() / "input.cl"));
  try {
    return support::run_captured(command);
  } catch (const std::runtime_error& error) {
    support::Outcome outcome;
    outcome.exit_status = 1;
    outcome.err = error.what();
    return outcome;
  }
}

std::string with_variant(const std::vector<std::string>& variant) {
  return variant.empty() ? "" : " with " + join(variant, " ");
}

// MSBuild fails a step that prints "error:" anywhere in a line that has no earlier label.
std::string as_detail(std::string log) {
  for (std::size_t at = log.find("error: "); at != std::string::npos; at = log.find("error: ", at)) {
    log.erase(at, 7);
  }
  return "\n  " + join(split(log, '\n'), "\n  ");
}

}  // namespace openclkit::generator
