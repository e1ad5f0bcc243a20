#include "generator/launchers/device_checks.hpp"

#include <map>
#include <utility>

#include "generator/launchers/variants.hpp"
#include "generator/lexer.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// C99 promises strings of 4095 characters.
constexpr std::size_t max_check_length = 3800;

bool is_builtin(const Type& type) {
  return !type.host_name.empty();
}

std::string has_type(const std::string& object, const std::string& type) {
  return "__builtin_types_compatible_p(__typeof__(" + object + "), " + type + ')';
}

bool has_padding(const Type& record) {
  std::size_t used = 0;
  for (const Member& member : record.members) {
    used += resolved(*member.type).size;
  }
  return !record.is_union && used < record.size;
}

// A member that is added inside padding moves no other. But one initializer more than the host's struct has
// members reaches a second element only if the device's has no more either. The comma drops the address
// space.
std::string has_no_other_members(const std::string& object, const Type& record) {
  std::string values;
  for (const Member& member : record.members) {
    const TypeKind kind = resolved(*member.type).kind;
    values += kind == TypeKind::array || kind == TypeKind::record ? "{}, " : "0, ";
  }
  return "sizeof((__typeof__(((void)0, " + object + "))[]){[0]." + record.members.front().name + " = " +
         values + "0}) == 2 * sizeof(" + object + ')';
}

// What holds if one named type is as the host has it. C++ for OpenCL lacks C's means to compare types and to
// count members, so there sizes and offsets must do.
class Conditions {
 public:
  Conditions(const Type& type, bool is_cpp) : is_cpp_{is_cpp} {
    const Type& real = resolved(type);
    const std::string object = "(*(" + type.name + "*)0)";
    if (real.name == type.name) {
      describe(real, object);
    } else if (real.kind != TypeKind::nothing && real.kind != TypeKind::handle) {
      require(real, object);
    }
  }

  std::vector<std::string> list;
  std::vector<const Type*> uses;

 private:
  void add_for_c(std::string condition) {
    if (!is_cpp_) {
      list.push_back(std::move(condition));
    }
  }

  void require(const Type& type, const std::string& object) {
    const Type& real = resolved(type);
    if (is_cpp_) {
      list.push_back("sizeof(" + object + ") == " + std::to_string(real.size));
    }
    if (!real.name.empty()) {
      add_for_c(has_type(object, real.name));
      uses.push_back(&real);
    } else if (const auto [first, is_new] = described_.emplace(&real, object); is_new) {
      describe(real, object);
    } else {
      add_for_c(has_type(object, "__typeof__(" + first->second + ')'));
    }
  }

  void describe(const Type& type, const std::string& object) {
    if (type.kind == TypeKind::array) {
      add_for_c(has_type(object, "__typeof__(" + object + "[0])[" + std::to_string(type.count) + ']'));
      require(*type.target, object + "[0]");
    } else if (type.kind == TypeKind::enumeration) {
      add_for_c('(' + has_type(object, "int") + " || " + has_type(object, "unsigned") + ')');
      for (const Enumerator& enumerator : type.enumerators) {
        list.push_back(enumerator.name + " == " + std::to_string(enumerator.value));
      }
    } else {
      describe_record(type, object);
    }
  }

  void describe_record(const Type& record, const std::string& object) {
    list.push_back("sizeof(" + object + ") == " + std::to_string(record.size));
    for (const Member& member : record.members) {
      list.push_back("__builtin_offsetof(__typeof__(" + object + "), " + member.name +
                     ") == " + std::to_string(member.offset));
      require(*member.type, object + '.' + member.name);
    }
    if (has_padding(record)) {
      add_for_c(has_no_other_members(object, record));
    }
  }

  bool is_cpp_;
  std::map<const Type*, std::string> described_;  // each type with no name, and the first object that has it
};

class CheckList {
 public:
  explicit CheckList(bool is_cpp) : is_cpp_{is_cpp} {}

  // Returns the places of the type's own checks, and of those of the types that it holds.
  std::set<std::size_t> add(const Type& type) {
    if (is_builtin(type)) {
      return {};
    }
    if (const auto known = places_.find(type.name); known != places_.end()) {
      return known->second;
    }
    const Conditions conditions{type, is_cpp_};
    const std::string& meaning = resolved(type).name;
    DeviceCheck blank{type.name, meaning.empty() ? type.name : meaning, {}, {}, resolved(type).layout};
    for (const Type* used : conditions.uses) {
      blank.uses.merge(add(*used));
    }
    std::set<std::size_t> places = blank.uses;
    auto next = conditions.list.begin();
    do {
      places.insert(checks.size());
      DeviceCheck& check = checks.emplace_back(blank);
      for (std::size_t length = 0; next != conditions.list.end(); ++next) {
        length += next->size() + 4;
        if (length > max_check_length && !check.conditions.empty()) {
          break;
        }
        check.conditions.push_back(*next);
      }
    } while (next != conditions.list.end());
    return places_[type.name] = places;
  }

  std::vector<DeviceCheck> checks;

 private:
  bool is_cpp_;
  std::map<std::string, std::set<std::size_t>> places_;
};

// Under __builtin_constant_p, floating-point arithmetic counts as an integer constant.
DeviceCheck constant_check(const NamedConstant& constant) {
  const std::string is_equal = '(' + constant.name + ") == " + to_literal(constant.value, "L");
  return {constant.name, {}, {"(__builtin_constant_p(0) ? " + is_equal + " : 0)"}, {}};
}

}  // namespace

std::vector<DeviceCheck> device_checks(const Signatures& signatures) {
  CheckList list{signatures.is_cpp};
  for (const Kernel& kernel : signatures.kernels) {
    for (const Parameter& parameter : kernel.parameters) {
      list.add(named_part(*parameter.type));
    }
  }
  for (const NamedConstant& constant : signatures.constants) {
    list.checks.push_back(constant_check(constant));
  }
  return std::move(list.checks);
}

// Other names stay as they are, since a driver may rename them: PoCL makes `length` a macro.
std::string before_checks(const Signatures& signatures, const std::vector<DeviceCheck>& checks) {
  std::set<std::string> words;
  for (const DeviceCheck& check : checks) {
    const std::string text = check.meaning.empty() ? "" : join(check.conditions, " ");
    for (const Token& token : tokenize(text)) {
      const std::string word{token.text};
      if (builtin_type(word) != nullptr || (signatures.macros.count(word) != 0 && !starts_with(word, "__"))) {
        words.insert(word);
      }
    }
  }
  for (const NamedConstant& constant : signatures.constants) {
    words.erase(constant.name);
  }
  std::string lines;
  for (const std::string& word : words) {
    lines += "#undef " + word + '\n';
  }
  return lines;
}

std::string device_check_text(const Signatures& signatures) {
  const std::vector<DeviceCheck> checks = device_checks(signatures);
  std::string text = "\n\n#line 1 " + c_string_literal(device_check_file) +
                     "\n#pragma clang diagnostic ignored \"-Weverything\"\n" +
                     before_checks(signatures, checks);
  for (std::size_t i = 0; i < checks.size(); ++i) {
    if (!checks[i].conditions.empty()) {
      text += "typedef char openclkit_" + std::to_string(i) + "_host_has_another_" +
              to_identifier(checks[i].name) + '[' + join(checks[i].conditions, " && ") + " ? 1 : -1];\n";
    }
  }
  return text;
}

}  // namespace openclkit::generator
