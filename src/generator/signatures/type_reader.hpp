#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "generator/model/constant_expression.hpp"
#include "generator/model/token_cursor.hpp"
#include "generator/model/types.hpp"

namespace openclkit::generator {

// The attributes that change a layout.
struct Attributes {
  std::size_t alignment = 0;
  std::string problem;
};

// A name with its type.
struct Declared {
  std::string name;
  const Type* type = nullptr;
  AddressSpace space = AddressSpace::none;
  bool is_const = false;  // the innermost type is
  Attributes attributes;
};

// Reads C declarations whose macros are already expanded.
class TypeReader {
 public:
  explicit TypeReader(TypeTable& types, bool literals_are_single = false, bool is_cpp = false);
  TypeReader(const TypeReader&) = delete;
  TypeReader& operator=(const TypeReader&) = delete;

  // Learns the typedefs, structs and enums in it. What cannot be read stays unknown.
  void learn(TokenCursor declaration, bool is_under_pragma_pack);

  // An array becomes a pointer, as in C. Throws Unreadable.
  Declared read_parameter(TokenCursor tokens);

  // With the types and enumerators learnt so far. Throws Unreadable.
  Constant read_constant(TokenCursor tokens) const { return evaluate_constant(tokens, constants_); }

 private:
  struct Specifiers;

  Specifiers read_specifiers(TokenCursor& tokens);
  bool read_qualifier(TokenCursor& tokens, Declared& declared);
  bool read_attributes(TokenCursor& tokens, Attributes& attributes);
  void read_attribute(TokenCursor tokens, Attributes& attributes);
  const Type& read_named_type(TokenCursor& tokens);
  const Type* read_type_name(TokenCursor tokens);

  void read_pointers_and_name(TokenCursor& tokens, Declared& declared);
  void read_dimensions(TokenCursor& tokens, Declared& declared);
  Declared read_declarator(TokenCursor tokens, Declared declared);
  void read_using(TokenCursor tokens);
  void add_typedef(const Declared& declared, Type* defined);

  Type& read_tagged_type(TokenCursor& tokens);
  void read_members(TokenCursor tokens, Type& record);
  void read_enumerators(TokenCursor tokens, Type& enumeration);

  TypeTable& types_;
  ConstantScope constants_;
  bool is_cpp_;
  bool under_pragma_pack_ = false;
};

}  // namespace openclkit::generator
