#pragma once

#include "cli/check/check.hpp"
#include "cli/shared/build_flags.hpp"

namespace openclkit::cli {

inline void add_check_command(CommandLine& line) {
  auto [command, options] = line.add("check", "Build .cl files with each device's own compiler",
                                     "openclkit check kernels/saxpy.cl\n"
                                     "openclkit check blur.cl reduce.cl -I include -D RADIUS=3 --device gpu\n"
                                     "openclkit check --build build --gpu gfx1030 --gpu dg2 --gpu sm_86",
                                     run_check);
  command.add_option("FILE", options.files, "The .cl files; with --build, all of the tree's by default")
      ->type_name("");
  add_list_option(command, "--gpu", options.gpus, "NAME",
                  "Compile for a GPU that need not be here, such as gfx1030, dg2 or sm_86");
  add_build_flags(command, options.build);
}

}  // namespace openclkit::cli
