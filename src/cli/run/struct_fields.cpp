#include "cli/run/struct_fields.hpp"

#include <algorithm>
#include <map>

#include "cli/run/device_constants.hpp"
#include "cli/run/struct_dtype.hpp"
#include "cli/shared/exit_status.hpp"
#include "generator/signatures/signatures.hpp"
#include "support/text.hpp"

// A driver does not list a struct's members. The generator reads them from the text, and the device's
// compiler confirms them. Where either cannot, the compiler is asked about the record's own field names.
namespace openclkit::cli {
namespace {

using generator::TypeKind;

struct StructMember {
  Field field;  // a union has no type
  bool is_enum = false;
};

using StructMembers = std::vector<StructMember>;

struct StructLayout {
  StructMembers members;
  std::string descr;  // for a .npy file; empty for a union
};

// Returns false for what cannot be listed.
bool add_members(StructMembers& members, const generator::Type& named, const std::string& name,
                 std::size_t offset) {
  constexpr std::size_t most_members = 100000;
  const generator::Type& type = generator::resolved(named);
  const generator::Type* item = &type;
  while (item->kind == TypeKind::array || (item->kind == TypeKind::vector && item->count != 3)) {
    item = &generator::resolved(*item->target);
  }
  if (type.kind == TypeKind::record && !type.is_union) {
    return std::all_of(type.members.begin(), type.members.end(), [&](const generator::Member& member) {
      const char* dot = name.empty() || member.name.empty() ? "" : ".";
      return add_members(members, *member.type, name + dot + member.name, offset + member.offset);
    });
  }
  if (type.kind == TypeKind::array && (item->kind == TypeKind::record || item->kind == TypeKind::vector)) {
    bool is_listed = true;
    for (std::size_t index = 0; index < type.count && is_listed; ++index) {
      is_listed = add_members(members, *type.target, name + '[' + std::to_string(index) + ']',
                              offset + index * (type.size / type.count));
    }
    return is_listed;
  }
  Field field{name, offset,
              scalar_of(item->kind == TypeKind::vector ? generator::resolved(*item->target) : *item)};
  field.count = item->kind == TypeKind::vector ? 3 : type.size / field.item_size();
  members.push_back({field, item->kind == TypeKind::enumeration});
  return item->kind != TypeKind::unsupported && members.size() <= most_members;
}

std::optional<StructLayout> read_layout(const BuiltKernel& kernel, const Parameter& parameter) {
  const generator::Signatures signatures = generator::read_signatures(
      kernel.source.text, {{}, kernel.source.options}, preprocessor_for(kernel.recipe));
  for (const generator::Kernel& read : signatures.kernels) {
    for (const generator::Parameter& other : read.parameters) {
      if (read.name == kernel.signature.kernel && other.name == parameter.name) {
        StructMembers members;
        const generator::Type& type = generator::resolved(*other.type);
        if (type.size != parameter.element.size || !add_members(members, type, "", 0)) {
          return std::nullopt;
        }
        return StructLayout{members,
                            type.kind == TypeKind::record && !type.is_union ? numpy_descr(type) : ""};
      }
    }
  }
  return std::nullopt;
}

// Only the first item of an array of structs is confirmed, since the others have its layout.
bool is_worth_asking(const Field& field) {
  for (std::size_t at = 0; (at = field.name.find('[', at)) != std::string::npos; ++at) {
    if (field.name.compare(at, 3, "[0]") != 0) {
      return false;
    }
  }
  return !field.name.empty();
}

// A constant expression that is false if the struct has the member elsewhere, or with another number type.
std::string agrees_with_struct(const std::string& type_name, const Field& field) {
  const std::string member = "((" + type_name + "*)0)->" + field.name;
  std::string condition =
      "__builtin_offsetof(" + type_name + ", " + field.name + ") == " + std::to_string(field.offset);
  if (!field.type) {
    return condition;
  }
  const std::size_t bytes = field.end() - field.offset;
  const std::string number_type = "openclkit_type(__typeof__(" + member + "))";
  const auto scalar = std::find(all_scalars.begin(), all_scalars.end(), *field.type) - all_scalars.begin();
  return condition + " && (sizeof(" + member + ") == " + std::to_string(bytes) + " || sizeof(" + member +
         ") == " + std::to_string(field.count == 3 ? bytes / 3 * 4 : bytes) + ") && (" + number_type +
         " >= " + std::to_string(OPENCLKIT_DETAIL_ENUM) + " || (" + number_type +
         " - 1) / 6 == " + std::to_string(scalar) + ')';
}

// The first field that the device's compiler contradicts, or null. Throws Error if it has no such member.
const Field* first_contradicted(const BuiltKernel& kernel, const Parameter& parameter,
                                const std::vector<Field>& fields) {
  std::vector<const Field*> asked;
  std::vector<std::string> conditions;
  for (const Field& field : fields) {
    if (is_worth_asking(field)) {
      asked.push_back(&field);
      conditions.push_back(agrees_with_struct(parameter.spelling, field));
    }
  }
  const std::vector<bool> answers = decide_on_device(kernel.program, conditions);
  const auto first = std::find(answers.begin(), answers.end(), false);
  return first != answers.end() ? asked[static_cast<std::size_t>(first - answers.begin())] : nullptr;
}

std::optional<StructLayout> confirmed_layout(const BuiltKernel& kernel, const Parameter& parameter) try {
  std::optional<StructLayout> layout = read_layout(kernel, parameter);
  if (!layout) {
    return std::nullopt;
  }
  std::vector<Field> fields;
  for (const StructMember& member : layout->members) {
    fields.push_back(member.field);
  }
  return first_contradicted(kernel, parameter, fields) == nullptr ? layout : std::nullopt;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

std::string type_text(const Field& field) {
  const std::string type = field.type ? numpy_name(*field.type) : "bytes";
  return field.count == 1 ? type : type + '[' + std::to_string(field.count) + ']';
}

std::string field_text(const Field& field) {
  return (field.name.empty() ? "" : field.name + " is ") + type_text(field) + " at byte " +
         std::to_string(field.offset);
}

std::string members_text(const StructMembers& members) {
  constexpr std::size_t most_shown = 24;
  std::vector<std::string> texts;
  for (std::size_t index = 0; index < members.size() && index <= most_shown; ++index) {
    texts.push_back(index < most_shown ? field_text(members[index].field) : "...");
  }
  return support::join(texts, ", ");
}

bool can_stand_for(const Field& field, const StructMember& member, std::size_t byte) {
  if (!field.type) {
    return true;
  }
  const Scalar& wanted = *member.field.type;
  const bool any_sign = member.is_enum && !field.type->is_float() && field.type->size == wanted.size;
  return (any_sign || *field.type == wanted) && (byte - field.offset) % wanted.size == 0;
}

// No text if every number of the member is one of the same type in the record. The record may name its fields
// as it likes, and may have more in the struct's padding.
std::string member_problem(const StructMember& member, const std::vector<Field>& fields) {
  for (std::size_t byte = member.field.offset; member.field.type && byte < member.field.end();) {
    const auto field = std::partition_point(fields.begin(), fields.end(),
                                            [byte](const Field& other) { return other.end() <= byte; });
    if (field == fields.end() || field->offset > byte) {
      return "the file has no field at byte " + std::to_string(byte) + ", and in the struct " +
             field_text(member.field);
    }
    if (!can_stand_for(*field, member, byte)) {
      return (field->name.empty() ? "the file holds only " + numpy_name(*field->type)
                                  : "in the file " + field_text(*field)) +
             ", and in the struct " + field_text(member.field);
    }
    byte = field->end();
  }
  return {};
}

std::string layout_problem(const StructMembers& members, const std::vector<Field>& fields) {
  std::map<std::string, const Field*> by_name;
  for (const Field& field : fields) {
    by_name.emplace(field.name, &field);
  }
  for (const StructMember& member : members) {
    const auto namesake = by_name.find(member.field.name);
    if (!member.field.name.empty() && namesake != by_name.end() &&
        namesake->second->offset != member.field.offset) {
      return "in the file " + field_text(*namesake->second) + ", and in the struct " +
             field_text(member.field);
    }
    if (std::string problem = member_problem(member, fields); !problem.empty()) {
      return problem;
    }
  }
  return {};
}

bool is_member_path(const Field& field) {
  return !field.name.empty() && std::all_of(field.name.begin(), field.name.end(), [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '[' || c == ']';
  });
}

// Returns whether the struct has members of these names at all.
bool compare_by_names(const BuiltKernel& kernel, const Parameter& parameter,
                      const std::vector<Field>& fields) try {
  if (!std::all_of(fields.begin(), fields.end(), is_member_path)) {
    return false;
  }
  if (const Field* field = first_contradicted(kernel, parameter, fields)) {
    throw UsageError{"in the file " + field_text(*field) + ", which is not so in " + parameter.type_name +
                     " on this device"};
  }
  return true;
} catch (const Error&) {
  return false;
}

}  // namespace

void require_struct_fields(const BuiltKernel& kernel, const Parameter& parameter, const Array& data) {
  if (data.fields.empty() && data.type == uchar_scalar) {
    return;
  }
  std::vector<Field> fields = data.fields;
  if (fields.empty()) {
    fields.push_back({"", 0, data.type, parameter.element.size / data.type.size});
  }
  if (const auto layout = confirmed_layout(kernel, parameter)) {
    if (const std::string problem = layout_problem(layout->members, fields); !problem.empty()) {
      throw UsageError{problem + ".\nSave records that are laid out as " + parameter.type_name + ": " +
                       members_text(layout->members)};
    }
  } else if (!compare_by_names(kernel, parameter, fields)) {
    throw UsageError{"the members of " + parameter.type_name +
                     " cannot be read, so the file cannot be checked against them. Save records whose fields "
                     "have the members' names, or unchecked bytes with .view(numpy.uint8)"};
  }
}

std::string describe_struct(const BuiltKernel& kernel, const Parameter& parameter) {
  const auto layout = confirmed_layout(kernel, parameter);
  return layout ? members_text(layout->members) : "";
}

std::string struct_descr(const BuiltKernel& kernel, const Parameter& parameter) {
  const auto layout = confirmed_layout(kernel, parameter);
  return layout ? layout->descr : "";
}

}  // namespace openclkit::cli
