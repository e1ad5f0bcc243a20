#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace openclkit::sanitize {

// A node of clang's syntax tree. Offsets count bytes of the parsed text; a macro counts as its name.
struct Node {
  std::string kind;
  std::string id;
  std::string name;         // of a declaration, or of the one that is referred to
  std::string type;         // with its outermost typedef resolved
  std::string operation;    // an operator, or the kind of a cast
  std::string value;        // of an integer literal
  std::string declaration;  // the id that is referred to, or that of the previous declaration
  bool is_lvalue = false;
  bool is_inline = false;
  bool has_storage_class = false;
  bool is_clangs = false;  // declared by clang or its header
  std::size_t name_offset = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<Node> children;

  bool is_named_object() const {
    return kind == "DeclRefExpr" || kind == "StringLiteral" || kind == "PredefinedExpr";
  }
  bool changes_its_operand() const {
    return kind == "CompoundAssignOperator" || operation == "=" || operation == "++" || operation == "--";
  }
  bool is_pointer() const;
  // The length of an array or a vector; 0 if it has none.
  std::size_t length() const;
  const Node& without_parentheses() const;
  const Node& without_conversions() const;
};

// Reads the output of -ast-dump=json, and returns the user's functions. Throws std::runtime_error.
std::vector<Node> read_functions(const std::string& json);

}  // namespace openclkit::sanitize
