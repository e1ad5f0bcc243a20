#include "cli/run/built_kernel.hpp"

#include <algorithm>

#include "cli/run/device_constants.hpp"
#include "cli/shared/exit_status.hpp"
#include "cli/shared/program_kernels.hpp"
#include "generator/lexer.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

std::string choose_kernel(const KernelSource& source, const Program& program, const std::string& wanted) {
  const std::vector<std::string> names = kernel_names(program);
  if (wanted.empty() ? names.size() == 1 : std::count(names.begin(), names.end(), wanted) != 0) {
    return wanted.empty() ? names.front() : wanted;
  }
  const std::string problem =
      wanted.empty() ? "name a kernel of " + source.name : source.name + " has no kernel '" + wanted + "'";
  const char* hint = generator::mentions(source.text, wanted)
                         ? " If it lies in an #if branch that is off, give the macro with -D."
                         : "";
  throw UsageError{problem +
                   (names.empty() ? ". It has none" : ". Its kernels: " + support::join(names, ", ")) + '.' +
                   hint};
}

const char* chars(const openclkit_detail_text& text) {
  return text.data != nullptr ? text.data : "";
}

bool is_builtin(int type) {
  return type > 0 && type < OPENCLKIT_DETAIL_ENUM;
}

std::optional<Parameter::Kind> kind_of(const openclkit_detail_device_parameter& real) {
  const std::string_view type_name = chars(real.type_name);
  switch (real.kinds) {
    case OPENCLKIT_DETAIL_BUFFER:
      return Parameter::Kind::buffer;
    case OPENCLKIT_DETAIL_LOCAL:
      return Parameter::Kind::local;
    case OPENCLKIT_DETAIL_IMAGE:
      return Parameter::Kind::image;
    case OPENCLKIT_DETAIL_VALUE:
      return type_name == "sampler_t" ? Parameter::Kind::sampler : Parameter::Kind::value;
    default:
      return support::starts_with(type_name, "image") ? std::optional{Parameter::Kind::image} : std::nullopt;
  }
}

Parameter to_parameter(const openclkit_detail_device_parameter& real, const BuiltKernel& kernel) {
  const auto kind = kind_of(real);
  Parameter parameter{chars(real.name),
                      chars(real.type_name),
                      chars(real.spelling),
                      chars(real.declaration),
                      kind.value_or(Parameter::Kind::value),
                      real.is_written != 0,
                      {}};
  const bool is_plain = is_builtin(real.type) || real.type == OPENCLKIT_DETAIL_VOID;
  if (!kernel.source.spirv.empty() && !is_plain) {
    throw Error{
        CL_KERNEL_ARG_INFO_NOT_AVAILABLE,
        "SPIR-V can be run only with numbers, vectors and buffers of them, under their built-in names, and " +
            kernel.signature.kernel + " has " +
            (parameter.declaration.empty() ? "another type" : "'" + parameter.declaration + "'") +
            ". Launch it from a program."};
  }
  if (!kind || parameter.name.empty() || parameter.type_name.empty()) {
    throw Error{CL_KERNEL_ARG_INFO_NOT_AVAILABLE,
                "the driver does not tell the names and types of the parameters of " +
                    kernel.signature.kernel + ". Choose another device with --device."};
  }
  if (is_builtin(real.type)) {
    parameter.element = {all_scalars.at(static_cast<std::size_t>(OPENCLKIT_DETAIL_SCALAR_OF(real.type))),
                         static_cast<unsigned>(OPENCLKIT_DETAIL_LANES_OF(real.type)), real.size};
  } else if (real.size != 0) {
    parameter.element.size = real.size;
  } else if (real.type != OPENCLKIT_DETAIL_VOID && kind != Parameter::Kind::image &&
             kind != Parameter::Kind::sampler) {
    throw Error{CL_KERNEL_ARG_INFO_NOT_AVAILABLE,
                "the device's compiler cannot say what the type in '" + parameter.declaration +
                    "' stands for. Write an image's or a sampler's type without a typedef."};
  }
  return parameter;
}

// The number type that `type` is the same as, if any.
std::optional<Scalar> scalar_like(const BuiltKernel& kernel, const std::string& type, std::size_t size) {
  std::vector<Scalar> scalars;
  std::vector<std::string> conditions;
  for (const Scalar& scalar : all_scalars) {
    if (scalar.size == size) {
      const int number = generator::type_number(scalar.name);
      scalars.push_back(scalar);
      conditions.push_back("(openclkit_builtin(" + type + ") 0) == " + std::to_string(number));
    }
  }
  if (scalars.empty()) {
    return std::nullopt;
  }
  const std::vector<bool> answers = decide_on_device(kernel.program, conditions);
  const auto found =
      static_cast<std::size_t>(std::find(answers.begin(), answers.end(), true) - answers.begin());
  return found < scalars.size() ? std::optional{scalars[found]} : std::nullopt;
}

// An enum and an atomic type each hold a number.
std::optional<Scalar> number_inside(const BuiltKernel& kernel,
                                    const openclkit_detail_device_parameter& real) {
  const std::string type = chars(real.spelling);
  if (real.type == OPENCLKIT_DETAIL_ENUM) {
    return scalar_like(kernel, type, real.size);
  }
  if (real.type != OPENCLKIT_DETAIL_OTHER_TYPE || kernel.source.text.find("atomic_") == std::string::npos) {
    return std::nullopt;
  }
  const std::string load =
      "atomic_load_explicit((global " + type + "*)0, memory_order_relaxed, memory_scope_work_group)";
  try {
    return scalar_like(kernel, "__typeof__(" + load + ')', real.size);
  } catch (const Error&) {
    return std::nullopt;  // It is not atomic, and stays bytes.
  }
}

}  // namespace

Context open_context(const std::string& device) {
  const auto profiling = cl::QueueProperties::Profiling;
  return device.empty() ? Context{profiling} : Context{device, profiling};
}

BuiltKernel build_kernel(const KernelRecipe& recipe, const Context& context, const std::string& name) {
  const KernelSource source = read_kernel_source(recipe, PreferredForm::text);
  const Program program = build_program(context, source);
  BuiltKernel kernel{recipe, source, context, program, {choose_kernel(source, program, name), {}}, {}};
  openclkit_detail_device_kernel* described = nullptr;
  detail::call(detail::runtime().describe_kernel, openclkit_detail_state(program).core(),
               kernel.signature.kernel.c_str(), &described);
  const openclkit_detail_device_kernel& real = *described;
  std::copy_n(real.required_group, kernel.required_group.size(), kernel.required_group.begin());
  for (cl_uint index = 0; index < real.parameter_count; ++index) {
    const openclkit_detail_device_parameter& real_parameter = real.parameters[index];
    Parameter parameter = to_parameter(real_parameter, kernel);
    if (!parameter.element.scalar) {
      parameter.element.scalar = number_inside(kernel, real_parameter);
    }
    kernel.signature.parameters.push_back(std::move(parameter));
  }
  return kernel;
}

}  // namespace openclkit::cli
