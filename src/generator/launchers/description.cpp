#include "generator/launchers/description.hpp"

#include <algorithm>
#include <cstdint>

#include "generator/signatures/signatures.hpp"

namespace openclkit::generator {
namespace {

struct NumberedType {
  std::string name;
  std::string expression;
};

// The one with the number 1 comes first.
const std::vector<NumberedType>& numbered_types() {
  static const std::vector<NumberedType> types = [] {
    std::vector<NumberedType> list;
    const auto add = [&list](const std::string& name, const std::string& enumerator) {
      for (const int lanes : {1, 2, 3, 4, 8, 16}) {
        list.push_back({name + (lanes != 1 ? std::to_string(lanes) : ""),
                        "OPENCLKIT_DETAIL_TYPE(" + enumerator + ", " + std::to_string(lanes) + ')'});
      }
    };
#define OPENCLKIT_ADD_SCALAR(name, NAME, bytes, kind) add(#name, #NAME);
    OPENCLKIT_DETAIL_SCALARS(OPENCLKIT_ADD_SCALAR)
#undef OPENCLKIT_ADD_SCALAR
    return list;
  }();
  return types;
}

openclkit_detail_passing passing_of(const Parameter& parameter) {
  const Type& type = resolved(*parameter.type);
  switch (parameter.space) {
    case AddressSpace::global:
      return OPENCLKIT_DETAIL_GLOBAL_POINTER;
    case AddressSpace::constant:
      return OPENCLKIT_DETAIL_CONSTANT_POINTER;
    case AddressSpace::local:
      return OPENCLKIT_DETAIL_LOCAL_POINTER;
    default:
      if (type.kind != TypeKind::handle) {
        return OPENCLKIT_DETAIL_BY_VALUE;
      }
      return type.name == "sampler_t" ? OPENCLKIT_DETAIL_SAMPLER_HANDLE : OPENCLKIT_DETAIL_IMAGE_HANDLE;
  }
}

int number_of(const Type& type) {
  if (type.kind != TypeKind::enumeration) {
    return type.kind == TypeKind::scalar ? type_number(type.name) : 0;
  }
  const bool is_unsigned = std::any_of(type.enumerators.begin(), type.enumerators.end(),
                                       [](const Enumerator& item) { return item.value > INT32_MAX; });
  return is_unsigned ? OPENCLKIT_DETAIL_TYPE(UINT, 1) : OPENCLKIT_DETAIL_TYPE(INT, 1);
}

std::string meaning_of(const Type& type) {
  const Type& real = resolved(type);
  if (real.kind != TypeKind::array) {
    return real.name.empty() ? type.name : real.name;
  }
  std::string element = meaning_of(*real.target);
  return element.insert(std::min(element.find('['), element.size()), '[' + std::to_string(real.count) + ']');
}

}  // namespace

DescribedKernel describe(const Kernel& kernel) {
  DescribedKernel described{kernel.name, {}};
  for (const Parameter& parameter : named_parameters(kernel)) {
    const Type& type = resolved(*parameter.type);
    const std::string meaning = meaning_of(*parameter.type);
    described.parameters.push_back({parameter.name, passing_of(parameter), parameter.points_to_const,
                                    spelling_of(*parameter.type), meaning.substr(meaning.find(' ') + 1),
                                    type_number(meaning),
                                    parameter.space == AddressSpace::none ? number_of(type) : 0, type.size});
  }
  return described;
}

int type_number(std::string_view name) {
  const std::vector<NumberedType>& types = numbered_types();
  name = name == "signed char" ? "char" : name;
  const auto found = std::find_if(types.begin(), types.end(),
                                  [name](const NumberedType& type) { return type.name == name; });
  if (found != types.end()) {
    return static_cast<int>(found - types.begin()) + 1;
  }
  return name == "void" ? int{OPENCLKIT_DETAIL_VOID} : 0;
}

std::string type_expression(int number) {
  if (number == 0 || number == OPENCLKIT_DETAIL_VOID) {
    return number == 0 ? "0" : "OPENCLKIT_DETAIL_VOID";
  }
  return numbered_types().at(static_cast<std::size_t>(number - 1)).expression;
}

}  // namespace openclkit::generator
