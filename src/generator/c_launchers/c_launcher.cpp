#include "generator/c_launchers/c_launcher.hpp"

#include "generator/launchers/description.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

constexpr std::string_view function_template = R"c(
static inline cl_int @NAME@(
    @V@_program* @PROGRAM@, cl_command_queue @QUEUE@, openclkit_range @RANGE@@PARAMETERS@) {
@BODY@}
)c";

constexpr std::string_view launch_template =
    R"c(@ARRAY@  return openclkit_detail_c_launch(@PROGRAM@->detail, @PROGRAM@->problem, OPENCLKIT_PROBLEM_SIZE, @INDEX@, @QUEUE@, &@RANGE@,
      @ARGUMENTS@);
)c";

constexpr std::string_view choice_template =
    R"c(#define @V@_detail_choose_@KERNEL@(@ALL@, openclkit_next, ...) \
  OPENCLKIT_DETAIL_CHOOSE(openclkit_next, @V@_detail_macro_@KERNEL@, @V@_launch_@KERNEL@)
#define @V@_launch_@KERNEL@(...) OPENCLKIT_DETAIL_APPLY( \
  OPENCLKIT_DETAIL_APPLY(@V@_detail_choose_@KERNEL@, (__VA_ARGS__, OPENCLKIT_DETAIL_END, ~, ~)), (__VA_ARGS__))
)c";

struct CParameter {
  std::string name;
  std::string type;
  std::string comment;
  std::string argument;  // for the runtime
  bool is_integer = false;
  bool may_have_commas = false;  // as a compound literal
};

CParameter c_parameter(const Parameter& parameter, const DescribedParameter& described,
                       const std::string& name, CTypes& types) {
  const std::string type = types.use(named_part(*parameter.type));
  const std::string comment = " /* " + to_text(parameter) + " */";
  const std::string pass = "openclkit_detail_pass";
  if (described.passing == OPENCLKIT_DETAIL_LOCAL_POINTER) {
    return {name, "openclkit_local", comment, pass + "(OPENCLKIT_DETAIL_AS_LOCAL, NULL, " + name + ".bytes)"};
  }
  if (described.passing == OPENCLKIT_DETAIL_SAMPLER_HANDLE) {
    return {name, type, "", pass + "_sampler(" + name + ')'};
  }
  if (described.passing != OPENCLKIT_DETAIL_BY_VALUE) {
    return {name, "cl_mem", comment, pass + "_memory(" + name + ')'};
  }
  // To C, cl_half is an integer, which would take 1.5f as the bits 1.
  if (described.number == OPENCLKIT_DETAIL_TYPE(HALF, 1)) {
    return {name, "float", comment, pass + "_double((double)" + name + ')'};
  }
  if (described.number != 0 && described.number < OPENCLKIT_DETAIL_TYPE(HALF, 1)) {
    return {name, "openclkit_detail_argument", comment, name, true};
  }
  return {name,  type,
          "",    pass + "(OPENCLKIT_DETAIL_AS_BYTES, &" + name + ", sizeof " + name + ')',
          false, described.number == 0};
}

class LauncherWriter {
 public:
  LauncherWriter(const std::string& prefix, const Kernel& kernel, CTypes& types, Identifiers& identifiers)
      : prefix_{prefix}, kernel_{c_suffix(kernel.name)} {
    const std::vector<Parameter> parameters = named_parameters(kernel);
    const DescribedKernel described = describe(kernel);
    std::vector<std::string> names = names_of(parameters);
    names.insert(names.end(), {"program", "queue", "range"});
    names =
        identifiers.for_scope(names, {"cl_mem", "cl_int", "cl_uint", "cl_float", "cl_half", "cl_sampler"});
    first_three_.assign(names.end() - 3, names.end());
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      parameters_.push_back(c_parameter(parameters[i], described.parameters[i], names[i], types));
      up_to_last_integer_ = parameters_.back().is_integer ? i + 1 : up_to_last_integer_;
    }
  }

  // With an integer parameter, the name is a macro's too: see OPENCLKIT_DETAIL_INTEGER.
  std::string write(std::size_t index) const {
    const std::string name = prefix_ + "_launch_" + kernel_;
    if (up_to_last_integer_ == 0) {
      return function(name, parameters_, launch(index));
    }
    return function(inner_name(), parameters_, launch(index)) + plain_function(name) + macros(name);
  }

 private:
  std::string inner_name() const { return prefix_ + "_detail_launch_" + kernel_; }

  std::string function(const std::string& name, const std::vector<CParameter>& parameters,
                       const std::string& body) const {
    std::string declared;
    for (const CParameter& parameter : parameters) {
      declared += ",\n    " + parameter.type + ' ' + parameter.name + parameter.comment;
    }
    return fill(function_template, {{"NAME", name},
                                    {"V", prefix_},
                                    {"PROGRAM", first_three_[0]},
                                    {"QUEUE", first_three_[1]},
                                    {"RANGE", first_three_[2]},
                                    {"PARAMETERS", declared},
                                    {"BODY", body}});
  }

  std::string launch(std::size_t index) const {
    std::vector<std::string> arguments;
    for (const CParameter& parameter : parameters_) {
      arguments.push_back(parameter.argument);
    }
    const std::string array = "  const openclkit_detail_argument openclkit_detail_arguments[] = {\n      " +
                              join(arguments, ",\n      ") + "};\n";
    return fill(launch_template, {{"ARRAY", arguments.empty() ? "" : array},
                                  {"PROGRAM", first_three_[0]},
                                  {"QUEUE", first_three_[1]},
                                  {"RANGE", first_three_[2]},
                                  {"INDEX", std::to_string(index)},
                                  {"ARGUMENTS", arguments.empty() ? "NULL, 0"
                                                                  : "openclkit_detail_arguments, " +
                                                                        std::to_string(arguments.size())}});
  }

  // For a call that the macro cannot take apart. An integer comes as a double, so a fraction still shows.
  std::string plain_function(const std::string& name) const {
    std::vector<CParameter> parameters = parameters_;
    std::vector<std::string> arguments = first_three_;
    for (CParameter& parameter : parameters) {
      arguments.push_back(parameter.is_integer ? "openclkit_detail_pass_wide(" + parameter.name + ')'
                                               : parameter.name);
      parameter.type = parameter.is_integer ? "long double" : parameter.type;
    }
    return function(name, parameters, "  return " + inner_name() + '(' + join(arguments, ", ") + ");\n");
  }

  std::string macros(const std::string& name) const {
    std::vector<std::string> taken{"openclkit_program", "openclkit_queue", "openclkit_range_"};
    std::vector<std::string> passed = taken;
    bool has_commas_before_integer = false;
    for (std::size_t i = 0; i < up_to_last_integer_; ++i) {
      taken.push_back("openclkit_" + std::to_string(i + 1) + '_' + parameters_[i].name);
      passed.push_back(parameters_[i].is_integer ? "OPENCLKIT_DETAIL_INTEGER(" + taken.back() + ')'
                                                 : taken.back());
      has_commas_before_integer = has_commas_before_integer || parameters_[i].may_have_commas;
    }
    const bool has_rest = up_to_last_integer_ < parameters_.size();
    const std::string macro = '(' + join(taken, ", ") + (has_rest ? ", ...) \\\n  " : ") \\\n  ") +
                              inner_name() + '(' + join(passed, ", ") +
                              (has_rest ? ", __VA_ARGS__)\n" : ")\n");
    if (!has_commas_before_integer) {
      return "#define " + name + macro;
    }
    for (std::size_t i = up_to_last_integer_; i < parameters_.size(); ++i) {
      taken.push_back("openclkit_" + std::to_string(i + 1));
    }
    return "#define " + prefix_ + "_detail_macro_" + kernel_ + macro +
           fill(choice_template, {{"V", prefix_}, {"KERNEL", kernel_}, {"ALL", join(taken, ", ")}});
  }

  std::string prefix_;
  std::string kernel_;
  std::vector<std::string> first_three_;  // the names of the program, the queue and the range
  std::vector<CParameter> parameters_;
  std::size_t up_to_last_integer_ = 0;
};

}  // namespace

std::string c_launcher(const std::string& prefix, const Kernel& kernel, std::size_t index, CTypes& types,
                       Identifiers& identifiers) {
  return LauncherWriter{prefix, kernel, types, identifiers}.write(index);
}

// The compiler's error shows the line of the macro, and so the reason.
std::string c_refusal(const std::string& prefix, const Kernel& kernel) {
  return "\n#define " + prefix + "_launch_" + c_suffix(kernel.name) +
         "(...) (this_kernel_has_no_launcher + sizeof " +
         c_string_literal(kernel.problem + ". Use clCreateKernel on the program's `native`.") + ")\n";
}

}  // namespace openclkit::generator
