#pragma once

namespace openclkit::generator {

// What messages call the settings: by default, the keywords of openclkit_add_kernels.
struct Wording {
  const char* include_directories = "INCLUDE_DIRECTORIES";
  const char* definitions = "DEFINITIONS";
  const char* assumed_definitions = "ASSUME_DEFINITIONS";
  const char* runtime_definitions = "RUNTIME_DEFINITIONS";
  const char* type_variants = "TYPE_VARIANTS";
  const char* value_variants = "VALUE_VARIANTS";
  const char* host_constants = "HOST_CONSTANTS";
  const char* options = "OPTIONS";
  const char* cpp_namespace = "NAMESPACE";
  const char* embed_as = "EMBED_AS";
  const char* no_check = "NO_CHECK";
  const char* check_off = "CHECK OFF";
  const char* clang = "OpenCLKit_CLANG";
};

inline constexpr Wording command_line_wording{"-I",
                                              "-D",
                                              "--assume-define",
                                              "--runtime-define",
                                              "--type-variants",
                                              "--value-variants",
                                              "--host-constant",
                                              "--options",
                                              "--namespace",
                                              "--embed-as",
                                              "--no-check",
                                              "--check off",
                                              "--clang"};

// The metadata of an OpenCLKernel item.
inline constexpr Wording msbuild_wording{
    "IncludeDirectories", "Definitions",   "AssumeDefinitions", "RuntimeDefinitions", "TypeVariants",
    "ValueVariants",      "HostConstants", "Options",           "Namespace",          "EmbedAs",
    "Check=off",          "Check=off",     "OpenCLKitClang"};

}  // namespace openclkit::generator
