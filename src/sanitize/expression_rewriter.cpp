// The part of ExpressionRewriter that guards accesses. Statement expressions and __typeof__ let it keep every
// type without spelling any, and evaluate each operand once.

#include "sanitize/expression_rewriter.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace openclkit::sanitize {
namespace {

// The initialiser of a static or constant variable must stay a constant.
bool can_run(const Node& node) {
  if (node.kind != "VarDecl") {
    return node.kind.size() < 4 || node.kind.compare(node.kind.size() - 4, 4, "Decl") != 0;
  }
  const std::size_t star = node.type.rfind('*');
  return !node.has_storage_class &&
         node.type.find("__constant", star == std::string::npos ? 0 : star) == std::string::npos;
}

// Some drivers want a constant for a memory order, and 0 is an event only as a literal.
bool is_literal(const Node& argument) {
  const Node& plain = argument.without_conversions();
  return plain.kind == "IntegerLiteral" || (plain.kind == "DeclRefExpr" && !plain.is_lvalue) ||
         argument.type.find("event_t") != std::string::npos;
}

// Without the components of a vector, which have no address.
const Node& whole_value(const Node& lvalue) {
  const Node& plain = lvalue.without_parentheses();
  const bool is_component = plain.kind == "ExtVectorElementExpr" ||
                            (plain.kind == "ArraySubscriptExpr" && plain.children[0].is_lvalue);
  return is_component ? whole_value(plain.children[0]) : plain;
}

bool selects_part(const Node& node) {
  return node.kind == "ArraySubscriptExpr" || node.kind == "MemberExpr" ||
         node.kind == "ExtVectorElementExpr" || (node.kind == "UnaryOperator" && node.operation == "*");
}

// Most reads are marked by a cast, but not all: that of as_float(x[i]) is not. So this lists what is no read.
bool reads_its_operands(const Node& node) {
  for (const char* kind : {"ParenExpr", "UnaryOperator", "UnaryExprOrTypeTraitExpr", "GCCAsmStmt",
                           "ChooseExpr", "GenericSelectionExpr"}) {
    if (node.kind == kind) {
      return false;
    }
  }
  const bool decays =
      node.operation.find("Decay") != std::string::npos || node.operation == "BuiltinFnToFnPtr";
  return !node.kind.empty() && !node.is_lvalue && !decays && !selects_part(node) &&
         !node.changes_its_operand();
}

// One step of an access: a[i], i[a], a.b, a->b or *a.
struct Selection {
  explicit Selection(const Node& node)
      : is_swapped{node.children.size() == 2 && node.children[1].is_pointer()},
        base{node.children[is_swapped ? 1 : 0]},
        index{node.children.size() == 2 ? &node.children[is_swapped ? 0 : 1] : nullptr},
        is_array{base.operation == "ArrayToPointerDecay"},
        outer{(is_array ? base.children[0] : base).without_parentheses()} {}

  // An array of one element in a struct stands for any number.
  bool is_through_pointer() const {
    const std::size_t open_length = outer.kind == "MemberExpr" ? 1 : 0;
    return base.is_pointer() && !(is_array && index != nullptr && outer.length() > open_length);
  }

  bool has_good_constant_index() const {
    return index->kind == "IntegerLiteral" && std::stoull(index->value) < outer.length();
  }

  bool is_swapped;
  const Node& base;
  const Node* index;
  bool is_array;
  const Node& outer;
};

// Whether what is given this operand can reach nothing but a variable.
bool stays_in_variables(const Node& operand) {
  const Node& plain = operand.without_parentheses();
  if (!plain.is_lvalue || !selects_part(plain)) {
    return !plain.is_pointer();
  }
  const Selection step{plain};
  return !step.is_through_pointer() && (step.index == nullptr || step.has_good_constant_index()) &&
         stays_in_variables(step.outer);
}

std::string report(const std::string& site) {
  return "__ock_report(__ock->records + " + site + ", 0, 0, 0, 0, 0)";
}

std::string with_arguments(std::string formula, const std::vector<std::string>& arguments) {
  for (std::size_t at = formula.find('$'); at != std::string::npos; at = formula.find('$', at)) {
    const std::string argument = "(" + arguments.at(formula[at + 1] - '0') + ")";
    formula.replace(at, 2, argument);
    at += argument.size();
  }
  return formula;
}

}  // namespace

ExpressionRewriter::ExpressionRewriter(const Node& function, const Callees& callees, SourceMap& source,
                                       EditedText& text, Program& program)
    : callees_{callees}, source_{source}, text_{text}, program_{program} {
  find_variables_in_memory(function);
}

std::string ExpressionRewriter::Guard::condition() const {
  return "(" + operands + (checks.empty() ? "1" : support::join(checks, " && ")) + ")";
}

void ExpressionRewriter::rewrite(const Node& node) {
  if (!visited_.insert(node.id).second || !can_run(node)) {
    return;
  }
  if (node.kind == "BlockExpr" || (node.kind == "BinaryConditionalOperator" && node.is_pointer())) {
    refuse(node, node.kind == "BlockExpr" ? "a block" : "a choice of pointers by ?: with no middle");
  }
  if (node.kind == "VarDecl") {
    declare(node);
  }
  for (const Node& child : node.children) {
    rewrite(child);
    if (child.is_lvalue && reads_its_operands(node)) {
      rewrite_read(child);
    }
  }
  rewrite_itself(node);
  const bool is_function = node.operation == "FunctionToPointerDecay" || node.operation == "BuiltinFnToFnPtr";
  const bool is_expression =
      node.kind.find("Expr") != std::string::npos || node.kind.find("Operator") != std::string::npos;
  if (is_expression && node.is_pointer() && !node.is_lvalue && !is_function && node.kind != "DeclRefExpr") {
    follow(node);
  }
}

void ExpressionRewriter::rewrite_itself(const Node& node) {
  const bool has_pointer = !node.children.empty() && node.children[0].is_pointer();
  if (node.kind == "VarDecl" && has_pointer) {
    initialise_bounds(node);
  } else if (node.kind == "ReturnStmt" && has_pointer) {
    return_bounds(node);
  } else if (node.kind == "InitListExpr" && !node.is_pointer()) {
    for (const Node& member : node.children) {
      if (member.is_pointer()) {
        escape(member);
      }
    }
  } else if (node.operation == "PointerToIntegral") {
    escape(node.children[0]);
  } else if (node.kind == "GCCAsmStmt" || node.kind == "AtomicExpr") {
    if (!std::all_of(node.children.begin(), node.children.end(), stays_in_variables)) {
      leave_unchecked(node, node.kind == "AtomicExpr" ? "one of clang's own atomics" : "inline assembly");
    }
  } else if (node.changes_its_operand()) {
    rewrite_change(node);
  } else if (node.kind == "CallExpr") {
    rewrite_call(node);
  }
}

// Walks from the access to what it starts at: a variable or a pointer. Each array on the way has its index
// checked, which the compiler can often prove or share between accesses.
ExpressionRewriter::Guard ExpressionRewriter::guard_of(const Node& lvalue, const char* verb) {
  Guard guard;
  // An event cannot be the member of a struct, which the zero of a skipped access is.
  if (lvalue.type.find("event_t") != std::string::npos) {
    return guard;
  }
  const Node* part = &lvalue.without_parentheses();
  for (; selects_part(*part); part = &Selection{*part}.outer) {
    const Selection step{*part};
    if (step.is_through_pointer()) {
      check_pointer(lvalue, verb, step.base, step.index, guard);
      return guard;
    }
    if (step.index != nullptr && !step.has_good_constant_index()) {
      std::string check =
          "__ock_index(__ock, " + add_site(Site::Kind::index, lvalue, verb, written(step.outer));
      check += ", " + move_out(*step.index, guard, "long") + ", " + std::to_string(step.outer.length()) + ")";
      guard.checks.insert(guard.checks.begin(), check);
    }
  }
  if (part->is_lvalue && !part->is_named_object() && part->kind != "CompoundLiteralExpr") {
    refuse(*part, "an access through a " + part->kind);
  }
  return guard;
}

void ExpressionRewriter::check_pointer(const Node& lvalue, const char* verb, const Node& base,
                                       const Node* index, Guard& guard) {
  const std::string site = add_site(Site::Kind::pointer, lvalue, verb, written(base));
  if (index != nullptr) {
    move_out(*index, guard, "long");
  }
  const std::string pointer = move_out(base, guard);
  const Node& whole = whole_value(lvalue);
  const std::string value = &whole == &base.without_parentheses() ? "(*" + pointer + ")" : operand(whole);
  guard.checks.push_back("__ock_inside(__ock, " + site + ", __ock_address(&" + value + "), sizeof" + value +
                         ", sizeof(*" + pointer + "), " + bounds_of(base) + ")");
}

// A read that is left out gives zero.
void ExpressionRewriter::rewrite_read(const Node& lvalue) {
  const Guard guard = guard_of(lvalue, "reads");
  if (!guard.checks.empty()) {
    replace(lvalue, "({ " + guard.declarations + "__ock_if(" + guard.condition() + ", " + operand(lvalue) +
                        ", " + new_name() + "); })");
  }
}

// The operator is applied to a copy, in its own place. That keeps the order of evaluation, and lets a product
// on its right fuse with it, as without the check.
void ExpressionRewriter::rewrite_change(const Node& change) {
  const Node& target = change.children[0];
  const bool assigns = change.operation == "=";
  if (assigns && target.is_pointer()) {
    assign_bounds(change);
  }
  const bool moves_stored_pointer = !assigns && target.is_pointer() && companion_of(target) == nullptr;
  const Guard guard = guard_of(target, assigns ? "writes" : "updates");
  if (guard.checks.empty() && !moves_stored_pointer) {
    return;
  }
  const std::string lvalue = operand(target);
  const std::string copy = new_name();
  const std::string is_inside = new_name();
  const std::string result = new_name();
  std::string load = assigns ? "" : is_inside + " ? (void)(" + copy + ".v = " + lvalue + ") : (void)0, ";
  std::string store = "if (" + is_inside + ") " + lvalue + " = " + copy + ".v; ";
  if (moves_stored_pointer) {
    load += find_bounds(change, copy + ".v") + ", ";
    store += "__ock_escape(__ock, __ock_address(" + copy + ".v), " + bounds_of(change) + "); ";
  }
  replace(target, "(*(" + is_inside + " = " + guard.condition() + ", " + load + "&" + copy + ".v))");
  replace(change, "({ " + guard.declarations + "__ock_zero(" + copy + ", " + lvalue + "); int " + is_inside +
                      "; __ock_type(" + lvalue + ") " + result + " = " + operand(change) + "; " + store +
                      result + "; })");
}

void ExpressionRewriter::rewrite_call(const Node& call) {
  const Node& function = call.children[0].without_conversions();
  const auto is_pointer = [](const Node& argument) { return argument.is_pointer(); };
  if (const auto callee = callees_.find(function.declaration); callee != callees_.end()) {
    pass_bounds(call, callee->second);
  } else if (function.name == "__openclkit_assertion_failed") {
    replace(call, report(add_site(Site::Kind::assertion, call, "", written(call.children[1]))));
  } else if (std::any_of(call.children.begin() + 1, call.children.end(), is_pointer)) {
    const std::optional<BuiltIn> built_in = built_in_named(function.name);
    built_in ? guard_built_in(call, *built_in) : leave_unchecked(call, function.name);
  }
}

void ExpressionRewriter::leave_unchecked(const Node& node, const std::string& what) {
  replace(node, "({ " + report(add_site(Site::Kind::unknown_function, node, "", what)) + "; " +
                    text_of(node) + "; })");
}

// The pointers are evaluated first, because their bounds may be known only then.
void ExpressionRewriter::pass_bounds(const Node& call, Callee callee) {
  Guard guard;
  std::string added = callee == Callee::kernel ? "__ock->records" : "__ock";
  for (auto argument = call.children.rbegin(); argument + 1 != call.children.rend(); ++argument) {
    if (argument->is_pointer() && !is_null(*argument)) {
      move_out(*argument, guard);
    }
  }
  for (auto argument = call.children.begin() + 1; argument != call.children.end(); ++argument) {
    if (!argument->is_pointer()) {
      continue;
    }
    const std::string bounds = bounds_of(*argument);
    if (callee == Callee::function) {
      added += ", " + bounds;
    } else if (is_null(*argument)) {
      added += ", 0, 0";
    } else {
      added.append(", __ock_address(").append(text_of(*argument)).append(") - ").append(bounds);
      added.append(".start, ").append(bounds).append(".size");
    }
  }
  text_.replace(call.end - 1, call.end, (call.children.size() > 1 ? ", " : "") + added + ")");
  if (!guard.operands.empty()) {
    replace(call, "({ " + guard.declarations + guard.operands + text_of(call) + "; })");
  }
}

void ExpressionRewriter::guard_built_in(const Node& call, const BuiltIn& built_in) {
  if (built_in.uses.empty()) {
    return;
  }
  Guard guard;
  std::vector<std::string> arguments(call.children.size() - 1);
  for (std::size_t index = arguments.size(); index-- > 0;) {
    const Node& argument = call.children[index + 1];
    arguments[index] = is_literal(argument) ? text_of(argument) : move_out(argument, guard);
  }
  for (const PointerUse& use : built_in.uses) {
    const Node& pointer = call.children.at(use.argument + 1);
    const std::string& name = arguments[use.argument];
    const std::string element = "sizeof(*" + name + ")";
    std::string check =
        "__ock_inside(__ock, " + add_site(Site::Kind::pointer, call, use.verb, written(pointer));
    check.append(", __ock_address(")
        .append(name)
        .append(") + (ulong)")
        .append(with_arguments(use.offset, arguments));
    check.append(" * ").append(element).append(", (ulong)").append(with_arguments(use.count, arguments));
    check.append(" * ")
        .append(element)
        .append(", ")
        .append(element)
        .append(", ")
        .append(bounds_of(pointer))
        .append(")");
    guard.checks.push_back(check);
  }
  std::string statement;
  if (built_in.is_collective) {
    const std::string count = new_name();
    replace(call.children[3], count);
    statement =
        "size_t " + count + " = " + guard.condition() + " ? " + arguments[2] + " : 0; " + text_of(call);
  } else if (call.type == "void") {
    statement = "if " + guard.condition() + " " + text_of(call);
  } else {
    statement = "__ock_if(" + guard.condition() + ", " + operand(call) + ", " + new_name() + ")";
  }
  replace(call, "({ " + guard.declarations + statement + "; })");
}

// Operands are moved out from the last to the first.
std::string ExpressionRewriter::move_out(const Node& node, Guard& guard, const std::string& type) {
  std::string name = new_name();
  guard.declarations += (type.empty() ? "__ock_type(" + operand(node) + ")" : type) + " " + name + "; ";
  guard.operands.insert(0, name + " = " + operand(node) + ", ");
  replace(node, name);
  return name;
}

std::string ExpressionRewriter::new_name() {
  return "__ock" + std::to_string(++names_);
}

std::string ExpressionRewriter::written(const Node& node) const {
  std::string text = source_.text().substr(node.begin, node.end - node.begin);
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text;
}

std::string ExpressionRewriter::add_site(Site::Kind kind, const Node& access, const std::string& verb,
                                         const std::string& subject) {
  program_.made.sites.push_back({kind, source_.place_at(access.begin), verb, subject});
  return std::to_string(program_.made.sites.size() - 1);
}

void ExpressionRewriter::refuse(const Node& node, const std::string& what) {
  throw std::runtime_error{source_.place_at(node.begin).position + " has " + what +
                           ", which cannot be followed"};
}

}  // namespace openclkit::sanitize
