#include "generator/launchers/host_types.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

bool has_tag(const Type& type) {
  return type.name.find(' ') != std::string::npos;
}

// "Body" for "struct Body".
std::string own_name(const Type& type) {
  return type.name.empty() ? "Unnamed" : type.name.substr(type.name.find(' ') + 1);
}

std::string namespace_of(const std::string& hash) {
  return "openclkit_types::type_" + hash;
}

// Whether its C++ type has a default constructor that does something.
bool starts_as_zero(const Type& type) {
  const Type& real = resolved(type);
  if (real.kind == TypeKind::array || (real.kind == TypeKind::vector && real.count == 3)) {
    return starts_as_zero(*real.target);
  }
  return real.kind == TypeKind::record || real.name == "half";
}

// Before version 13, GCC deletes the default constructor of a union with such a member that has no
// initializer.
constexpr std::string_view union_constructors =
    R"(#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13
  constexpr @NAME@() : @LARGEST@{} {}
  @NAME@(const decltype(@FIRST@)& openclkit_first) : @LARGEST@{} {
    __builtin_memcpy(static_cast<void*>(this), &openclkit_first, sizeof openclkit_first);
  }
#endif
)";

}  // namespace

std::string HostTypes::use(const Type& type) {
  if (!type.host_name.empty()) {
    return type.host_name;
  }
  if (const auto known = spellings_.find(&type); known != spellings_.end()) {
    return known->second;
  }
  const std::string spelling = spell(type);
  if (!type.name.empty()) {
    exports_.back().push_back({own_name(type), spelling, true, has_tag(type)});
  }
  return spellings_[&type] = spelling;
}

std::string HostTypes::spell(const Type& type) {
  switch (type.kind) {
    case TypeKind::record:
      return define_record(type);
    case TypeKind::enumeration:
      return define_enumeration(type);
    case TypeKind::array:
      return "::std::array<" + use(*type.target) + ", " + std::to_string(type.count) + '>';
    default:
      return use(*type.target);
  }
}

std::string HostTypes::declare(const Type& type, const std::string& name) {
  const Type& real = resolved(type);
  if (real.kind == TypeKind::array) {
    return declare(*real.target, name + '[' + std::to_string(real.count) + ']');
  }
  return use(type) + ' ' + name;
}

// Every member states its alignment: 32-bit hosts give a double less, and MSVC gives cl_float4 less. What
// the host does not set is zero.
std::string HostTypes::define_record(const Type& record) {
  const std::string name = identifiers_.for_scope({own_name(record)}).front();
  const std::vector<std::string> members = identifiers_.for_scope(names_of(record.members));
  std::string text = std::string{record.is_union ? "union" : "struct"} + " alignas(" +
                     std::to_string(record.alignment) + ") " + name + " {\n";
  std::string assertions = "static_assert(sizeof(" + name + ") == " + std::to_string(record.size) + ");\n";
  std::vector<std::string> listed;
  const Member& largest = *std::max_element(record.members.begin(), record.members.end(),
                                            [](const Member& left, const Member& right) {
                                              return resolved(*left.type).size < resolved(*right.type).size;
                                            });
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Member& member = record.members[i];
    text += "  alignas(" + std::to_string(member.alignment) + ") " + declare(*member.type, members[i]) +
            (!record.is_union || &member == &largest ? "{};\n" : ";\n");
    assertions += "static_assert(__builtin_offsetof(" + name + ", " + members[i] +
                  ") == " + std::to_string(member.offset) + ");\n";
    listed.push_back("OPENCLKIT_MEMBER(" + members[i] + ')');
  }
  const auto needs_constructor = [&](const Member& member) {
    return &member != &largest && starts_as_zero(*member.type);
  };
  if (record.is_union && std::any_of(record.members.begin(), record.members.end(), needs_constructor)) {
    const auto place = static_cast<std::size_t>(&largest - record.members.data());
    text +=
        fill(union_constructors, {{"NAME", name}, {"FIRST", members.front()}, {"LARGEST", members[place]}});
  }
  text += "};\n";
  const std::string hash = stable_hash(text);
  std::string qualified = "::" + namespace_of(hash) + "::" + name;
  add_definition(hash, text + assertions,
                 "template <typename OpenCLKitHost>\nstruct openclkit_detail_members< " + qualified +
                     ", OpenCLKitHost> {\n"
                     "  static constexpr const char* name = " +
                     c_string_literal(record.name) +
                     ";\n  static constexpr const char* layout = " + c_string_literal(record.layout) +
                     ";\n"
                     "  using type = ::openclkit::detail::MemberList<\n      " +
                     join(listed, ",\n      ") + ">;\n};\n");
  return qualified;
}

std::string HostTypes::define_enumeration(const Type& enumeration) {
  const std::vector<Enumerator>& enumerators = enumeration.enumerators;
  std::vector<std::string> names = names_of(enumerators);
  names.push_back(own_name(enumeration));
  names = identifiers_.for_scope(names);
  const bool is_unsigned = std::any_of(enumerators.begin(), enumerators.end(),
                                       [](const Enumerator& item) { return item.value > INT32_MAX; });
  std::string text =
      "enum " + names.back() + (is_unsigned ? " : ::std::uint32_t {\n" : " : ::std::int32_t {\n");
  for (std::size_t i = 0; i < enumerators.size(); ++i) {
    text += "  " + names[i] + " = " + std::to_string(enumerators[i].value) + "LL,\n";
  }
  text += "};\n";
  const std::string hash = stable_hash(text);
  add_definition(hash, text, "");
  const std::string scope = "::" + namespace_of(hash) + "::";
  for (std::size_t i = 0; i < enumerators.size(); ++i) {
    exports_.back().push_back({enumerators[i].name, scope + names[i]});
  }
  return scope + names.back();
}

void HostTypes::add_definition(const std::string& hash, const std::string& inside, const std::string& after) {
  if (hashes_.insert(hash).second) {
    const std::string guard = "OPENCLKIT_DETAIL_TYPE_" + hash;
    definitions_ += "#ifndef " + guard + "\n#define " + guard + "\nnamespace " + namespace_of(hash) + " {\n" +
                    inside + "}\n" + after + "#endif\n\n";
  }
}

std::string HostTypes::member_exports(const std::set<std::string>& taken) const {
  return export_lines(exports_.back(), taken, "  ", "static");
}

std::string HostTypes::shared_exports(const std::vector<NamedConstant>& constants,
                                      const std::set<std::string>& taken) const {
  // A name that only some variants have is shared, and one that has several meanings is not.
  std::vector<Export> all;
  std::map<std::pair<std::string, bool>, std::set<std::string>> meanings;
  for (const std::vector<Export>& of_variant : exports_) {
    for (const Export& item : of_variant) {
      all.push_back(item);
      meanings[{item.name, item.is_tag}].insert(item.target);
    }
  }
  const auto varies = [&](const Export& item) {
    return exports_.size() > 1 && meanings[{item.name, item.is_tag}].size() > 1;
  };
  all.erase(std::remove_if(all.begin(), all.end(), varies), all.end());
  for (const NamedConstant& constant : constants) {
    const auto is_enumerator = [&constant](const Export& item) {
      return !item.is_type && item.name == constant.name;
    };
    if (std::none_of(all.begin(), all.end(), is_enumerator)) {
      identifiers_.keep_spelling(constant.name);
      all.push_back(
          {constant.name, constant.value.type->host_name + '{' + to_literal(constant.value, "LL") + '}'});
    }
  }
  return export_lines(all, taken, "", "inline");
}

std::string HostTypes::export_lines(std::vector<Export> exports, const std::set<std::string>& taken,
                                    const std::string& indent, const std::string& storage) const {
  std::stable_partition(exports.begin(), exports.end(), [](const Export& item) { return !item.is_tag; });
  std::vector<Export> distinct;
  std::set<std::pair<std::string, std::string>> seen;
  for (const Export& item : exports) {
    if (seen.emplace(item.name, item.target).second) {
      distinct.push_back(item);
    }
  }
  const std::vector<std::string> names = identifiers_.for_scope(names_of(distinct), taken);
  std::string text;
  for (std::size_t i = 0; i < distinct.size(); ++i) {
    text.append(indent).append(distinct[i].is_type ? "using " : storage + " constexpr auto ");
    text.append(names[i]).append(" = ").append(distinct[i].target) += ";\n";
  }
  return text.empty() ? text : text + '\n';
}

}  // namespace openclkit::generator
