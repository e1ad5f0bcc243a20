#include "test_runner/oclgrind.hpp"

#include <algorithm>
#include <sstream>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/oclgrind.hpp"
#include "support/text.hpp"
#include "test_runner/verdict.hpp"

namespace openclkit::test_runner {
namespace {

#if defined(_WIN32)
constexpr const char* runtime_library = "oclgrind-rt.dll";
#elif defined(__APPLE__)
constexpr const char* runtime_library = "liboclgrind-rt.dylib";
#else
constexpr const char* runtime_library = "liboclgrind-rt.so";
#endif

constexpr const char* shim_library = "openclkit-oclgrind.so";

std::filesystem::path shim_folder() {
  return support::own_executable().parent_path();
}

// A line and the tab-indented lines under it. Each of Oclgrind's reports is one.
struct Paragraph {
  std::string headline;
  std::vector<std::string> details;

  // What follows the label in the first detail that has it, or nothing.
  std::string field(const std::string& label) const;
};

using support::starts_with;

std::string Paragraph::field(const std::string& label) const {
  for (const std::string& detail : details) {
    if (starts_with(detail, label)) {
      return detail.substr(std::min(detail.find_first_not_of(' ', label.size()), detail.size()));
    }
  }
  return "";
}

std::vector<Paragraph> split_paragraphs(const std::string& text) {
  std::vector<Paragraph> paragraphs;
  std::istringstream lines{text};
  bool follows_location = false;
  for (std::string line; std::getline(lines, line);) {
    line.erase(line.find_last_not_of('\r') + 1);
    if (!starts_with(line, "\t") || paragraphs.empty()) {
      paragraphs.push_back({line, {}});
    } else if (!follows_location) {
      paragraphs.back().details.push_back(line.substr(1));
    }
    // Oclgrind obeys #line for a location, but then quotes the embedded text's line of that number.
    follows_location = starts_with(line, "\tAt line ");
  }
  return paragraphs;
}

// "4 (column 23) of lib/a.h:" becomes "lib/a.h:4:23: ".
std::string clickable(const std::string& location) {
  std::istringstream words{location};
  std::string label;
  std::string file;
  int line = 0;
  int column = 0;
  if (!(words >> line >> label >> column >> label >> label >> std::ws) || !std::getline(words, file)) {
    return "";
  }
  return file + std::to_string(line) + ":" + std::to_string(column) + ": ";
}

// Empty if the paragraph is the program's own.
std::string fault_in(const Paragraph& paragraph) {
  const std::string& headline = paragraph.headline;
  if (starts_with(headline, "OCLGRIND FATAL ERROR")) {
    return "error: " + headline;
  }
  if (starts_with(headline, "Oclgrind - OpenCL runtime error")) {
    const std::string reason = paragraph.details.size() > 2 ? ": " + paragraph.details[2] : "";
    return "error: " + paragraph.field("Function:") + " gave " + paragraph.field("Error:") + reason;
  }
  const std::string kernel = paragraph.field("Kernel:");
  const std::string who =
      paragraph.field("Entity:") + paragraph.field("First entity:") + paragraph.field("Work-group:");
  if (kernel.empty() || who.empty()) {
    return "";
  }
  // Without its address, a fault reads the same for every work-item.
  const std::string what = headline.substr(0, headline.find(" address 0x"));
  return clickable(paragraph.field("At line")) + "error: " + what + " (kernel " + kernel + ")";
}

}  // namespace

support::Command under_oclgrind(support::Command command) {
  const auto oclgrind = support::find_program("oclgrind");
  if (!oclgrind) {
    throw AbsentDevice{std::string{"it needs oclgrind, which is not on the PATH. "} +
                       support::how_to_get_oclgrind};
  }
  command.arguments.insert(command.arguments.begin(),
                           {support::to_utf8(*oclgrind), "--check-api", "--data-races"});
  // Oclgrind only preloads itself. A program that opens a loader by name must not reach a real driver.
  command.environment["OPENCLKIT_LIBRARY"] = runtime_library;
  command.environment["OPENCLKIT_DEVICE"] = "Oclgrind";
  command.environment["OCL_ICD_VENDORS"] = "no-driver-but-oclgrind";
  command.unset.emplace_back("OCL_ICD_FILENAMES");
  command.environment["OCLGRIND_BUILD_OPTIONS"] = support::oclgrind_build_options();
  command.environment["ASAN_OPTIONS"] =
      "verify_asan_link_order=0:" + support::environment_variable("ASAN_OPTIONS").value_or("");
  // A program that captures its own standard error, as pytest does, must not swallow the reports.
  command.error_path_variable = "OCLGRIND_LOG";
  if (support::environment_variable("OCLGRIND_LOG")) {
    command.environment["OCLGRIND_LOG"] = "";
  }
  return command;
}

bool can_preload_oclgrind_shim() {
  return std::filesystem::exists(shim_folder() / shim_library) &&
         support::to_utf8(shim_folder()).find_first_of(":;") == std::string::npos;
}

support::Command with_oclgrind_shim(support::Command command) {
  // Oclgrind has set both. The folder goes into the second, because the first is split at spaces.
  for (const auto& [variable, item] : {std::pair{"LD_PRELOAD", std::string{shim_library}},
                                       std::pair{"LD_LIBRARY_PATH", support::to_utf8(shim_folder())}}) {
    command.environment[variable] = item + ':' + support::environment_variable(variable).value_or("");
  }
  command.environment["OPENCLKIT_LIBRARY"] = shim_library;
  return command;
}

OclgrindLog read_oclgrind_log(const std::string& error_stream) {
  OclgrindLog log;
  for (const Paragraph& paragraph : split_paragraphs(error_stream)) {
    log.text += paragraph.headline + "\n";
    for (const std::string& detail : paragraph.details) {
      log.text += "\t" + detail + "\n";
    }
    const std::string fault = fault_in(paragraph);
    log.blames_a_kernel = log.blames_a_kernel || (!fault.empty() && !paragraph.field("Kernel:").empty());
    if (!fault.empty() && std::find(log.faults.begin(), log.faults.end(), fault) == log.faults.end()) {
      log.faults.push_back(fault);
    }
  }
  return log;
}

std::string oclgrind_limit(const std::string& output) {
  for (const std::string& line : support::split_at_each(output, "\r\n")) {
    // Not any undefined function: the kernel may have forgotten to define it.
    for (const char* sign : {"Undefined external function: llvm.", "Undefined external function: work_group_",
                             "Undefined external function: sub_group_", "Unsupported instruction: ",
                             "invalid value 'CL3.", "implicit declaration of function 'work_group_"}) {
      if (const std::size_t start = line.find(sign); start != std::string::npos) {
        return "this Oclgrind cannot run the kernel, which need not be at fault (" + line.substr(start) +
               "). Try a newer Oclgrind or OCLGRIND_BUILD_OPTIONS=-cl-opt-disable, or test it without "
               "OCLGRIND.";
      }
    }
  }
  return "";
}

}  // namespace openclkit::test_runner
