#include "generator/includes/walk.hpp"

#include <algorithm>
#include <utility>

#include "generator/includes/operators.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace openclkit::generator {
namespace {

using Kind = Directive::Kind;

// Whether the macro has a _Pragma whose text comes from elsewhere.
bool computes_pragma(const std::string& definition) {
  const std::size_t keyword = definition.find("_Pragma");
  const std::size_t operand =
      definition.find_first_not_of(" (", keyword + std::string_view{"_Pragma"}.size());
  return keyword != std::string::npos && (operand == std::string::npos || definition[operand] != '"');
}

}  // namespace

Walk::Walk(const FlattenSettings& settings, SourceFiles& files, Effort effort)
    : settings_{settings},
      files_{files},
      effort_{effort},
      branches_{[this](std::string_view condition, const MacroStates& macros) {
        return judge(condition, macros);
      }} {}

Flattened Walk::run(const FoundFile& source) {
  if (const std::optional<Remark>& fault = source.contents->fault) {
    fail_in(source, *fault);
  }
  write_definitions();
  visit(source);
  require_true_lines();
  return std::move(text_.result());
}

Truth Walk::judge(std::string_view condition, const MacroStates& macros) {
  if (const std::optional<Truth> truth = evaluate_condition(condition, macros)) {
    return *truth;
  }
  const MacroInputs inputs = macros.inputs_of(condition, MacroStates::OnPaste::stop);
  if (!settings_.preprocess || !inputs.untouched.empty() || !inputs.unknown.empty() || inputs.pastes) {
    return Truth::unknown;
  }
  left_unjudged_ = effort_ == Effort::quick;
  const std::string question =
      inputs.definition_lines().append("#if ").append(condition) + "\n1\n#else\n0\n#endif\n";
  const std::optional<std::string> answer =
      left_unjudged_ ? std::nullopt : settings_.preprocess(question).text;
  if (!answer) {
    return Truth::unknown;
  }
  return answer->find('1') != std::string::npos ? Truth::yes : Truth::no;
}

void Walk::write_definitions() {
  if (settings_.definitions.empty()) {
    return;
  }
  definitions_ = parse_source_file(definition_lines(settings_.definitions));
  text_.append("#line 1 \"<DEFINITIONS>\"\n");
  text_.append(definitions_.text);
  for (const Directive& directive : definitions_.directives) {
    if (directive.kind == Kind::define) {
      branches_.follow(Kind::define, directive.operand);
      has_computed_pragma_ = has_computed_pragma_ || computes_pragma(directive.operand);
    }
  }
}

void Walk::visit(const FoundFile& file) {
  const SourceFile& contents = *file.contents;
  const auto has_guard = [](const Frame& frame) { return !frame.file->contents->guard.macro.empty(); };
  if (std::any_of(stack_.begin(), stack_.end(), has_guard)) {
    behind_other_guards_.insert(&contents);
  }
  stack_.push_back({&file, 0});
  if (contents.has_pragma_once) {
    text_.append("#ifndef " + text_.once_macro(file) + '\n');
    branches_.open_guard(text_.once_macro(file), is_reentered());
  }
  text_.begin_file(file);
  bool guard_is_next = !contents.guard.macro.empty();
  for (const Directive& directive : contents.directives) {
    stack_.back().line = directive.line;
    follow(directive, guard_is_next);
    guard_is_next = guard_is_next && directive.kind != Kind::if_;
  }
  text_.end_file();
  if (contents.has_pragma_once) {
    text_.append("#endif\n");
    branches_.follow(Kind::endif, {});
  }
  stack_.pop_back();
}

void Walk::follow(const Directive& directive, bool opens_guard) {
  const Kind kind = directive.kind;
  const bool includes = kind == Kind::include || kind == Kind::include_next;
  if (directive.is_conditional()) {
    follow_conditional(directive, opens_guard);
  } else if (kind == Kind::replaced) {
    text_.replace(directive, directive.operand);
  } else if (branches_.is_live() == Truth::no) {
    if (includes) {
      text_.replace(directive, error_directive("this file was not embedded: its branch seemed dead."));
    }
  } else if (includes) {
    include(directive);
  } else if (kind == Kind::define) {
    define(directive);
  } else if (kind == Kind::line) {
    text_.renumber(directive, branches_.is_live() == Truth::yes);
  } else if (kind == Kind::refused || (kind == Kind::refused_in_header && stack_.size() > 1)) {
    fail_if_live(directive, directive.operand);
  } else if (kind == Kind::may_be_once) {
    const bool is_in_macro = directive.operand.empty() || branches_.macros().was_ever_set(directive.operand);
    if (has_computed_pragma_ && is_in_macro && stack_.size() > 1) {
      fail_if_live(directive, misplaced_once);
    }
  } else if (kind == Kind::once) {
    const std::string& macro = text_.once_macro(*stack_.back().file);
    text_.replace(directive, "#define " + macro);
    branches_.follow(Kind::define, macro);
  } else {
    branches_.follow(kind, directive.operand);
  }
}

// A driver only warns of a #define that overrides its options. One with no value just turns a switch on.
void Walk::protect_choice(const Directive& definition) {
  const std::string name{macro_name(definition.operand)};
  const std::vector<std::string>& chosen = settings_.chosen_macros;
  if (std::find(chosen.begin(), chosen.end(), name) != chosen.end() && definition.operand != name &&
      branches_.macros().get(name).state != MacroState::State::undefined) {
    const std::string message = "this #define would override the value that the program chose for " + name +
                                ". Put it under #ifndef " + name + ", or after #undef " + name + '.';
    text_.insert(definition, "#ifdef " + name + '\n' + error_directive(message) + "\n#endif\n");
  }
}

void Walk::define(const Directive& directive) {
  protect_choice(directive);
  has_computed_pragma_ = has_computed_pragma_ || computes_pragma(directive.operand);
  const std::string& definition = asks_for_files(directive.operand)
                                      ? rewritten_.emplace_back(answer_in_definition(directive))
                                      : directive.operand;
  if (definition != directive.operand) {
    text_.replace(directive, "#define " + definition);
  }
  branches_.follow(Kind::define, definition);
}

void Walk::follow_conditional(const Directive& directive, bool opens_guard) {
  std::string check;
  const std::string& condition = directive.has_condition() && asks_for_files(directive.operand)
                                     ? rewritten_.emplace_back(answer_in_condition(directive, check))
                                     : directive.operand;
  text_.conditional(directive, condition, check);
  if (opens_guard && directive.kind == Kind::if_) {
    branches_.open_guard(stack_.back().file->contents->guard.macro, is_reentered());
  } else {
    branches_.follow(directive.kind, condition);
  }
}

void Walk::include(const Directive& directive) {
  const FoundFile& includer = *stack_.back().file;
  const std::string spelled = directive.operand == "__FILE__"
                                  ? '"' + support::to_utf8(includer.path.filename()) + '"'
                                  : directive.operand;
  const IncludeOperand operand = read_include_operand(spelled, branches_.macros(), settings_);
  if (operand.header.empty()) {
    fail_if_live(directive, operand.problem);
    return;
  }
  const HeaderName header{operand.header, directive.kind == Kind::include_next};
  const FoundFile* const file = files_.find(header, includer);
  if (file == nullptr) {
    report_missing(directive, header, operand);
    return;
  }
  if (!file->other_case.empty()) {
    warn(header.text + " is spelled \"" + file->other_case +
         "\" on disk: the letter case differs, which Linux will not accept.");
  }
  text_.insert(directive, refusal_of_other_expansions(operand));
  splice(directive, *file);
}

std::string Walk::refusal_of_other_expansions(const IncludeOperand& operand) const {
  if (operand.must_be_undefined.empty()) {
    return {};
  }
  return "#if defined " + join(operand.must_be_undefined, " || defined ") + '\n' +
         error_directive("a run-time macro changes the name of " + operand.header +
                         ", which was looked for at build time. Set that macro in " +
                         settings_.wording.definitions + '.') +
         "\n#endif\n";
}

void Walk::splice(const Directive& directive, const FoundFile& file) {
  if (const std::optional<Remark>& fault = file.contents->fault) {
    report_unreadable(directive, file, *fault);
  } else if (const std::string guard = guard_in_force(file); !guard.empty()) {
    // Its one copy is skipped if an option defines the guard of a header around that.
    if (behind_other_guards_.count(file.contents) != 0) {
      text_.insert(directive,
                   "#ifndef " + guard + '\n' +
                       error_directive("an option defines a header's guard, and hides this file.") +
                       "\n#endif\n");
    }
    text_.replace(directive, "");
  } else if (stack_.size() > settings_.max_depth) {
    report_depth(directive, file);
  } else {
    ++inclusions_;
    ++copies_[file.contents];
    text_.drop(directive);
    check_limits();
    const FoundFile& includer = *stack_.back().file;
    update_answers(includer, file);
    visit(file);
    update_answers(file, includer);
    check_limits();
    text_.mark(directive.next_line);
  }
}

// The macro that surely keeps the whole file out, or nothing.
std::string Walk::guard_in_force(const FoundFile& file) {
  const auto is_defined = [this](const std::string& macro) {
    return branches_.macros().get(macro).state == MacroState::State::defined;
  };
  const SourceFile& contents = *file.contents;
  if (contents.guard.covers_all && is_defined(contents.guard.macro)) {
    return contents.guard.macro;
  }
  return contents.has_pragma_once && is_defined(text_.once_macro(file)) ? text_.once_macro(file) : "";
}

bool Walk::is_reentered() const {
  const SourceFile* const current = stack_.back().file->contents;
  return std::any_of(stack_.begin(), stack_.end() - 1,
                     [current](const Frame& frame) { return frame.file->contents == current; });
}

}  // namespace openclkit::generator
