#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// OpenCL C types, with the sizes and alignments that they have on a device.
namespace openclkit::generator {

enum class AddressSpace { none, global, constant, local };

enum class TypeKind {
  unsupported,  // unknown, or with no equal on the host: see Type::problem
  nothing,      // void
  scalar,
  vector,
  handle,  // an image or a sampler
  enumeration,
  record,  // a struct or a union
  array,
  pointer,
  alias,
};

struct Type;

struct Member {
  std::string name;
  const Type* type = nullptr;
  std::size_t alignment = 1;
  std::size_t offset = 0;
};

struct Enumerator {
  std::string name;
  std::int64_t value = 0;
};

struct Type {
  TypeKind kind = TypeKind::unsupported;
  std::string name;  // as OpenCL C spells it: "uint", "struct Body" or a typedef's name; empty if it has none
  std::string host_name;  // of a built-in type, in C++
  std::size_t size = 0;
  std::size_t alignment = 1;
  const Type* target = nullptr;             // the element, the pointee, or what an alias stands for
  std::size_t count = 0;                    // of an array's or a vector's elements
  AddressSpace space = AddressSpace::none;  // of a pointer's or an alias's target
  bool is_union = false;
  std::vector<Member> members;
  std::vector<Enumerator> enumerators;
  int nesting = 0;     // how many arrays and records deep it goes
  std::string scalar;  // of a record: the one scalar type that all of it is made of, if there is one
  std::string layout;  // of a record: a hash of its members
  std::string problem;
};

// What an alias stands for, or else the type itself.
const Type& resolved(const Type& type);

// An array has no name. For `float[2][3]`, these give `float`, "[2][3]" and "float[2][3]".
const Type& named_part(const Type& type);
std::string dimensions_of(const Type& type);
std::string spelling_of(const Type& type);

// Why the host cannot hold a value of this type. Empty if it can.
std::string value_problem(const Type& type);

// Null if OpenCL C has no type of this name.
const Type* builtin_type(std::string_view name);

// Places the members and sets the size, or makes the record unsupported.
void lay_out(Type& record);

// Owns a program's types, which point at each other.
class TypeTable {
 public:
  TypeTable() = default;
  TypeTable(const TypeTable&) = delete;
  TypeTable& operator=(const TypeTable&) = delete;

  Type& add(TypeKind kind, std::string name = {});
  const Type& unsupported(std::string problem);
  const Type& pointer_to(const Type& target, AddressSpace space);
  const Type& array_of(const Type& element, std::int64_t count);

  // A typedef or a built-in type, or null.
  const Type* find(std::string_view name) const;
  void add_alias(const std::string& name, const Type& target, AddressSpace space);

  // "struct Body". It is unsupported until its definition fills it in.
  Type& tagged(const std::string& name);

 private:
  std::deque<Type> types_;
  std::map<std::string, Type*, std::less<>> named_;
};

}  // namespace openclkit::generator
