// How a Walk answers __has_include: the driver has no files to look for.

#include <algorithm>

#include "generator/includes/walk.hpp"
#include "generator/model/uses.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

constexpr std::string_view has_include = "__has_include";
// No preprocessor can evaluate it, and each names it in its error.
constexpr std::string_view unanswered = " openclkit_cannot_embed_this__has_include(0) ";

// The F of a definition that is `NAME F`, or `NAME(x) F(x)` with or without more parentheses.
std::string_view forwarded_to(MacroDefinition macro) {
  const auto is_parenthesis = [](const Token& token) { return token.text == "(" || token.text == ")"; };
  std::vector<Token>& words = macro.body;
  words.erase(std::remove_if(words.begin(), words.end(), is_parenthesis), words.end());
  const bool forwards = macro.parameters.size() <= 1 && words.size() == 1 + macro.parameters.size() &&
                        (words.size() == 1 || words[1].text == macro.parameters[0]);
  return forwards ? words[0].text : std::string_view{};
}

std::string answer_macro(const HeaderName& header) {
  return "OPENCLKIT_HAS_INCLUDE_" + stable_hash(header.text) + (header.is_next ? "_NEXT" : "");
}

}  // namespace

bool Walk::asks_for_files(std::string_view text) const {
  const auto holds = [text](std::string_view name) { return text.find(name) != std::string_view::npos; };
  return holds(has_include) || std::any_of(has_include_wrappers_.begin(), has_include_wrappers_.end(), holds);
}

// Portable headers define HAS(x) as __has_include(x) or as 0. Each use of HAS gets the answer as its
// argument, which is right under either definition.
std::string Walk::answer_in_definition(const Directive& directive) {
  const std::string& definition = directive.operand;
  const std::string name{macro_name(definition)};
  const std::string target{forwarded_to(MacroDefinition{definition})};
  if (target == has_include || has_include_wrappers_.count(target) != 0) {
    has_include_wrappers_.insert(name);
    return target == has_include ? name + "(answer) (answer)" : definition;
  }
  return name +
         answer_has_include(definition.substr(name.size()), [&](const std::string& operand, bool is_next) {
           if (!is_header_name(operand)) {
             warn(
                 "this macro cannot be used in an embedded #if: in a macro, __has_include takes only "
                 "\"file\" or <file>.");
             return std::string{unanswered};
           }
           // The answer is that of the file in which the macro is used.
           const HeaderName& header =
               questions_in_macros_
                   .try_emplace(answer_macro({operand, is_next}), HeaderName{operand, is_next})
                   .first->second;
           text_.copy_up_to(directive);
           define_answer(header, *stack_.back().file);
           text_.mark(directive.line);
           return answer_macro(header);
         });
}

// `check` gets lines that must come before the directive.
std::string Walk::answer_in_condition(const Directive& directive, std::string& check) {
  return answer_has_include(directive.operand, [&](const std::string& spelled, bool is_next) {
    const IncludeOperand operand = read_include_operand(spelled, branches_.macros(), settings_);
    if (operand.header.empty() && directive.kind == Directive::Kind::if_ &&
        branches_.is_live() == Truth::yes) {
      fail("__has_include cannot be answered: " + operand.problem);
    }
    if (operand.header.empty()) {
      return std::string{unanswered};
    }
    check += refusal_of_other_expansions(operand);
    return std::string{files_.find({operand.header, is_next}, *stack_.back().file) != nullptr ? "1" : "0"};
  });
}

std::string Walk::answer_has_include(const std::string& text, const Answer& answer) const {
  const std::vector<Token> tokens = tokenize(text);
  std::string answered;
  std::size_t copied = 0;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const bool is_next = tokens[i].text == "__has_include_next";
    const bool is_wrapper = has_include_wrappers_.count(std::string{tokens[i].text}) != 0;
    const bool asks = (is_next || is_wrapper || tokens[i].text == has_include) && tokens[i + 1].text == "(";
    const std::size_t close = asks ? closing_bracket(tokens, i + 1) : 0;
    if (close <= i + 2 || close == tokens.size()) {
      continue;
    }
    const std::size_t begin = tokens[i + 2].offset;
    const std::size_t end = tokens[close - 1].offset + tokens[close - 1].text.size();
    answered += text.substr(copied, (is_wrapper ? begin : tokens[i].offset) - copied);
    answered += ' ' + answer(text.substr(begin, end - begin), is_next) + ' ';
    copied = is_wrapper ? end : tokens[close].offset + 1;
    i = close;
  }
  return answered + text.substr(copied);
}

void Walk::define_answer(const HeaderName& header, const FoundFile& file) {
  const std::string& definition =
      rewritten_.emplace_back(answer_macro(header) + (files_.find(header, file) != nullptr ? " 1" : " 0"));
  text_.append("#undef " + answer_macro(header) + "\n#define " + definition + '\n');
  branches_.follow(Directive::Kind::define, definition);
}

void Walk::update_answers(const FoundFile& from, const FoundFile& to) {
  for (const auto& [macro, header] : questions_in_macros_) {
    if ((files_.find(header, from) == nullptr) != (files_.find(header, to) == nullptr)) {
      define_answer(header, to);
    }
  }
}

}  // namespace openclkit::generator
