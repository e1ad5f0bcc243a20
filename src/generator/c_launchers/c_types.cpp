#include "generator/c_launchers/c_types.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// "Body" for "struct Body".
std::string own_name(const Type& type) {
  return type.name.empty() ? "Unnamed" : type.name.substr(type.name.find(' ') + 1);
}

}  // namespace

std::string c_builtin_name(const Type& type) {
  const std::string& name = resolved(type).name;
  if (name == "bool") {
    return "cl_uchar";
  }
  const std::string plain = name.substr(name.find_last_of(" _") + 1);  // of signed char and atomic_int
  return "cl_" + (plain == "flag" ? "int" : plain);
}

std::string c_suffix(const std::string& name) {
  return to_identifier('_' + name).substr(1);
}

CTypes::CTypes(std::string prefix, std::set<std::string> taken, std::set<std::string> constants,
               Identifiers& identifiers)
    : prefix_{std::move(prefix)},
      taken_{std::move(taken)},
      constants_{std::move(constants)},
      identifiers_{identifiers} {
  taken_.insert(constants_.begin(), constants_.end());
}

std::string CTypes::new_name(std::string name) {
  // The header's own names for its insides start with "detail_".
  name = c_suffix(starts_with(name, "detail_") ? name + '_' : name);
  while (!taken_.insert(name).second) {
    name += '_';
  }
  return prefix_ + '_' + name;
}

std::string CTypes::use(const Type& type) {
  const TypeKind kind = resolved(type).kind;
  if (kind == TypeKind::nothing) {
    return "void";
  }
  if (kind == TypeKind::handle) {
    return resolved(type).name == "sampler_t" ? "cl_sampler" : "cl_mem";
  }
  if (!type.host_name.empty()) {
    return c_builtin_name(type);
  }
  if (const auto known = names_.find(&type); known != names_.end()) {
    return known->second;
  }
  // In `typedef struct Body {...} Body`, with or without the tag, there is one name.
  if (type.kind == TypeKind::alias && type.target->name.empty() && names_.count(type.target) == 0) {
    return names_[&type] = define(*type.target, new_name(type.name));
  }
  if (type.kind == TypeKind::alias && own_name(*type.target) == type.name) {
    return names_[&type] = use(*type.target);
  }
  return define(type, new_name(own_name(type)));
}

std::string CTypes::define(const Type& type, const std::string& name) {
  if (type.kind == TypeKind::record) {
    define_record(type, name);
  } else if (type.kind == TypeKind::enumeration) {
    define_enumeration(type, name);
  } else {
    const std::string declaration = declare(type.kind == TypeKind::alias ? *type.target : type, name);
    definitions_ += "typedef " + declaration + ";\n\n";
  }
  return names_[&type] = name;
}

std::string CTypes::declare(const Type& type, const std::string& name) {
  if (type.kind == TypeKind::array) {
    return declare(*type.target, name + '[' + std::to_string(type.count) + ']');
  }
  return use(type) + ' ' + name;
}

// Every member states its alignment: 32-bit hosts give a double less, and MSVC gives cl_float4 less.
void CTypes::define_record(const Type& record, const std::string& name) {
  const std::vector<std::string> members = identifiers_.for_scope(names_of(record.members));
  std::string text = (record.is_union ? "typedef union " : "typedef struct ") + name + " {\n";
  std::string layout = "sizeof(" + name + ") == " + std::to_string(record.size);
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Member& member = record.members[i];
    const std::size_t alignment = i == 0 ? record.alignment : member.alignment;
    text += "  OPENCLKIT_DETAIL_ALIGNED(" + std::to_string(alignment) + ") " +
            declare(*member.type, members[i]) + ";\n";
    layout += "\n    && OPENCLKIT_DETAIL_OFFSET(" + name + ", " + members[i] +
              ") == " + std::to_string(member.offset);
  }
  definitions_ += text + "} " + name + ";\ntypedef char openclkit_detail_layout_of_" + name + "[\n    " +
                  layout + " ? 1 : -1];\n\n";
}

// C leaves an enum's size to the compiler, and wants each enumerator to fit an int.
void CTypes::define_enumeration(const Type& enumeration, const std::string& name) {
  const std::vector<Enumerator>& enumerators = enumeration.enumerators;
  const bool is_unsigned = std::any_of(enumerators.begin(), enumerators.end(),
                                       [](const Enumerator& item) { return item.value > INT32_MAX; });
  definitions_ += (is_unsigned ? "typedef cl_uint " : "typedef cl_int ") + name + ";\n";
  for (const Enumerator& enumerator : enumerators) {
    if (constants_.count(enumerator.name) == 0) {
      definitions_ += "#define " + new_name(enumerator.name) + " ((" + name + ')' +
                      std::to_string(enumerator.value) + "LL)\n";
    }
  }
  definitions_ += '\n';
}

}  // namespace openclkit::generator
