// The part of ExpressionRewriter that works out which object each pointer belongs to.

#include <algorithm>

#include "sanitize/expression_rewriter.hpp"

namespace openclkit::sanitize {
namespace {

// A null pointer constant stops being one inside any other expression, so those are never wrapped.
constexpr const char* null_bounds = "__ock_object(0, 0, 0)";

const Node* first_pointer_in(const Node& node) {
  const auto found = std::find_if(node.children.begin(), node.children.end(),
                                  [](const Node& child) { return child.is_pointer(); });
  return found != node.children.end() ? &*found : nullptr;
}

bool converts_address_space(const Node& node) {
  const std::string name = node.children.empty() ? "" : node.children[0].without_conversions().name;
  return node.kind == "CallExpr" && (name == "to_global" || name == "to_local" || name == "to_private");
}

// Where the value was read from or written to, if the node does that itself.
const Node* lvalue_behind(const Node& node) {
  if (converts_address_space(node)) {
    return node.children[1].is_lvalue ? &node.children[1] : nullptr;
  }
  return node.operation == "LValueToRValue" || node.changes_its_operand() ? &node.children.front() : nullptr;
}

// Whether other work-items can write this pointer variable, member or element.
bool is_shared(const Node& lvalue) {
  const std::size_t star = lvalue.type.rfind('*');
  return lvalue.type.find("__local", star) != std::string::npos ||
         lvalue.type.find("__global", star) != std::string::npos;
}

}  // namespace

std::string Program::object_number(const Node& variable) {
  const auto [number, is_new] = object_numbers.try_emplace(
      variable.kind == "DeclRefExpr" ? variable.declaration : variable.id, made.objects.size());
  if (is_new) {
    made.objects.push_back(variable.name.empty() ? "a string" : variable.name);
  }
  return std::to_string(number->second);
}

void ExpressionRewriter::find_variables_in_memory(const Node& node) {
  const bool takes_address =
      node.kind == "GCCAsmStmt" || (node.kind == "UnaryOperator" && node.operation == "&");
  for (const Node& child : node.children) {
    if (takes_address && child.without_parentheses().kind == "DeclRefExpr") {
      in_memory_.insert(child.without_parentheses().declaration);
    }
    find_variables_in_memory(child);
  }
}

void ExpressionRewriter::declare(const Node& variable) {
  if (variable.is_pointer() && !is_shared(variable) && in_memory_.count(variable.id) == 0) {
    companions_[variable.id] = new_bounds_variable();
  }
}

std::string ExpressionRewriter::bind_parameter(const Node& parameter, const std::string& bounds,
                                               bool is_kernels) {
  declare(parameter);
  const auto companion = companions_.find(parameter.id);
  if (companion == companions_.end()) {
    return "__ock_escape(__ock, __ock_address(" + parameter.name + "), " + bounds + "); ";
  }
  // A pointer into a buffer may have been stored by another work-item, or an earlier kernel.
  return companion->second + " = " + bounds + "; " +
         (is_kernels ? "__ock_escape(__ock, 0, " + bounds + "); " : "");
}

const std::string* ExpressionRewriter::companion_of(const Node& lvalue) const {
  const Node& variable = lvalue.without_parentheses();
  const auto companion =
      companions_.find(variable.kind == "DeclRefExpr" ? variable.declaration : variable.id);
  return companion != companions_.end() ? &companion->second : nullptr;
}

std::string ExpressionRewriter::bounds_of(const Node& pointer) {
  const auto bounds = bounds_.find(pointer.id);
  if (bounds == bounds_.end()) {
    refuse(pointer, "a pointer to an unnamed object");
  }
  return bounds->second;
}

bool ExpressionRewriter::is_null(const Node& pointer) {
  return bounds_of(pointer) == null_bounds;
}

void ExpressionRewriter::inherit(const Node& pointer, const Node& from) {
  if (const auto bounds = bounds_.find(from.id); bounds != bounds_.end()) {
    bounds_[pointer.id] = bounds->second;
  }
}

void ExpressionRewriter::follow(const Node& pointer) {
  const std::vector<Node>& children = pointer.children;
  const std::string& operation = pointer.operation;
  const bool is_unary = pointer.kind == "UnaryOperator";
  const Node* const loaded = lvalue_behind(pointer);
  if (operation == "NullToPointer" || pointer.kind == "ImplicitValueInitExpr") {
    bounds_[pointer.id] = null_bounds;
  } else if (operation == "ArrayToPointerDecay" || (is_unary && operation == "&")) {
    follow_owner(pointer, children[0]);
  } else if (loaded != nullptr && companion_of(*loaded) != nullptr) {
    bounds_[pointer.id] = *companion_of(*loaded);
  } else if (operation == "," || operation == "=" || (loaded == nullptr && converts_address_space(pointer))) {
    inherit(pointer, children[1]);
  } else if (pointer.kind == "ConditionalOperator") {
    follow_choice(pointer, {&children[1], &children[2]});
  } else if (pointer.kind == "StmtExpr") {
    follow_choice(pointer, {&children[0].children.back()});
  } else if (pointer.kind == "CallExpr" &&
             callees_.count(children[0].without_conversions().declaration) != 0) {
    const std::string& bounds = bounds_[pointer.id] = new_bounds_variable();
    after_evaluating(pointer, new_name(), bounds + " = __ock->returned");
  } else if (loaded == nullptr && pointer.kind != "CallExpr" && pointer.kind != "MemberExpr" &&
             first_pointer_in(pointer) != nullptr) {
    inherit(pointer, *first_pointer_in(pointer));
  } else if (bounds_.count(pointer.id) == 0) {
    const std::string value = new_name();
    after_evaluating(pointer, value, find_bounds(pointer, value));
  }
}

// Returns an expression that looks up the bounds of `value`, and makes them those of `pointer`.
std::string ExpressionRewriter::find_bounds(const Node& pointer, const std::string& value) {
  program_.needs_table = true;
  const Node* const loaded = lvalue_behind(pointer);
  const std::string& bounds = bounds_[pointer.id] = new_bounds_variable();
  return bounds + " = __ock_find(__ock, __ock_address(" + value + "), " +
         (loaded != nullptr && is_shared(*loaded) ? "1)" : "0)");
}

void ExpressionRewriter::follow_owner(const Node& pointer, const Node& lvalue) {
  if (lvalue.is_named_object()) {
    bounds_[pointer.id] = "__ock_object(__ock_address(&" + operand(lvalue) + "), sizeof" + operand(lvalue) +
                          ", " + program_.object_number(lvalue) + ")";
  } else if (lvalue.kind == "CompoundLiteralExpr" || !lvalue.is_lvalue) {
    // Its life would end with the block that a check needs.
    return;
  } else if (const Node* base = first_pointer_in(lvalue); base != nullptr && !base->is_lvalue) {
    inherit(pointer, *base);
  } else if (!lvalue.children.empty()) {
    follow_owner(pointer, lvalue.children[0]);
  }
}

void ExpressionRewriter::follow_choice(const Node& pointer, const std::vector<const Node*>& choices) {
  const std::string& bounds = bounds_[pointer.id] = new_bounds_variable();
  for (const Node* choice : choices) {
    copy_bounds(*choice, bounds);
  }
  if (std::any_of(choices.begin(), choices.end(), [&](const Node* choice) { return is_null(*choice); })) {
    replace(pointer, "(" + bounds + " = " + null_bounds + ", " + operand(pointer) + ")");
  }
}

void ExpressionRewriter::initialise_bounds(const Node& variable) {
  const Node& given = variable.children[0];
  const Node& pointer = given.kind == "InitListExpr" ? given.children.at(0) : given;
  const std::string* const companion = companion_of(variable);
  if (companion == nullptr) {
    escape(pointer);
  } else if (is_null(pointer)) {
    const std::string value = new_name();
    replace(pointer, "({ __ock_type(" + variable.name + ") " + value + " = " + operand(pointer) + "; " +
                         *companion + " = " + null_bounds + "; " + value + "; })");
  } else {
    copy_bounds(pointer, *companion);
  }
}

void ExpressionRewriter::assign_bounds(const Node& assignment) {
  const Node& pointer = assignment.children[1];
  const std::string* const companion = companion_of(assignment.children[0]);
  if (companion == nullptr) {
    escape(pointer);
  } else if (is_null(pointer)) {
    after_evaluating(assignment, new_name(), *companion + " = " + null_bounds);
  } else {
    copy_bounds(pointer, *companion);
  }
}

void ExpressionRewriter::return_bounds(const Node& statement) {
  if (is_null(statement.children[0])) {
    // It stays one statement, which ends at the semicolon that follows.
    replace(statement, std::string{"for (__ock->returned = "} + null_bounds + ";;) " + text_of(statement));
  } else {
    copy_bounds(statement.children[0], "__ock->returned");
  }
}

void ExpressionRewriter::copy_bounds(const Node& pointer, const std::string& variable) {
  if (!is_null(pointer)) {
    after_evaluating(pointer, new_name(), variable + " = " + bounds_of(pointer));
  }
}

void ExpressionRewriter::escape(const Node& pointer) {
  if (!is_null(pointer)) {
    const std::string value = new_name();
    after_evaluating(pointer, value,
                     "__ock_escape(__ock, __ock_address(" + value + "), " + bounds_of(pointer) + ")");
  }
}

void ExpressionRewriter::after_evaluating(const Node& pointer, const std::string& value,
                                          const std::string& statement) {
  replace(pointer,
          "({ __ock_let(" + value + ", " + operand(pointer) + "); " + statement + "; " + value + "; })");
}

std::string ExpressionRewriter::new_bounds_variable() {
  std::string name = new_name();
  declarations_ += "__ock_bounds " + name + " = {0, 0, 0}; ";
  return name;
}

}  // namespace openclkit::sanitize
