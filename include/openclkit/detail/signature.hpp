#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "openclkit/detail/info.hpp"

// What a generated header took a program's signatures to be, and what they are on a device.
namespace openclkit::detail {

// A typedef, struct or enum. Drivers tell only its name, so their compiler is made to check the rest.
struct NamedType {
  const char* name;
  const char* meaning;  // what a typedef stands for
  const char* check;    // OpenCL C that compiles only if the type is as the host has it
};

struct ProgramSignature {
  std::size_t launcher_count = 0;
  const char* before_checks = "";
  const NamedType* types = nullptr;
  std::size_t type_count = 0;
};

struct KernelSignature {
  std::size_t index;  // among the launchers
  const char* name;
  const char* parameters;                    // "float a, global const float* x"
  std::initializer_list<std::size_t> types;  // the named ones that those use, at any depth
};

enum class Passing { unknown, value, buffer, local };

struct Parameter {
  Passing passing = Passing::unknown;
  std::string type;  // with no qualifiers and no star
  std::string name;
  std::string text;
};

inline bool is_listed(std::string_view list, std::string_view word) {
  return list.find(' ' + std::string{word} + ' ') != std::string_view::npos;
}

// PoCL puts "_cl_" before each name that a built-in function has too.
inline std::string as_written(std::string name) {
  for (std::size_t at = 0; (at = name.find("_cl_", at)) != std::string::npos;) {
    if (at == 0 || name[at - 1] == ' ') {
      name.erase(at, 4);
    } else {
      ++at;
    }
  }
  return name;
}

// Drivers spell one type in several ways.
inline std::string bare_type(std::string_view text) {
  constexpr std::string_view noise =
      " global constant local const volatile restrict struct union enum signed read_only write_only "
      "read_write ";
  std::string type;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" *"));
    if (word == "unsigned") {
      type += 'u';
    } else if (!is_listed(noise, word.substr(word.rfind("__", 0) == 0 ? 2 : 0))) {
      type += word;
    }
    text.remove_prefix(word.size() < text.size() ? word.size() + 1 : word.size());
  }
  return type;
}

// From "global const float* x".
inline Parameter parse_parameter(std::string_view text) {
  const std::size_t name_start = text.rfind(' ') + 1;
  Parameter parameter{Passing::value, bare_type(text.substr(0, name_start)),
                      std::string{text.substr(name_start)}, std::string{text}};
  if (text.find('*') != std::string_view::npos) {
    parameter.passing = text.rfind("local ", 0) == 0 ? Passing::local : Passing::buffer;
  }
  return parameter;
}

inline cl_uint parameter_count(cl_kernel kernel) {
  return info<cl_uint>("clGetKernelInfo", clGetKernelInfo, kernel, cl_kernel_info{CL_KERNEL_NUM_ARGS});
}

inline Parameter device_parameter(cl_kernel kernel, cl_uint index) {
  cl_kernel_arg_address_qualifier space = 0;
  if (clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space, &space, nullptr) !=
      CL_SUCCESS) {
    return {};
  }
  const auto text = [=](cl_kernel_arg_info what) {
    return info_text("clGetKernelArgInfo", clGetKernelArgInfo, kernel, index, what);
  };
  std::string type = text(CL_KERNEL_ARG_TYPE_NAME);
  if (type.find('*') != std::string::npos) {
    const char* shared = space == CL_KERNEL_ARG_ADDRESS_CONSTANT ? "constant " : "global ";
    type.insert(0, space == CL_KERNEL_ARG_ADDRESS_LOCAL ? "local " : shared);
  }
  return parse_parameter(as_written(type + ' ' + text(CL_KERNEL_ARG_NAME)));
}

// Global against constant, and const, make no difference to the host.
inline bool agrees(const Parameter& expected, const Parameter& real, const ProgramSignature& program) {
  if (real.passing == Passing::unknown) {
    return true;
  }
  bool same_type = expected.type == real.type;
  for (std::size_t i = 0; i < program.type_count && !same_type; ++i) {
    same_type =
        bare_type(program.types[i].name) == expected.type && bare_type(program.types[i].meaning) == real.type;
  }
  return same_type && expected.passing == real.passing;
}

// Says how the device's parameters differ from the expected ones. No text if they do not.
inline std::string signature_fault(std::string_view expected, const std::vector<Parameter>& real,
                                   const ProgramSignature& program) {
  std::size_t count = 0;
  for (; !expected.empty(); ++count) {
    const std::size_t comma = expected.find(", ");
    const Parameter parameter = parse_parameter(expected.substr(0, comma));
    if (count < real.size() && !agrees(parameter, real[count], program)) {
      return "parameter " + std::to_string(count + 1) + " is `" + real[count].text + "`, not `" +
             parameter.text + '`';
    }
    expected.remove_prefix(comma == std::string_view::npos ? expected.size() : comma + 2);
  }
  if (count != real.size()) {
    return "it has " + std::to_string(real.size()) + " parameters, not " + std::to_string(count);
  }
  return {};
}

}  // namespace openclkit::detail
