#pragma once

#include "cli/embed/embed.hpp"
#include "cli/embed/flatten.hpp"
#include "cli/shared/build_flags.hpp"

namespace openclkit::cli {

// The keywords of openclkit_add_kernels.
inline void add_embed_settings(CLI::App& command, EmbedOptions& options) {
  generator::LauncherSettings& settings = options.settings;
  command.add_option("--namespace", options.cpp_namespace, "Of the generated names (kernels)")
      ->type_name("NAME");
  command.add_option("--base-directory", options.base_directory, "The folders below it become part of names")
      ->type_name("DIR");
  add_list_option(command, "-I,--include", options.include_directories, "DIR",
                  "Search a folder for includes");
  add_list_option(command, "-D,--define", settings.definitions, "NAME[=VALUE]",
                  "Write a macro into the text");
  add_list_option(command, "--runtime-define", settings.runtime_definitions, "NAME=DEFAULT",
                  "A macro that the program sets when it runs");
  add_list_option(command, "--type-variants", settings.type_variants, "NAME=TYPE,...",
                  "A macro that names a type");
  add_list_option(command, "--value-variants", settings.value_variants, "NAME=VALUE,...",
                  "A macro whose value chooses a signature");
  add_list_option(command, "--host-constant", settings.host_constants, "NAME",
                  "Give the host a macro of the kernels");
  add_list_option(command, "--assume-define", settings.assumed_definitions, "NAME[=VALUE]",
                  "A stand-in for the check and the signatures");
  add_list_option(command, "--options", options.driver_options, "TEXT",
                  "For the driver's compiler, as in --options=-cl-std=CL2.0");
  command.add_flag("--strict", settings.is_strict,
                   "Fail on clang's errors, and give the driver the language version that was checked");
  command
      .add_option("--embed-as", options.forms, "stripped (default), source, spirv, or such as spirv,stripped")
      ->allow_extra_args(false)
      ->delimiter(',')
      ->check(CLI::IsMember({"source", "stripped", "spirv"}).description(""))
      ->type_name("FORMS");
  command.add_option("--check", options.check, "The check with clang: auto (default), on or off")
      ->transform(CLI::IsMember({"auto", "on", "off"}, CLI::ignore_case).description(""))
      ->type_name("MODE");
  add_list_option(command, "--no-check", options.unchecked_files, "FILE", "Leave a file out of the check");
  command
      .add_option("--target", options.target, "Your library's name, to keep its symbols apart from others'")
      ->type_name("NAME");
  command.add_flag("--public", options.is_public, "Export the kernels from a shared library");
}

inline void add_embed_command(CommandLine& line) {
  auto [command, options] =
      line.add("embed", "Write headers and .c files that embed kernels, for any build tool",
               "openclkit embed saxpy.cl --output generated --depfile generated/saxpy.d\n"
               "openclkit embed gemm.cl -o generated -I include --type-variants REAL=float,double\n"
               "openclkit embed @arguments.txt",
               run_embed);
  command.add_option("FILE", options.files, "The kernel files, or @FILE for a file with one argument a line")
      ->required()
      ->type_name("");
  command.add_option("-o,--output", options.output, "The folder to write in")->required()->type_name("DIR");
  add_embed_settings(command, options);
  command.add_option("--depfile", options.depfile, "List the files read, for Make or Ninja")
      ->type_name("FILE");
  command.add_option("--list-inputs", options.input_list, "List the files read, one a line")
      ->type_name("FILE");
  command
      .add_option("--preprocessor", options.preprocessor,
                  "The C compiler that expands macros (cc, gcc, clang or cl)")
      ->type_name("PROGRAM");
  command.add_option("--clang", options.clang, "The clang for the check and for SPIR-V")
      ->type_name("PROGRAM");
  command.add_option("--llvm-spirv", options.llvm_spirv, "The llvm-spirv for SPIR-V")->type_name("PROGRAM");
  command
      .add_option("--message-style", options.message_style,
                  "gnu (default), msvc, or msbuild for an OpenCLKernel item")
      ->check(CLI::IsMember({"gnu", "msvc", "msbuild"}).description(""))
      ->type_name("STYLE");
}

inline void add_flatten_command(CommandLine& line) {
  auto [command, options] = line.add("flatten", "Print a .cl file with all that it includes",
                                     "openclkit flatten kernels/blur.cl -I include -D RADIUS=3", run_flatten);
  command.add_option("FILE", options.file, "The .cl file")->required()->type_name("");
  add_list_option(command, "-I,--include", options.build.include_directories, "DIR",
                  "Search a folder for includes");
  add_list_option(command, "-D,--define", options.build.definitions, "NAME[=VALUE]",
                  "Write a macro into the text");
}

}  // namespace openclkit::cli
