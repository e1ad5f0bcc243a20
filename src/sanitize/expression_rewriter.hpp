#pragma once

#include <map>
#include <set>
#include <string>

#include "sanitize/built_ins.hpp"
#include "sanitize/edited_text.hpp"
#include "sanitize/instrument.hpp"

namespace openclkit::sanitize {

// What the functions of one program share while they are rewritten.
struct Program {
  Instrumented made;
  std::set<std::string> used_functions;
  std::map<std::string, std::size_t> object_numbers;  // by the id of a declaration
  std::size_t most_pointers = 0;                      // of any kernel
  bool needs_table = false;                           // some pointer comes out of memory

  std::string object_number(const Node& variable);
};

enum class Callee { function, kernel };
using Callees = std::map<std::string, Callee>;  // the program's own, by the id of a declaration

// Puts a check in front of each access in one function's body. What it writes calls the device_library.
class ExpressionRewriter {
 public:
  ExpressionRewriter(const Node& function, const Callees& callees, SourceMap& source, EditedText& text,
                     Program& program);

  // Returns statements for the start of the body.
  std::string bind_parameter(const Node& parameter, const std::string& bounds, bool is_kernels);
  void rewrite(const Node& node);
  // Of the variables that the rewritten body needs.
  const std::string& declarations() const { return declarations_; }

 private:
  // An access whose operands were moved into variables, so that it can be named twice or left out.
  struct Guard {
    std::string declarations;
    std::string operands;  // assignments, each followed by a comma
    std::vector<std::string> checks;
    std::string condition() const;
  };

  void find_variables_in_memory(const Node& node);
  void declare(const Node& variable);
  void rewrite_itself(const Node& node);
  void rewrite_read(const Node& lvalue);
  void rewrite_change(const Node& change);
  void rewrite_call(const Node& call);
  void pass_bounds(const Node& call, Callee callee);
  void guard_built_in(const Node& call, const BuiltIn& built_in);
  void leave_unchecked(const Node& node, const std::string& what);
  Guard guard_of(const Node& lvalue, const char* verb);
  void check_pointer(const Node& lvalue, const char* verb, const Node& base, const Node* index, Guard& guard);

  void follow(const Node& pointer);
  void inherit(const Node& pointer, const Node& from);
  void follow_owner(const Node& pointer, const Node& lvalue);
  void follow_choice(const Node& pointer, const std::vector<const Node*>& choices);
  std::string find_bounds(const Node& pointer, const std::string& value);
  void initialise_bounds(const Node& variable);
  void assign_bounds(const Node& assignment);
  void return_bounds(const Node& statement);
  void escape(const Node& pointer);
  void copy_bounds(const Node& pointer, const std::string& variable);
  void after_evaluating(const Node& pointer, const std::string& value, const std::string& statement);
  std::string bounds_of(const Node& pointer);
  bool is_null(const Node& pointer);
  const std::string* companion_of(const Node& lvalue) const;

  std::string move_out(const Node& node, Guard& guard, const std::string& type = "");
  std::string new_name();
  std::string new_bounds_variable();
  std::string add_site(Site::Kind kind, const Node& access, const std::string& verb,
                       const std::string& subject);
  std::string written(const Node& node) const;
  std::string text_of(const Node& node) const { return text_.slice(node.begin, node.end); }
  std::string operand(const Node& node) const { return "(" + text_of(node) + ")"; }
  void replace(const Node& node, const std::string& text) { text_.replace(node.begin, node.end, text); }
  [[noreturn]] void refuse(const Node& node, const std::string& what);

  const Callees& callees_;
  SourceMap& source_;
  EditedText& text_;
  Program& program_;
  std::set<std::string> in_memory_;                // variables whose address is taken
  std::set<std::string> visited_;                  // the tree has some nodes twice
  std::map<std::string, std::string> companions_;  // by a pointer variable's id, the variable with its bounds
  // By a pointer expression's id. They hold once that has been evaluated.
  std::map<std::string, std::string> bounds_;
  std::string declarations_;
  std::size_t names_ = 0;
};

}  // namespace openclkit::sanitize
