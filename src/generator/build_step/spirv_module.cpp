#include "generator/build_step/spirv_module.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "generator/model/types.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace spirv {
namespace {

using Word = std::uint32_t;

constexpr std::size_t header_words = 5;
constexpr Word magic = 0x07230203;
constexpr Word capability_kernel = 6;

// The numbers are those of the specification's section "Binary Form".
enum Operation : Word {
  op_entry_point = 15,
  op_capability = 17,
  op_type_int = 21,
  op_type_float = 22,
  op_type_vector = 23,
  op_type_image = 25,
  op_type_sampler = 26,
  op_type_struct = 30,
  op_type_pointer = 32,
  op_function = 54,
  op_function_parameter = 55,
  op_function_end = 56
};
enum StorageClass : Word { uniform_constant = 0, workgroup = 4, cross_workgroup = 5, function_storage = 7 };

struct Instruction {
  Word operation = 0;
  std::vector<Word> operands;

  Word operand(std::size_t index) const { return index < operands.size() ? operands[index] : 0; }

  std::string text_from(std::size_t index) const {
    std::string text;
    for (std::size_t byte = index * sizeof(Word);; ++byte) {
      const auto c = static_cast<char>(operand(byte / sizeof(Word)) >> byte % sizeof(Word) * 8);
      if (c == '\0') {
        return text;
      }
      text += c;
    }
  }
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : bytes_{bytes}, words_{bytes.size() / sizeof(Word)} {}

  bool has_header() const { return words_ >= header_words && word(0) == magic; }
  bool is_at_end() const { return place_ * sizeof(Word) == bytes_.size(); }

  // False at the end, and at an instruction that is not whole.
  bool read(Instruction& instruction) {
    const std::size_t length = place_ < words_ ? word(place_) >> 16 : 0;
    if (length == 0 || length > words_ - place_) {
      return false;
    }
    instruction.operation = word(place_) & 0xFFFF;
    instruction.operands.clear();
    for (std::size_t i = 1; i < length; ++i) {
      instruction.operands.push_back(word(place_ + i));
    }
    place_ += length;
    return true;
  }

 private:
  Word word(std::size_t index) const {
    const bool is_big_endian = bytes_.front() == 0x07;
    Word value = 0;
    for (std::size_t i = 0; i < sizeof(Word); ++i) {
      const std::size_t byte = index * sizeof(Word) + (is_big_endian ? i : sizeof(Word) - 1 - i);
      value = value << 8 | static_cast<unsigned char>(bytes_[byte]);
    }
    return value;
  }

  std::string_view bytes_;
  std::size_t words_;
  std::size_t place_ = header_words;
};

// Each type as a parameter. Its spelling is empty if OpenCL C has none.
class ParameterTypes {
 public:
  void read(const Instruction& instruction) {
    if (DescribedParameter type = describe(instruction); !type.spelling.empty()) {
      types_[instruction.operand(0)] = std::move(type);
    }
  }

  DescribedParameter find(Word id) const {
    const auto found = types_.find(id);
    return found != types_.end() ? found->second : DescribedParameter{};
  }

 private:
  static constexpr const char* struct_name = "struct unnamed";

  static DescribedParameter named(const std::string& name,
                                  openclkit_detail_passing passing = OPENCLKIT_DETAIL_BY_VALUE) {
    return {{}, passing, false, name, name, type_number(name), 0};
  }

  DescribedParameter describe(const Instruction& type) const {
    switch (type.operation) {
      case op_type_int:
        return by_width(type.operand(1), {{8, "char"}, {16, "short"}, {32, "int"}, {64, "long"}});
      case op_type_float:
        return by_width(type.operand(1), {{16, "half"}, {32, "float"}, {64, "double"}});
      case op_type_vector: {
        const std::string name = find(type.operand(1)).spelling + std::to_string(type.operand(2));
        return named(type_number(name) != 0 ? name : "");
      }
      case op_type_image:
        return named("image", OPENCLKIT_DETAIL_IMAGE_HANDLE);
      case op_type_sampler:
        return named("sampler_t", OPENCLKIT_DETAIL_SAMPLER_HANDLE);
      case op_type_struct:
        return named(struct_name);
      case op_type_pointer:
        return pointer_to(type.operand(1), find(type.operand(2)));
      default:
        return {};
    }
  }

  static DescribedParameter by_width(Word width, const std::map<Word, const char*>& names) {
    return named(names.count(width) != 0 ? names.at(width) : "");
  }

  static DescribedParameter pointer_to(Word storage, const DescribedParameter& target) {
    // A void* has become a char*.
    const bool is_known =
        target.passing == OPENCLKIT_DETAIL_BY_VALUE && target.type != 0 && target.spelling != "char";
    const std::string element = is_known ? target.spelling : "void";
    switch (storage) {
      case uniform_constant:
        return named(element, OPENCLKIT_DETAIL_CONSTANT_POINTER);
      case workgroup:
        return named(element, OPENCLKIT_DETAIL_LOCAL_POINTER);
      case cross_workgroup:
        return named(element, OPENCLKIT_DETAIL_GLOBAL_POINTER);
      case function_storage:  // which is how a struct is passed by value
        return named(target.spelling == struct_name ? struct_name : "");
      default:
        return {};
    }
  }

  std::map<Word, DescribedParameter> types_;
};

}  // namespace
}  // namespace spirv

std::string spirv_problem(std::string_view bytes) {
  spirv::Reader reader{bytes};
  if (!reader.has_header()) {
    return "this is not binary SPIR-V. Make it with llvm-spirv, or embed its source instead.";
  }
  bool has_kernels = false;
  bool functions_end = false;
  for (spirv::Instruction next; reader.read(next);) {
    has_kernels |= next.operation == spirv::op_capability && next.operand(0) == spirv::capability_kernel;
    functions_end =
        next.operation == spirv::op_function_end || (functions_end && next.operation != spirv::op_function);
  }
  if (!reader.is_at_end() || !functions_end) {
    return "this SPIR-V is cut short or damaged, or has no function. Make it again.";
  }
  return has_kernels ? "" : "this SPIR-V is a graphics shader. OpenCL takes SPIR-V that was made for spir64.";
}

std::vector<DescribedKernel> spirv_kernels(std::string_view bytes) {
  spirv::ParameterTypes types;
  std::map<std::string, spirv::Word> entry_points;
  std::map<spirv::Word, std::vector<DescribedParameter>> parameter_types;  // of each function
  spirv::Word function = 0;
  spirv::Reader reader{bytes};
  for (spirv::Instruction next; reader.read(next);) {
    if (next.operation == spirv::op_entry_point) {
      entry_points[next.text_from(2)] = next.operand(1);
    } else if (next.operation == spirv::op_function) {
      function = next.operand(1);
    } else if (next.operation == spirv::op_function_parameter) {
      parameter_types[function].push_back(types.find(next.operand(0)));
    } else {
      types.read(next);
    }
  }
  std::vector<DescribedKernel> kernels;
  for (const auto& [name, id] : entry_points) {
    DescribedKernel kernel{name, parameter_types[id], true};
    bool is_known = true;
    for (std::size_t i = 0; i < kernel.parameters.size(); ++i) {
      kernel.parameters[i].name = "argument" + std::to_string(i + 1);
      is_known = is_known && !kernel.parameters[i].spelling.empty();
    }
    if (is_known) {
      kernels.push_back(std::move(kernel));
    }
  }
  return kernels;
}

}  // namespace openclkit::generator
