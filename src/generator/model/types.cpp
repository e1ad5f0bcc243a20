#include "generator/model/types.hpp"

#include <algorithm>
#include <utility>

#include "generator/model/scalars.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// Far above real use. They keep sizes within a 32-bit host's reach, and recursion shallow.
constexpr std::size_t max_size = std::size_t{1} << 30;
constexpr int max_nesting = 64;

// cl_int and its like carry attributes in older headers, which GCC warns about in template arguments.
std::string host_name_of(const ScalarType& scalar) {
  if (scalar.is_float()) {
    return scalar.name == "half" ? "::openclkit::Half" : std::string{scalar.name};
  }
  return (scalar.kind == 'u' ? "::std::uint" : "::std::int") + std::to_string(8 * scalar.size) + "_t";
}

constexpr std::pair<const char*, const char*> handles[] = {
    {"sampler_t", "::cl::Sampler"},
    {"image1d_t", "::cl::Image1D"},
    {"image1d_array_t", "::cl::Image1DArray"},
    {"image1d_buffer_t", "::cl::Image1DBuffer"},
    {"image2d_t", "::cl::Image2D"},
    {"image2d_depth_t", "::cl::Image2D"},
    {"image2d_array_t", "::cl::Image2DArray"},
    {"image2d_array_depth_t", "::cl::Image2DArray"},
    {"image3d_t", "::cl::Image3D"},
};

class Builtins {
 public:
  Builtins() {
    add(TypeKind::nothing, "void", "void", 0);
    for (const ScalarType& scalar : scalar_types) {
      const std::string name{scalar.name};
      add_vectors(add(TypeKind::scalar, name, host_name_of(scalar), scalar.size));
      if (scalar.size >= 4) {
        add(TypeKind::scalar, "atomic_" + name, host_name_of(scalar), scalar.size);
      }
    }
    add(TypeKind::scalar, "atomic_flag", "::std::int32_t", 4);
    add(TypeKind::scalar, "signed char", "::std::int8_t", 1);
    add(TypeKind::scalar, "bool", "bool", 1);
    for (const auto& [name, host_name] : handles) {
      add(TypeKind::handle, name, host_name, 0);
    }
    for (const std::string name : {"size_t", "ptrdiff_t", "intptr_t", "uintptr_t"}) {
      for (const std::string& spelling : {name, "atomic_" + name}) {
        add(TypeKind::unsupported, spelling, "", 0).problem =
            "the size of " + name + " depends on the device";
      }
    }
    for (const std::string name : {"pipe", "queue_t", "long long", "long double"}) {
      add(TypeKind::unsupported, name, "", 0).problem = "launchers have no type for " + name;
    }
  }

  const Type* find(std::string_view name) const {
    const auto found = types_.find(name);
    return found == types_.end() ? nullptr : &found->second;
  }

 private:
  Type& add(TypeKind kind, const std::string& name, std::string host_name, std::size_t size) {
    Type& type = types_[name];
    type.kind = kind;
    type.name = name;
    type.host_name = std::move(host_name);
    type.size = size;
    type.alignment = std::max<std::size_t>(size, 1);
    return type;
  }

  void add_vectors(const Type& element) {
    for (const std::size_t count : {2U, 3U, 4U, 8U, 16U}) {
      const std::string name = element.name + std::to_string(count);
      Type& vector = count == 3 ? add(TypeKind::vector, name,
                                      "::openclkit::Vector3<" + element.host_name + ">", 4 * element.size)
                                : add(TypeKind::vector, name, "::cl_" + name, count * element.size);
      vector.target = &element;
      vector.count = count;
    }
  }

  std::map<std::string, Type, std::less<>> types_;
};

std::size_t round_up(std::size_t size, std::size_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

std::string place_members(Type& record) {
  for (Member& member : record.members) {
    if (std::string problem = value_problem(*member.type); !problem.empty()) {
      return problem;
    }
    const Type& type = resolved(*member.type);
    member.alignment = std::max(member.alignment, type.alignment);
    member.offset = record.is_union ? 0 : round_up(record.size, member.alignment);
    record.size = std::max(record.size, member.offset + type.size);
    record.alignment = std::max(record.alignment, member.alignment);
    record.nesting = std::max(record.nesting, type.nesting + 1);
    if (record.size > max_size || record.nesting > max_nesting) {
      return "a struct is larger than 1 GiB or nested more than 64 deep";
    }
  }
  record.size = round_up(record.size, record.alignment);
  return record.members.empty() ? "a struct has no members" : "";
}

std::string scalar_in(const Type& type) {
  const Type& real = resolved(type);
  if (real.kind == TypeKind::vector || real.kind == TypeKind::array) {
    return scalar_in(*real.target);
  }
  if (real.kind == TypeKind::record) {
    return real.scalar;
  }
  return real.kind == TypeKind::enumeration ? "int" : real.name;
}

std::string layout_of(const Type& type) {
  const Type& real = resolved(type);
  if (real.kind == TypeKind::array) {
    return layout_of(*real.target) + '[' + std::to_string(real.count) + ']';
  }
  std::string layout = real.host_name + real.layout;
  for (const Enumerator& enumerator : real.enumerators) {
    layout += enumerator.name + '=' + std::to_string(enumerator.value) + ',';
  }
  return layout;
}

void summarise(Type& record) {
  std::string members = std::to_string(record.size);
  for (const Member& member : record.members) {
    const std::string scalar = scalar_in(*member.type);
    record.scalar = &member == record.members.data() || scalar == record.scalar ? scalar : "";
    members += ' ' + layout_of(*member.type) + ' ' + member.name + ' ' + std::to_string(member.offset);
  }
  record.layout = stable_hash(members);
}

}  // namespace

const Type& resolved(const Type& type) {
  return type.kind == TypeKind::alias ? *type.target : type;
}

const Type& named_part(const Type& type) {
  return type.kind == TypeKind::array ? named_part(*type.target) : type;
}

std::string dimensions_of(const Type& type) {
  return type.kind == TypeKind::array ? '[' + std::to_string(type.count) + ']' + dimensions_of(*type.target)
                                      : "";
}

std::string spelling_of(const Type& type) {
  return named_part(type).name + dimensions_of(type);
}

std::string value_problem(const Type& type) {
  const Type& real = resolved(type);
  switch (real.kind) {
    case TypeKind::unsupported:
      return real.problem;
    case TypeKind::pointer:
      return "a pointer stored in memory has no equal on the host";
    case TypeKind::nothing:
    case TypeKind::handle:
      return real.name + " cannot be stored in memory";
    default:
      return {};
  }
}

const Type* builtin_type(std::string_view name) {
  static const Builtins builtins;
  return builtins.find(name);
}

void lay_out(Type& record) {
  record.problem = place_members(record);
  record.kind = record.problem.empty() ? TypeKind::record : TypeKind::unsupported;
  if (record.kind == TypeKind::record) {
    summarise(record);
  }
}

Type& TypeTable::add(TypeKind kind, std::string name) {
  Type& type = types_.emplace_back();
  type.kind = kind;
  type.name = std::move(name);
  return type;
}

const Type& TypeTable::unsupported(std::string problem) {
  Type& type = add(TypeKind::unsupported);
  type.problem = std::move(problem);
  return type;
}

const Type& TypeTable::pointer_to(const Type& target, AddressSpace space) {
  Type& pointer = add(TypeKind::pointer);
  pointer.target = &target;
  pointer.space = space;
  return pointer;
}

const Type& TypeTable::array_of(const Type& element, std::int64_t count) {
  if (std::string problem = value_problem(element); !problem.empty()) {
    return unsupported(std::move(problem));
  }
  const Type& real = resolved(element);
  if (count <= 0 || static_cast<std::uint64_t>(count) > max_size / real.size || real.nesting >= max_nesting) {
    return unsupported("an array is empty, larger than 1 GiB or nested more than 64 deep");
  }
  Type& array = add(TypeKind::array);
  array.target = &element;
  array.count = static_cast<std::size_t>(count);
  array.size = real.size * array.count;
  array.alignment = real.alignment;
  array.nesting = real.nesting + 1;
  return array;
}

const Type* TypeTable::find(std::string_view name) const {
  const auto found = named_.find(name);
  return found == named_.end() ? builtin_type(name) : found->second;
}

void TypeTable::add_alias(const std::string& name, const Type& target, AddressSpace space) {
  // C allows a typedef to be repeated only with the same meaning.
  if (find(name) != nullptr) {
    return;
  }
  Type& alias = add(TypeKind::alias, name);
  alias.target = &resolved(target);
  alias.space = space;
  named_[name] = &alias;
}

Type& TypeTable::tagged(const std::string& name) {
  Type*& type = named_[name];
  if (type == nullptr) {
    type = &add(TypeKind::unsupported, name);
    type->problem = name + " is not defined at build time";
  }
  return *type;
}

}  // namespace openclkit::generator
