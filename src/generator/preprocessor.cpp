#include "generator/preprocessor.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "generator/model/directive.hpp"
#include "generator/text.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace openclkit::generator {
namespace {

// GCC exits in the same way for an error in the text as when its helper is killed or runs out of memory. Only
// the first has a place, such as "a.cl:12".
bool names_a_line(std::string_view log) {
  const auto is_place = [](char first, char second) {
    return first == ':' && second >= '0' && second <= '9';
  };
  return std::adjacent_find(log.begin(), log.end(), is_place) != log.end();
}

// With no path and no line number, since it may end up in a generated header.
std::string first_error(std::string_view log, std::string_view input) {
  for (const std::string& line : split(log, '\n')) {
    const std::size_t name = line.find("input.c");
    const std::size_t message = line.find(": ", name);
    if (message == std::string::npos || line.find("error", message) == std::string::npos) {
      continue;
    }
    const std::size_t number = std::strtoul(line.c_str() + name + std::strlen("input.c:"), nullptr, 10);
    const std::vector<std::string> lines = support::split_at_each(input, "\n");
    const std::string words = line.substr(message + 2, line.find_last_not_of("\r ") - message - 1);
    return number - 1 < lines.size() ? words + ", at: " + lines[number - 1].substr(0, 200) : words;
  }
  return {};
}

// Microsoft's preprocessors refuse `#define F(rest...) rest`, which drivers take.
std::string with_standard_variadics(std::string_view text) {
  std::string result;
  std::size_t copied = 0;
  for (const Directive& directive : read_directives(text)) {
    const MacroDefinition macro{directive.operand};
    if (directive.kind != Directive::Kind::define || !macro.is_variadic ||
        macro.parameters.back() == "__VA_ARGS__") {
      continue;
    }
    std::string definition = directive.operand;
    const std::vector<Token> tokens = tokenize(directive.operand);
    for (std::size_t i = tokens.size(); i-- > 1;) {
      const bool is_in_body = i + macro.body.size() >= tokens.size();
      if (tokens[i].text == macro.parameters.back()) {
        definition.replace(tokens[i].offset, tokens[i].text.size(), is_in_body ? "__VA_ARGS__" : "");
      }
    }
    result.append(text.substr(copied, directive.begin - copied)).append("#define ").append(definition) +=
        '\n';
    copied = directive.end;
  }
  return result.append(text.substr(copied));
}

class HostPreprocessor {
 public:
  HostPreprocessor(std::vector<std::string> compiler, CompilerStyle style)
      : command_{std::move(compiler)}, style_{style} {
    if (style == CompilerStyle::msvc) {
      // Its C has _Pragma only from C11.
      command_.insert(command_.end(),
                      {"/nologo", "/EP", "/u", "/X", "/w", "/TC", "/std:c11", "/utf-8", "/Zc:preprocessor"});
    } else {
      command_.insert(command_.end(), {"-E", "-P", "-undef", "-nostdinc", "-w", "-x", "c"});
    }
  }

  Expansion expand(const std::string& text) {
    const std::string key = stable_hash(text);
    {
      const std::lock_guard<std::mutex> lock{answers_in_use_};
      if (const auto known = answers_.find(key); known != answers_.end()) {
        return known->second;
      }
    }
    Expansion answer = ask(style_ == CompilerStyle::msvc ? with_standard_variadics(text) : text);
    const std::lock_guard<std::mutex> lock{answers_in_use_};
    return answers_.emplace(key, std::move(answer)).first->second;
  }

 private:
  Expansion ask(const std::string& text) const {
    constexpr std::string_view end_mark = "openclkit_end_of_text";
    support::Outcome outcome = run(text + "\n\n" + std::string{end_mark} + '\n');
    if (outcome.exit_status != 0 && outcome.signal == 0) {
      require_working_compiler();
      if (style_ == CompilerStyle::msvc || names_a_line(outcome.err)) {
        return {std::nullopt, first_error(outcome.err, text)};
      }
    }
    // Neither a crash nor a short answer says anything about the text.
    const std::size_t end = outcome.out.rfind(end_mark);
    if (outcome.exit_status != 0 || end == std::string::npos) {
      throw std::runtime_error{"the preprocessor, " + command_.front() +
                               ", stopped before the end of its input. Is the memory or the disk full?\n" +
                               outcome.err};
    }
    outcome.out.resize(end);
    outcome.out.erase(std::remove(outcome.out.begin(), outcome.out.end(), '\r'), outcome.out.end());
    return std::move(outcome.out);
  }

  support::Outcome run(const std::string& text) const {
    const support::TemporaryFolder folder;
    folder.write("input.c", text);
    support::Command command{command_};
    command.arguments.push_back(support::to_utf8(folder.path() / "input.c"));
    // cl.exe takes more options from the first two. Under Visual Studio the third sends its output to the
    // IDE.
    command.unset = {"CL", "_CL_", "VS_UNICODE_OUTPUT"};
    support::Outcome outcome = support::run_captured(command);
    if (outcome.exit_status != 0) {
      folder.require_room();
    }
    return outcome;
  }

  void require_working_compiler() const {
    const support::Outcome outcome = run("\n");
    if (outcome.exit_status != 0) {
      throw std::runtime_error{"the compiler cannot preprocess an empty file with '" + join(command_, " ") +
                               "':\n" + outcome.err};
    }
  }

  std::vector<std::string> command_;
  CompilerStyle style_;
  std::mutex answers_in_use_;
  std::map<std::string, Expansion> answers_;
};

}  // namespace

Preprocess host_preprocessor(std::vector<std::string> compiler, CompilerStyle style) {
  const auto preprocessor = std::make_shared<HostPreprocessor>(std::move(compiler), style);
  return [preprocessor](const std::string& text) { return preprocessor->expand(text); };
}

Compiler compiler_named(const std::string& program) {
  const std::string name = support::lower_case(support::to_utf8(support::to_path(program).stem()));
  if (starts_with(name, "clang-cl")) {
    return {{program, "--driver-mode=gcc"}, CompilerStyle::gnu};  // it ignores /u
  }
  return {{program}, name == "cl" ? CompilerStyle::msvc : CompilerStyle::gnu};
}

std::optional<Compiler> find_compiler() {
  for (const char* name : {"cc", "gcc", "clang", "cl"}) {
    if (const auto program = support::find_program(name)) {
      return compiler_named(support::to_utf8(*program));
    }
  }
  return std::nullopt;
}

}  // namespace openclkit::generator
