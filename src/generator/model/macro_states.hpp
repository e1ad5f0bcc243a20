#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

// What is known about macros at build time, whatever -D options the driver gets later. All views are of text
// that outlives the table.
namespace openclkit::generator {

struct MacroState {
  enum class State {
    untouched,  // as the driver and its options left it
    undefined,
    defined,
    uncertain,  // changed in a branch that may or may not be live
  };

  State state = State::untouched;
  std::string_view definition = {};  // "NAME(x) body", if that is known
  bool only_tested = false;          // known from the condition of the enclosing branch, not from a directive
};

// What the expansion of some text can depend on.
struct MacroInputs {
  std::set<std::string_view> definitions;
  std::set<std::string_view> untouched;
  std::set<std::string_view> unknown;  // macros that the files set, to a value that is not known yet
  bool pastes = false;

  std::string definition_lines() const;
};

class MacroStates {
 public:
  using Changes = std::unordered_map<std::string_view, MacroState>;

  MacroState get(std::string_view name) const;
  // In any branch so far.
  bool was_ever_set(std::string_view name) const { return macros_.count(name) != 0; }
  void set(std::string_view name, const MacroState& macro);
  // From now on nothing is known of it, whatever is set.
  void distrust(std::string_view name) { distrusted_.insert(name); }

  // Follows each branch of a conditional from the same start: take a checkpoint, and roll back after each.
  std::size_t checkpoint() const { return history_.size(); }
  Changes roll_back(std::size_t checkpoint);
  // Keeps what all the branches agree on.
  void merge(const std::vector<Changes>& branches);

  // ## can make any name, so text that reaches one can depend on the whole table.
  enum class OnPaste { stop, take_all };
  MacroInputs inputs_of(std::string_view text, OnPaste on_paste) const;

 private:
  std::unordered_map<std::string_view, MacroState> macros_;
  std::vector<std::pair<std::string_view, MacroState>> history_;
  std::set<std::string_view> distrusted_;
};

}  // namespace openclkit::generator
