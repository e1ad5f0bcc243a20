#include "cli/run/signature.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "cli/exit_status.hpp"
#include "generator/text.hpp"

namespace openclkit::cli {
namespace {

using Kind = Parameter::Kind;

struct BuiltInType {
  std::string name;
  ElementType element;
};

const std::vector<BuiltInType>& built_in_types() {
  static const std::vector<BuiltInType> types = [] {
    std::vector<BuiltInType> list;
    for (const Scalar& scalar : all_scalars) {
      for (const std::size_t lanes : std::array<std::size_t, 6>{1, 2, 3, 4, 8, 16}) {
        const std::string name = std::string{scalar.name} + (lanes > 1 ? std::to_string(lanes) : "");
        list.push_back({name, {scalar, lanes, scalar.size * (lanes == 3 ? 4 : lanes)}});
      }
    }
    return list;
  }();
  return types;
}

void describe_pointer(Parameter& parameter, const cl::Kernel& kernel, cl_uint index) {
  const auto space = kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(index);
  const bool is_const =
      (kernel.getArgInfo<CL_KERNEL_ARG_TYPE_QUALIFIER>(index) & CL_KERNEL_ARG_TYPE_CONST) != 0;
  std::string qualifiers = "constant ";
  if (space != CL_KERNEL_ARG_ADDRESS_CONSTANT) {
    qualifiers = space == CL_KERNEL_ARG_ADDRESS_LOCAL ? "local " : "global ";
    qualifiers += is_const ? "const " : "";
  }
  parameter.declaration.insert(0, qualifiers);
  parameter.type_name.erase(parameter.type_name.find_last_not_of("* ") + 1);
  parameter.kind = space == CL_KERNEL_ARG_ADDRESS_LOCAL ? Kind::local : Kind::buffer;
  parameter.writable = space == CL_KERNEL_ARG_ADDRESS_GLOBAL && !is_const;
}

void describe_image(Parameter& parameter, const cl::Kernel& kernel, cl_uint index) {
  const auto access = kernel.getArgInfo<CL_KERNEL_ARG_ACCESS_QUALIFIER>(index);
  parameter.kind = Kind::image;
  parameter.writable = access != CL_KERNEL_ARG_ACCESS_READ_ONLY;
  const char* writing = access == CL_KERNEL_ARG_ACCESS_READ_WRITE ? "read_write " : "write_only ";
  parameter.declaration.insert(0, parameter.writable ? writing : "read_only ");
}

Parameter read_parameter(const cl::Kernel& kernel, cl_uint index) {
  Parameter parameter;
  cl_int status = CL_SUCCESS;
  parameter.name = name_in_source(kernel.getArgInfo<CL_KERNEL_ARG_NAME>(index, &status));
  check(status, "clGetKernelArgInfo");
  parameter.type_name = kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index);
  parameter.declaration = parameter.type_name + ' ' + parameter.name;
  if (parameter.type_name.find('*') != std::string::npos) {
    describe_pointer(parameter, kernel, index);
  } else if (generator::starts_with(parameter.type_name, "image") &&
             kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(index) != CL_KERNEL_ARG_ADDRESS_PRIVATE) {
    describe_image(parameter, kernel, index);
  } else if (parameter.type_name == "sampler_t") {
    parameter.kind = Kind::sampler;
  }
  return parameter;
}

// For each type, a kernel writes its size and 1 plus its place in built_in_types(), or 0 if it is none of
// them.
std::string probe_kernel(const std::vector<Parameter*>& parameters) {
  std::ostringstream text;
  text << "\n#line 1 \"<type probe>\"\n"
          "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n"
          "#ifdef cl_khr_fp64\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#endif\n"
          "kernel void openclkit_probe(global uint* openclkit_answers) {\n";
  for (const Parameter* parameter : parameters) {
    text << "*openclkit_answers++ = sizeof(" << parameter->type_name << ");\n*openclkit_answers++ =\n";
    std::size_t place = 0;
    for (const BuiltInType& type : built_in_types()) {
      const bool is_half_vector = generator::starts_with(type.name, "half") && type.element.lanes > 1;
      const bool is_double = type.element.scalar == double_scalar;
      const char* condition =
          is_half_vector ? "defined cl_khr_fp16" : (is_double ? "defined cl_khr_fp64" : "1");
      text << "#if " << condition << "\n__builtin_types_compatible_p(" << parameter->type_name << ", "
           << type.name << ") ? " << ++place << " :\n#endif\n";
    }
    text << "0;\n";
  }
  text << "}\n";
  return text.str();
}

// Drivers report a typedef's name, not what it stands for, so the device's own compiler is asked.
void probe_types(const Context& context, KernelSource source, const std::vector<Parameter*>& parameters) {
  source.text += probe_kernel(parameters);
  source.options += " -w";
  const Program program = build_with_argument_info(context, source);
  Buffer<cl_uint> buffer{context, 2 * parameters.size()};
  launch(program, "openclkit_probe", {1}, buffer);
  const std::vector<cl_uint> answers = buffer.read();
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const cl_uint place = answers[2 * index + 1];
    parameters[index]->element = place != 0 ? built_in_types().at(place - 1).element
                                            : ElementType{std::nullopt, 1, answers[2 * index]};
  }
}

void resolve_types(const Context& context, const KernelSource& source, std::vector<Parameter>& parameters) {
  std::vector<Parameter*> unknown;
  const auto& types = built_in_types();
  for (Parameter& parameter : parameters) {
    const auto known = std::find_if(types.begin(), types.end(), [&](const BuiltInType& type) {
      return type.name == parameter.type_name;
    });
    if (known != types.end()) {
      parameter.element = known->element;
    } else if (parameter.kind != Kind::image && parameter.kind != Kind::sampler &&
               parameter.type_name != "void") {
      unknown.push_back(&parameter);
    }
  }
  if (!unknown.empty()) {
    probe_types(context, source, unknown);
  }
}

}  // namespace

Program build_with_argument_info(const Context& context, const KernelSource& source) {
  return Program{context, Source{source.name.c_str(), source.text.c_str(), source.options.c_str()},
                 "-cl-kernel-arg-info"};
}

cl::Kernel find_kernel(const KernelSource& source, const Program& program, const std::string& wanted) {
  const auto kernels = kernel_names(native(program).getInfo<CL_PROGRAM_KERNEL_NAMES>());
  std::vector<std::string> names;
  for (const auto& [name, name_in_driver] : kernels) {
    if (name == wanted || (wanted.empty() && kernels.size() == 1)) {
      return program.kernel(name_in_driver);
    }
    names.push_back(name);
  }
  const std::string problem =
      wanted.empty() ? "name a kernel of " + source.name : source.name + " has no kernel '" + wanted + "'";
  throw UsageError{
      problem + (names.empty() ? ". It has none" : ". Its kernels: " + generator::join(names, ", ")) + '.'};
}

Signature read_signature(const Context& context, const KernelSource& source, const cl::Kernel& kernel) {
  Signature signature{name_in_source(kernel.getInfo<CL_KERNEL_FUNCTION_NAME>()), {}};
  const cl_uint count = kernel.getInfo<CL_KERNEL_NUM_ARGS>();
  for (cl_uint index = 0; index < count; ++index) {
    signature.parameters.push_back(read_parameter(kernel, index));
  }
  resolve_types(context, source, signature.parameters);
  return signature;
}

}  // namespace openclkit::cli
