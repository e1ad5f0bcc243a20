#include "generator/preprocessor.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "generator/text.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace openclkit::generator {
namespace {

class HostPreprocessor {
 public:
  HostPreprocessor(std::vector<std::string> compiler, CompilerStyle style) : command_{std::move(compiler)} {
    if (style == CompilerStyle::msvc) {
      command_.insert(command_.end(),
                      {"/nologo", "/EP", "/u", "/X", "/w", "/TC", "/utf-8", "/Zc:preprocessor"});
    } else {
      command_.insert(command_.end(), {"-E", "-P", "-undef", "-nostdinc", "-w", "-x", "c"});
    }
  }

  std::optional<std::string> expand(const std::string& text) {
    const std::string key = stable_hash(text);
    {
      const std::lock_guard<std::mutex> lock{answers_in_use_};
      if (const auto known = answers_.find(key); known != answers_.end()) {
        return known->second;
      }
    }
    std::optional<std::string> answer = ask(text);
    const std::lock_guard<std::mutex> lock{answers_in_use_};
    return answers_[key] = std::move(answer);
  }

 private:
  std::optional<std::string> ask(const std::string& text) const {
    support::Outcome outcome = run(text);
    if (outcome.exit_status != 0) {
      require_working_compiler();
      return std::nullopt;
    }
    outcome.out.erase(std::remove(outcome.out.begin(), outcome.out.end(), '\r'), outcome.out.end());
    return std::move(outcome.out);
  }

  support::Outcome run(const std::string& text) const {
    const support::TemporaryFolder folder;
    const std::filesystem::path input = folder.path() / "input.c";
    support::write_file(input, text);
    support::Command command{command_};
    command.arguments.push_back(support::to_utf8(input));
    return support::run_captured(command);
  }

  void require_working_compiler() const {
    const support::Outcome outcome = run("\n");
    if (outcome.exit_status != 0) {
      throw std::runtime_error{"the compiler cannot preprocess an empty file with '" + join(command_, " ") +
                               "':\n" + outcome.err};
    }
  }

  std::vector<std::string> command_;
  std::mutex answers_in_use_;
  std::map<std::string, std::optional<std::string>> answers_;
};

}  // namespace

Preprocess host_preprocessor(std::vector<std::string> compiler, CompilerStyle style) {
  const auto preprocessor = std::make_shared<HostPreprocessor>(std::move(compiler), style);
  return [preprocessor](const std::string& text) { return preprocessor->expand(text); };
}

}  // namespace openclkit::generator
