#include "generator/includes/computed_include.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

constexpr std::string_view separator = "openclkit_next_answer";

// A macro that is defined as its marker shows in the expansion if it has any part in it.
std::string marker(std::string_view name) {
  return "openclkit_value_of_" + std::string{name} + "_ends";
}

std::string marker_lines(const std::set<std::string_view>& names) {
  std::string lines;
  for (const std::string_view name : names) {
    lines += definition_lines({std::string{name} + '=' + marker(name)});
  }
  return lines;
}

std::vector<std::string> marked_in(const std::string& expansion, const std::set<std::string_view>& names) {
  std::vector<std::string> marked;
  for (const std::string_view name : names) {
    if (expansion.find(marker(name)) != std::string::npos) {
      marked.emplace_back(name);
    }
  }
  return marked;
}

std::string trimmed(const std::string& expansion) {
  const std::size_t first = expansion.find_first_not_of(" \t\n");
  if (first == std::string::npos) {
    return {};
  }
  std::string text = expansion.substr(first, expansion.find_last_not_of(" \t\n") + 1 - first);
  // A preprocessor may print spaces between the tokens of <a/b.h>.
  if (text.front() == '<') {
    text.erase(std::remove(text.begin(), text.end(), ' '), text.end());
  }
  return text;
}

IncludeOperand refusal(const std::string& operand, const std::string& reason) {
  return {{}, "#include " + operand + ' ' + reason, {}};
}

IncludeOperand run_time_refusal(const std::string& operand, const std::vector<std::string>& macros,
                                const Wording& wording) {
  return refusal(operand,
                 "depends on " + join(macros, ", ") +
                     ", whose value is not known until run time, and files are embedded at build time. "
                     "Set it in " +
                     wording.definitions + ", or choose among plain #include lines with #if.");
}

}  // namespace

bool is_header_name(std::string_view text) {
  if (text.size() < 3 || (text.front() != '"' && text.front() != '<')) {
    return false;
  }
  return text.find(text.front() == '<' ? '>' : '"', 1) == text.size() - 1;
}

IncludeOperand read_include_operand(const std::string& operand, const MacroStates& macros,
                                    const FlattenSettings& settings) {
  if (is_header_name(operand)) {
    return {operand, {}, {}};
  }
  if (operand.empty() || operand.front() == '"' || operand.front() == '<') {
    return refusal(operand, "does not name a file: write \"file\" or <file>.");
  }
  if (!settings.preprocess) {
    return refusal(operand, "needs a C compiler to expand it, and there is none.");
  }
  const MacroInputs inputs = macros.inputs_of(operand, MacroStates::OnPaste::take_all);
  const std::optional<std::string> answer =
      settings
          .preprocess(inputs.definition_lines() + marker_lines(inputs.unknown) + operand + '\n' +
                      std::string{separator} + '\n' + marker_lines(inputs.untouched) + operand + '\n')
          .text;
  const std::size_t middle = answer ? answer->find(separator) : std::string::npos;
  if (!answer || middle == std::string::npos) {
    return refusal(operand, "cannot be expanded: the macros that it uses have an error.");
  }
  const std::string header = trimmed(answer->substr(0, middle));
  if (const std::vector<std::string> unknown = marked_in(header, inputs.unknown); !unknown.empty()) {
    return run_time_refusal(operand, unknown, settings.wording);
  }
  const std::vector<std::string> untouched = marked_in(answer->substr(middle), inputs.untouched);
  if (is_header_name(header)) {
    return {header, {}, untouched};
  }
  if (!untouched.empty()) {
    return run_time_refusal(operand, untouched, settings.wording);
  }
  return refusal(operand, "expands to '" + header + "', which is not \"file\" or <file>.");
}

}  // namespace openclkit::generator
