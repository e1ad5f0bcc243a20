#include "generator/launchers/switches.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "generator/diagnostic.hpp"
#include "generator/launchers/variant_macros.hpp"
#include "generator/model/conditions.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace openclkit::generator {
namespace {

// How a text uses one macro.
struct MacroUsage {
  // The first test of whether it is defined that chooses between on and off.
  std::size_t on_off_test = Directive::none;
  std::size_t default_on = Directive::none;  // a #define that turns it on if it is undefined
  bool is_read = false;
  bool is_required = false;   // an #error stops a text that lacks it
  bool needs_value = false;   // 0 and undefined mean different things somewhere
  bool is_discarded = false;  // `#ifdef X` starts with `#undef X`, so what is read later is the text's own

  bool is_switch() const {
    return is_discarded || (on_off_test != Directive::none && !needs_value && !(is_read && is_required));
  }
};

class UsageReader {
 public:
  UsageReader(std::string_view text, const std::vector<Directive>& directives, std::string_view name)
      : text_{text}, directives_{directives}, name_{name} {}

  MacroUsage read() {
    for (std::size_t place = 0; place <= directives_.size() && !usage_.is_discarded; ++place) {
      const std::string_view code = code_before(place);
      if (code.find(name_) != std::string_view::npos && mentions(code, name_)) {
        usage_.is_read = usage_.needs_value = true;
      }
      if (place < directives_.size() && directives_[place].operand.find(name_) != std::string::npos) {
        read_directive(place);
      }
    }
    return usage_;
  }

 private:
  std::string_view code_before(std::size_t place) const {
    const std::size_t begin = place > 0 ? directives_[place - 1].end : 0;
    return text_.substr(begin,
                        (place < directives_.size() ? directives_[place].begin : text_.size()) - begin);
  }

  bool has_use(const Directive& directive, bool is_test) const {
    const std::size_t skipped = directive.sets_macro() ? macro_name(directive.operand).size() : 0;
    const std::vector<MacroUse> uses = macro_uses(std::string_view{directive.operand}.substr(skipped));
    return std::any_of(uses.begin(), uses.end(),
                       [&](const MacroUse& use) { return use.macro == name_ && use.is_test == is_test; });
  }

  bool sets(const Directive& directive, Directive::Kind kind) const {
    return directive.kind == kind && macro_name(directive.operand) == name_;
  }

  void read_directive(std::size_t place) {
    const Directive& directive = directives_[place];
    if (directive.kind == Directive::Kind::other || directive.kind == Directive::Kind::line) {
      return;  // a message or a file's name
    }
    const bool reads = has_use(directive, false);
    const bool tests = has_use(directive, true);
    usage_.is_read = usage_.is_read || reads;
    usage_.needs_value = usage_.needs_value || (reads && (tests || !directive.has_condition()));
    if (tests && !reads && (directive.branch_end == Directive::none || !read_idiom(place))) {
      usage_.on_off_test = std::min(usage_.on_off_test, place);
    }
  }

  // Whether the test has another purpose than to choose between on and off.
  bool read_idiom(std::size_t test) {
    const Directive& next = directives_[test + 1];
    const std::vector<MacroUse> uses = macro_uses(directives_[test].operand);
    const bool is_negated = std::any_of(uses.begin(), uses.end(), [this](const MacroUse& use) {
      return use.macro == name_ && use.is_negated;
    });
    const bool is_bare = Lexer{code_before(test + 1)}.next().kind == TokenKind::end;
    if (!is_negated && is_bare) {
      usage_.is_discarded = sets(next, Directive::Kind::undef) && !usage_.needs_value;
      if (next.kind == Directive::Kind::if_ && has_use(next, false)) {
        return usage_.needs_value = true;
      }
    }
    // Looks at the branch that is taken if the macro is undefined.
    const std::size_t other = directives_[test].branch_end;
    const std::size_t branch = is_negated ? test : other;
    bool has_default = false;
    bool has_error = false;
    for (std::size_t i = branch + 1;
         directives_[branch].branch_end != Directive::none && i < directives_[branch].branch_end; ++i) {
      has_default = has_default || sets(directives_[i], Directive::Kind::define);
      const std::string_view value =
          std::string_view{directives_[i].operand}.substr(macro_name(directives_[i].operand).size());
      if (sets(directives_[i], Directive::Kind::define) && directives_[i].branch == branch &&
          uses.size() == 1 && !is_one_of(value, {" 0", " false", " (0)"})) {
        usage_.default_on = i;
      }
      has_error = has_error || (directives_[i].name == "error" && directives_[i].branch == branch);
    }
    usage_.needs_value = usage_.needs_value || has_default;
    usage_.is_required = usage_.is_required || has_error;
    const bool is_only_branch =
        is_negated ? directives_[other].kind == Directive::Kind::endif : other == test + 1 && is_bare;
    return (has_default || has_error) && is_only_branch;
  }

  std::string_view text_;
  const std::vector<Directive>& directives_;
  std::string_view name_;
  MacroUsage usage_;
};

// By the #line directive before it.
Location location_of(const std::vector<Directive>& directives, std::size_t place) {
  for (std::size_t mark = place; mark-- > 0;) {
    const std::vector<Token> words = tokenize(directives[mark].operand);
    if (directives[mark].kind == Directive::Kind::line && words.size() == 2 &&
        words[0].kind == TokenKind::number) {
      const std::size_t first = std::strtoul(std::string{words[0].text}.c_str(), nullptr, 10);
      const std::string_view name = words[1].text.substr(1, words[1].text.size() - 2);
      return {support::to_path(std::string{name}),
              first + directives[place].line - directives[mark].next_line};
    }
  }
  return {};
}

struct Findings {
  std::vector<RuntimeDefinition> switches;
  std::optional<Diagnostic> wrong_test;
};

std::string advice_on_test(const RuntimeDefinition& macro, const MacroUsage& usage, const Wording& wording) {
  const bool is_bool = macro.type == builtin_type("bool");
  return "this asks whether " + macro.name + " is defined, as #ifdef does, but " +
         wording.runtime_definitions +
         (is_bool ? " defines it even when it is false, since the text also needs its value."
                  : " defines it whatever its value, even 0.") +
         " Test its value, as in `#if " + macro.name +
         (is_bool || usage.is_read ? "`." : "`, or give it the default false or true.");
}

// Where the text would take a variant that is off for one that is on.
std::optional<Diagnostic> misread_variant(const VariantMacro& macro, const MacroUsage& usage,
                                          const std::vector<Directive>& directives, const Wording& wording) {
  const auto lists = [&macro](std::string_view label) {
    return std::any_of(macro.listed.begin(), macro.listed.end(),
                       [&](const Choice& choice) { return choice.label == label; });
  };
  const std::string keyword = wording.value_variants;
  if (macro.kind == VariantKind::flag && lists("false") && usage.default_on != Directive::none) {
    return Diagnostic{Severity::error, location_of(directives, usage.default_on),
                      "this turns " + macro.name + " on where it is false, since " + keyword +
                          " leaves it undefined then. List it as " + macro.name + "=0,1."};
  }
  if (lists("0") && !usage.is_read && usage.on_off_test != Directive::none) {
    return Diagnostic{Severity::error, location_of(directives, usage.on_off_test),
                      "this asks whether " + macro.name + " is defined, but " + keyword +
                          " defines it even as 0. List it as " + macro.name + "=false,true."};
  }
  return std::nullopt;
}

Findings examine_switches(std::string_view flattened_text, const LauncherSettings& settings) {
  if (settings.runtime_definitions.empty() && settings.value_variants.empty()) {
    return {};
  }
  const std::string text =
      definition_lines(settings.definitions).append(flattened_text.substr(start_of_files(flattened_text)));
  const std::vector<Directive> directives = read_directives(text);
  Findings findings;
  for (const RuntimeDefinition& macro : runtime_definitions(settings)) {
    const MacroUsage usage = UsageReader{text, directives, macro.name}.read();
    // A text may well fall back on other code where a size or a type is undefined. 0 and 1 are neither.
    const std::string digits = macro.value.substr(0, macro.value.find_first_of("uUlL"));
    const bool is_flag = !usage.is_read || digits == "0" || digits == "1";
    if (macro.type == builtin_type("bool") && usage.is_switch()) {
      findings.switches.push_back(macro);
    } else if (usage.on_off_test != Directive::none && is_flag && !findings.wrong_test) {
      findings.wrong_test = {Severity::error, location_of(directives, usage.on_off_test),
                             advice_on_test(macro, usage, settings.wording)};
    }
  }
  for (const VariantMacro& macro : variant_macros(settings)) {
    if (macro.kind != VariantKind::type && !findings.wrong_test) {
      findings.wrong_test = misread_variant(macro, UsageReader{text, directives, macro.name}.read(),
                                            directives, settings.wording);
    }
  }
  return findings;
}

std::string lines_for(const std::vector<RuntimeDefinition>& switches) {
  std::string lines;
  for (const RuntimeDefinition& macro : switches) {
    lines += "#if defined(" + macro.name + ") && !" + macro.name + "\n#undef " + macro.name + "\n#endif\n";
  }
  return lines;
}

}  // namespace

std::size_t start_of_files(std::string_view text) {
  if (starts_with(text, "#line ") && !starts_with(text, "#line 1 \"<DEFINITIONS>\"")) {
    return 0;
  }
  const std::size_t mark = text.find("\n#line ");
  return mark == std::string_view::npos ? 0 : mark + 1;
}

std::vector<RuntimeDefinition> switches_of(std::string_view flattened_text,
                                           const LauncherSettings& settings) {
  return examine_switches(flattened_text, settings).switches;
}

std::string switch_lines(std::string_view text, const LauncherSettings& settings) {
  return lines_for(switches_of(text, settings));
}

void add_switch_lines(std::string& text, const LauncherSettings& settings) {
  const Findings findings = examine_switches(text, settings);
  if (findings.wrong_test) {
    throw SourceError{*findings.wrong_test};
  }
  text.insert(start_of_files(text), lines_for(findings.switches));
}

}  // namespace openclkit::generator
