#include "cli/doctor/trial.hpp"

#include <fstream>
#include <iomanip>
#include <map>

#include "cli/doctor/system.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace openclkit::cli::doctor {
namespace {

support::Command command_for(const Question& question, const std::filesystem::path& folder) {
  support::Command command{{support::to_utf8(support::own_executable()), "doctor", "--detail-trial"}};
  const bool is_driver = question.subject == Question::Subject::driver;
  const auto& index = question.run_on;
  const std::string device =
      index ? std::to_string(index->platform) + " " + std::to_string(index->device) : "";
  command.environment = {
      {answer_file_variable, support::to_utf8(folder / "answer")},
      {driver_variable, is_driver ? question.library : ""},
      {device_variable, question.choose ? device_to_be_chosen : device},
      {"OPENCLKIT_LIBRARY", is_driver ? "" : question.library},
      // The doctor changes nothing, not even a driver's cache of kernels.
      {"CUDA_CACHE_DISABLE", "1"},
  };
  // PoCL runs its kernels from its cache.
  if (!forbids_programs(folder)) {
    command.environment["XDG_CACHE_HOME"] = command.environment["POCL_CACHE_DIR"] = support::to_utf8(folder);
  }
  // A preloaded OpenCL would get a driver's calls to itself, and crash it.
  if (const std::string variable = opencl_preload_variable(); !variable.empty()) {
    command.unset.push_back(variable);
  }
  return command;
}

void take_line(Answer& answer, const std::string& key, const std::string& value) {
  static const std::map<std::string, std::string Answer::*> texts{{"load-error", &Answer::load_error},
                                                                  {"path", &Answer::path},
                                                                  {"description", &Answer::description},
                                                                  {"version", &Answer::version},
                                                                  {"chosen", &Answer::chosen},
                                                                  {"choice-error", &Answer::choice_error},
                                                                  {"kernel-error", &Answer::kernel_error}};
  if (const auto text = texts.find(key); text != texts.end()) {
    answer.*(text->second) = value;
  } else if (key == "lacks-entry-point") {
    answer.lacks_entry_point = true;
  } else if (key == "needs-icd-2") {
    answer.needs_icd_2 = true;
  } else if (key == "platform") {
    answer.platforms.push_back({value, ""});
  } else if (key == "platform-version") {
    answer.platforms.back().version = value;
  } else if (key == "device") {
    answer.platforms.back().devices.push_back({value});
  } else if (key == "device-kind") {
    answer.platforms.back().devices.back().kind = static_cast<openclkit_device_kind>(std::stoi(value));
  } else if (key == "device-lacks-compiler") {
    answer.platforms.back().devices.back().has_compiler = false;
  } else if (key == "device-vendor") {
    answer.platforms.back().devices.back().vendor_id = std::stoull(value);
  }
}

std::string manner_of_death(const support::Outcome& outcome, std::chrono::seconds timeout) {
  if (outcome.timed_out) {
    return "hung for " + std::to_string(timeout.count()) + " s";
  }
  return outcome.signal != 0 ? "crashed (signal " + std::to_string(outcome.signal) + ")"
                             : "crashed (exit status " + std::to_string(outcome.exit_status) + ")";
}

std::string last_line(std::string text) {
  text.erase(text.find_last_not_of(" \r\n") + 1);
  return text.substr(text.rfind('\n') + 1, 300);
}

}  // namespace

Answer ask(const Question& question, std::chrono::seconds timeout) {
  const support::TemporaryFolder folder;
  support::Command command = command_for(question, folder.path());
  command.timeout = timeout;
  const support::Outcome outcome = support::run_captured(command);

  Answer answer;
  std::string stage = "while starting";
  std::ifstream file{folder.path() / "answer", std::ios::binary};
  for (std::string key, value; file >> key >> std::quoted(value);) {
    if (key == "stage") {
      stage = value;
    }
    take_line(answer, key, value);
  }
  if (stage != "finished" || !answer.kernel_error.empty()) {
    folder.require_room();
  }
  if (stage != "finished") {
    const std::string last_words = last_line(outcome.err);
    answer.hung = outcome.timed_out;
    answer.death = manner_of_death(outcome, timeout) + " " + stage;
    answer.death += last_words.empty() ? "" : ", after printing \"" + last_words + "\"";
  }
  return answer;
}

}  // namespace openclkit::cli::doctor
