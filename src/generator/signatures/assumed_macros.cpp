#include "generator/signatures/assumed_macros.hpp"

#include <algorithm>

#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// cl_khr_fp16 is left out, since NVIDIA's devices lack it.
constexpr const char* typical_device[] = {
    "CL_VERSION_1_0=100",
    "CL_VERSION_1_1=110",
    "CL_VERSION_1_2=120",
    "CL_VERSION_2_0=200",
    "CL_VERSION_3_0=300",
    "__ENDIAN_LITTLE__",
    "__IMAGE_SUPPORT__",
    "__opencl_c_fp64",
    "__opencl_c_images",
    "__opencl_c_int64",
    "cl_khr_byte_addressable_store",
    "cl_khr_fp64",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_int64_base_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
};

// Some hosts' preprocessors have these and some do not; the result must not depend on that.
constexpr const char* compiler_tests[] = {"__has_attribute(x)=0", "__has_builtin(x)=0",
                                          "__has_extension(x)=0", "__has_feature(x)=0"};

// "120" unless an option such as -cl-std=CL2.0 says otherwise.
std::string language_version(const std::vector<std::string>& options) {
  std::string version = "120";
  for (const std::string& option : options) {
    if (starts_with(option, "-cl-std=CL") && option.size() == 13 && option[11] == '.') {
      version = {option[10], option[12], '0'};
    }
  }
  return version;
}

void add_option_macros(const std::vector<std::string>& options, std::vector<std::string>& definitions) {
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (options[i] == "-cl-fast-relaxed-math") {
      definitions.emplace_back("__FAST_RELAXED_MATH__");
    } else if (options[i] == "-D" && i + 1 < options.size()) {
      definitions.push_back(options[++i]);
    } else if (starts_with(options[i], "-D")) {
      definitions.push_back(options[i].substr(2));
    }
  }
}

}  // namespace

std::string assumed_macros(const SignatureSettings& settings) {
  const std::vector<std::string> options = split(settings.options, ' ');
  const std::string version = language_version(options);
  std::vector<std::string> definitions{std::begin(typical_device), std::end(typical_device)};
  definitions.insert(definitions.end(), std::begin(compiler_tests), std::end(compiler_tests));
  definitions.push_back("__OPENCL_C_VERSION__=" + version);
  definitions.push_back("__OPENCL_VERSION__=" + std::max<std::string>(version, "120"));
  add_option_macros(options, definitions);
  definitions.insert(definitions.end(), settings.assumed_definitions.begin(),
                     settings.assumed_definitions.end());
  return definition_lines(definitions);
}

}  // namespace openclkit::generator
