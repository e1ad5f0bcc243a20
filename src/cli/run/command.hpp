#pragma once

#include "cli/run/run.hpp"
#include "cli/shared/build_flags.hpp"

namespace openclkit::cli {

inline void add_run_command(CommandLine& line) {
  auto [command, options] =
      line.add("run", "Run one kernel without writing a host program",
               "openclkit run saxpy.cl saxpy a=2 x=range:1024 y=ones:1024 --repeat 100\n"
               "openclkit run saxpy.cl saxpy a=2 x=x.npy y=y.npy --expect y=want.npy\n"
               "openclkit run blur.cl blur in=photo.png out=like:in --save out=blurred.png\n"
               "openclkit run sum.cl x=ones:65536 total=zeros:1 --global 65536 --sweep local=64,128,256\n"
               "openclkit run --build build gemm.cl --config gemm.toml --sweep TILE=8,16,32\n"
               "openclkit run --config saxpy.toml",
               run_run);
  command
      .add_option("WORDS", options.words,
                  "FILE KERNEL NAME=VALUE..., where a VALUE is one of\n"
                  "  2.5 or 1,2,3,4, FILE.npy, FILE.png, like:NAME,\n"
                  "  zeros:SHAPE, ones:SHAPE, fill:SHAPE:VALUE,\n"
                  "  range:SHAPE[:START[:STEP]], random:SHAPE[:LOW:HIGH],\n"
                  "  local:COUNT, or a sampler such as linear,clamp;\n"
                  "a SHAPE is 1024, or ROWSxCOLUMNS such as 480x640")
      ->type_name("");
  command.add_option("--config", options.config, "Read these options from a TOML file")->type_name("FILE");
  add_build_flags(command, options.build);
  const auto add = [&app = command](const char* name, std::string& value, const char* form,
                                    const char* help) { app.add_option(name, value, help)->type_name(form); };
  add("--global", options.global, "X[,Y[,Z]]", "Work-items; by default one for each element or pixel");
  add("--local", options.local, "X[,Y[,Z]]", "The work-group size; by default the driver's choice");
  add("--offset", options.offset, "X[,Y[,Z]]", "The first work-item's ID");
  add("--seed", options.seed, "N", "For random data; 0 by default");
  add_list_option(command, "--integer-pixels", options.integer_pixels, "NAME",
                  "An 8- or 16-bit image is for read_imageui, not read_imagef");
  add_list_option(command, "--normalized-pixels", options.normalized_pixels, "NAME", "It is for read_imagef");
  add_list_option(command, "--print", options.print, "NAME", "Print all of a buffer or image");
  add_list_option(command, "--save", options.save, "NAME=FILE", "Write it to a .npy or .png file");
  add_list_option(command, "--expect", options.expect, "NAME=VALUE", "Compare it, and exit 1 if it differs");
  add("--rtol", options.rtol, "X", "Relative tolerance; 1e-5 for floating point, else 0");
  add("--atol", options.atol, "X", "Absolute tolerance; 0, but up to 1e-8 at an expected zero");
  add("--repeat", options.repeat, "N", "Time N more runs, each on the same inputs; 10 in a sweep");
  add_list_option(command, "--sweep", options.sweep, "NAME=A,B...",
                  "Try each value of a macro, or each size as in local=8x8,16x16;\n"
                  "several give every combination, up to 1000");
  add("--timeout", options.timeout, "SECONDS", "For each combination; 120 by default, 0 for none");
  command.add_flag("--json", options.json, "Print a sweep's results as JSON");
  command.add_option("--candidate", options.candidate)->group("");
  command.add_option("--first-results", options.first_results)->group("");
  line.keep_words(options.command_line);
}

}  // namespace openclkit::cli
