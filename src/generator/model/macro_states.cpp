#include "generator/model/macro_states.hpp"

#include "generator/model/directive.hpp"

namespace openclkit::generator {
namespace {

using State = MacroState::State;

MacroState combine(const MacroState& a, const MacroState& b) {
  if (a.state != b.state) {
    return {State::uncertain};
  }
  return {a.state, a.definition == b.definition ? a.definition : std::string_view{}};
}

}  // namespace

std::string MacroInputs::definition_lines() const {
  std::string lines;
  for (const std::string_view definition : definitions) {
    lines.append("#define ").append(definition).append("\n");
  }
  return lines;
}

MacroState MacroStates::get(std::string_view name) const {
  if (distrusted_.count(name) != 0) {
    return {State::uncertain};
  }
  const auto found = macros_.find(name);
  return found != macros_.end() ? found->second : MacroState{};
}

void MacroStates::set(std::string_view name, const MacroState& macro) {
  MacroState& entry = macros_[name];
  history_.emplace_back(name, entry);
  entry = macro;
}

MacroStates::Changes MacroStates::roll_back(std::size_t checkpoint) {
  Changes changes;
  for (; history_.size() > checkpoint; history_.pop_back()) {
    const auto& [name, earlier] = history_.back();
    MacroState& entry = macros_[name];
    changes.emplace(name, entry);
    entry = earlier;
  }
  return changes;
}

void MacroStates::merge(const std::vector<Changes>& branches) {
  struct Tally {
    MacroState macro;
    std::size_t branches = 0;
    bool written = false;
  };
  std::unordered_map<std::string_view, Tally> tallies;
  for (const Changes& changes : branches) {
    for (const auto& [name, macro] : changes) {
      Tally& tally = tallies[name];
      tally.macro = tally.branches++ == 0 ? macro : combine(tally.macro, macro);
      tally.written = tally.written || !macro.only_tested;
    }
  }
  for (const auto& [name, tally] : tallies) {
    if (tally.written) {
      set(name, tally.branches == branches.size() ? tally.macro : combine(tally.macro, get(name)));
    }
  }
}

MacroInputs MacroStates::inputs_of(std::string_view text, OnPaste on_paste) const {
  MacroInputs inputs;
  std::vector<std::string_view> pending;
  for (const Token& token : tokenize(text)) {
    if (token.kind == TokenKind::identifier) {
      pending.push_back(token.text);
    }
  }
  std::set<std::string_view> seen{"defined", "__VA_OPT__"};
  while (!pending.empty()) {
    const std::string_view name = pending.back();
    pending.pop_back();
    const MacroState macro = get(name);
    if (!seen.insert(name).second || macro.state == State::undefined) {
      continue;
    }
    if (macro.definition.empty()) {
      (macro.state == State::untouched ? inputs.untouched : inputs.unknown).insert(name);
      continue;
    }
    inputs.definitions.insert(macro.definition);
    const MacroDefinition definition{macro.definition};
    const std::vector<std::string_view> names = definition.free_names();
    pending.insert(pending.end(), names.begin(), names.end());
    if (definition.pastes() && !inputs.pastes) {
      inputs.pastes = true;
      if (on_paste == OnPaste::stop) {
        break;
      }
      for (const auto& entry : macros_) {
        pending.push_back(entry.first);
      }
    }
  }
  return inputs;
}

}  // namespace openclkit::generator
