#include "generator/launchers/device_checks.hpp"

#include <algorithm>
#include <utility>

#include "generator/lexer.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// Keeps each check well within the 64 KB that MSVC allows a string.
constexpr std::size_t conditions_per_check = 200;

bool is_builtin(const Type& type) {
  return !type.host_name.empty();
}

// The conditions that hold if `openclkit_p` points to one named type as the host has it.
class Conditions {
 public:
  explicit Conditions(const Type& type) : root_{type} {
    const Type& real = resolved(type);
    if (real.kind == TypeKind::nothing || real.kind == TypeKind::handle) {
      return;
    }
    if (real.name == type.name) {
      describe(real, "", 0);
    } else {
      require(real, "", 0);
    }
  }

  std::string pointer_type() const { return pointer_to(root_); }

  std::vector<std::string> list;
  std::vector<const Type*> uses;

 private:
  // `path` is like ".a[0].b".
  static std::string object_at(const std::string& path) { return "(*openclkit_p)" + path; }

  std::string pointer_to(const Type& type) const {
    const AddressSpace space = root_.space == AddressSpace::none ? AddressSpace::global : root_.space;
    const bool has_own_space = type.space != AddressSpace::none;
    return (has_own_space ? "" : "__" + to_text(space) + ' ') + type.name + '*';
  }

  // C refuses to subtract pointers to different types.
  void require(const Type& type, const std::string& path, std::size_t offset) {
    if (type.name.empty()) {
      describe(type, path, offset);
      return;
    }
    list.push_back("sizeof(&" + object_at(path) + " - (" + pointer_to(type) + ")0)");
    if (!is_builtin(type)) {
      uses.push_back(&type);
    }
  }

  void describe(const Type& type, const std::string& path, std::size_t offset) {
    list.push_back("sizeof(" + object_at(path) + ") == " + std::to_string(type.size));
    if (!described_.insert(&type).second) {
      return;
    }
    if (type.kind == TypeKind::array) {
      require(*type.target, path + "[0]", offset);
    }
    for (const Enumerator& enumerator : type.enumerators) {
      list.push_back(enumerator.name + " == " + std::to_string(enumerator.value));
    }
    for (const Member& member : type.members) {
      const std::string member_path = path + '.' + member.name;
      if (member_path.front() == '.') {
        list.push_back("__builtin_offsetof(" + root_.name + ", " + member_path.substr(1) +
                       ") == " + std::to_string(offset + member.offset));
      }
      require(*member.type, member_path, offset + member.offset);
    }
  }

  const Type& root_;
  std::set<const Type*> described_;
};

}  // namespace

std::set<std::size_t> DeviceChecks::add(const Kernel& kernel) {
  std::set<const Type*> seen;
  std::set<std::size_t> places;
  for (const Parameter& parameter : kernel.parameters) {
    collect(*parameter.type, seen, places);
  }
  return places;
}

void DeviceChecks::collect(const Type& type, std::set<const Type*>& seen, std::set<std::size_t>& places) {
  if (is_builtin(type) || !seen.insert(&type).second) {
    return;
  }
  const Entry& entry = entry_for(type);
  places.insert(entry.places.begin(), entry.places.end());
  for (const Type* used : entry.uses) {
    collect(*used, seen, places);
  }
}

const DeviceChecks::Entry& DeviceChecks::entry_for(const Type& type) {
  const auto [place, is_new] = entries_.try_emplace(&type);
  Entry& entry = place->second;
  if (!is_new) {
    return entry;
  }
  const Conditions conditions{type};
  entry.uses = conditions.uses;
  std::size_t next = 0;
  do {
    Check check{type.name, resolved(type).name, {}};
    const std::size_t end = std::min(next + conditions_per_check, conditions.list.size());
    if (next < end) {
      check.lines.push_back("void openclkit_check_" + std::to_string(checks_.size()) + '(' +
                            conditions.pointer_type() + " openclkit_p) {");
      for (; next < end; ++next) {
        check.lines.push_back("  (void)sizeof(char[" + conditions.list[next] + " ? 1 : -1]);");
      }
      check.lines.emplace_back("}");
    }
    entry.places.push_back(checks_.size());
    checks_.push_back(std::move(check));
  } while (next < conditions.list.size());
  return entry;
}

// Other names stay as they are, since a driver may rename them: PoCL makes `length` a macro.
std::set<std::string> DeviceChecks::words_to_undefine(const std::set<std::string>& macros) const {
  std::set<std::string> words;
  for (const Check& check : checks_) {
    for (const std::string& line : check.lines) {
      for (const Token& token : tokenize(line)) {
        const std::string word{token.text};
        if (builtin_type(word) != nullptr || (macros.count(word) != 0 && !starts_with(word, "__"))) {
          words.insert(word);
        }
      }
    }
  }
  return words;
}

}  // namespace openclkit::generator
