#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "generator/flatten.hpp"
#include "generator/includes/computed_include.hpp"
#include "generator/includes/flat_text.hpp"
#include "generator/includes/source_files.hpp"
#include "generator/model/branches.hpp"

namespace openclkit::generator {

// One pass over a source and everything that it includes.
class Walk {
 public:
  // Starting the compiler is slow, so a quick walk leaves conditions that call macros unjudged.
  enum class Effort { quick, thorough };

  Walk(const FlattenSettings& settings, SourceFiles& files, Effort effort);

  Flattened run(const FoundFile& source);

  // Whether it met a fault that a thorough walk might not.
  bool is_worth_repeating() const { return left_unjudged_ && met_fault_; }

 private:
  struct Frame {
    const FoundFile* file;
    std::size_t line;
  };

  Truth judge(std::string_view condition, const MacroStates& macros);
  void write_definitions();
  void visit(const FoundFile& file);
  void follow(const Directive& directive, bool opens_guard);
  void follow_conditional(const Directive& directive, bool opens_guard);
  void define(const Directive& directive);
  void protect_choice(const Directive& definition);
  void include(const Directive& directive);
  std::string refusal_of_other_expansions(const IncludeOperand& operand) const;
  void splice(const Directive& directive, const FoundFile& file);
  std::string guard_in_force(const FoundFile& file);
  bool is_reentered() const;

  bool asks_for_files(std::string_view text) const;
  std::string answer_in_definition(const Directive& directive);
  std::string answer_in_condition(const Directive& directive, std::string& check);
  using Answer = std::function<std::string(const std::string& operand, bool is_next)>;
  std::string answer_has_include(const std::string& text, const Answer& answer) const;
  void define_answer(const HeaderName& header, const FoundFile& file);
  void update_answers(const FoundFile& from, const FoundFile& to);

  static std::string error_directive(std::string message);
  void warn(std::string message);
  [[noreturn]] void fail(std::string message);
  [[noreturn]] void fail_in(const FoundFile& file, const Remark& fault);
  // In a branch that may be dead, the fault becomes an #error for the driver to meet.
  void fail_if_live(const Directive& directive, const std::string& message);
  void report_missing(const Directive& directive, const HeaderName& header, const IncludeOperand& operand);
  void report_unreadable(const Directive& directive, const FoundFile& file, const Remark& fault);
  void report_depth(const Directive& directive, const FoundFile& file);
  void check_limits();
  std::string advice_on_growth() const;
  void require_true_lines();

  const FlattenSettings& settings_;
  SourceFiles& files_;
  Effort effort_;
  Branches branches_;
  FlatText text_;
  std::vector<Frame> stack_;
  SourceFile definitions_;
  std::list<std::string> rewritten_;  // branches_ holds views of these
  std::set<std::string> has_include_wrappers_;
  std::map<std::string, HeaderName> questions_in_macros_;  // by the macro that holds the answer
  bool has_computed_pragma_ = false;
  std::set<const SourceFile*> behind_other_guards_;
  std::map<const SourceFile*, std::size_t> copies_;
  std::set<std::pair<const SourceFile*, std::size_t>> warned_;
  std::size_t inclusions_ = 0;
  bool left_unjudged_ = false;
  bool met_fault_ = false;
};

}  // namespace openclkit::generator
