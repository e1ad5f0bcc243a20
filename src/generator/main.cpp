// The program that openclkit_add_kernels runs at build time.

#include <cstdio>
#include <exception>

#include "generator/build_step/build_step.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"

int main(int argc, char** argv) try {
  using namespace openclkit;
  const std::vector<std::string> arguments = support::program_arguments(argc, argv);
  if (arguments.size() != 1) {
    std::fputs("usage: openclkit-generator JOB\nopenclkit_add_kernels writes the job and runs this.\n",
               stderr);
    return 2;
  }
  return generator::run_build_step(generator::read_job(support::to_path(arguments.front()))) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "openclkit_add_kernels: error: %s\n", error.what());
  return 1;
}
