#include "cli/check/check.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iostream>
#include <openclkit/openclkit.hpp>
#include <optional>

#include "cli/check/gpu/compiler.hpp"
#include "cli/check/log_warnings.hpp"
#include "cli/shared/exit_status.hpp"
#include "cli/shared/program_kernels.hpp"
#include "cli/shared/recipes.hpp"
#include "cli/shared/terminal.hpp"
#include "runtime/quirks.h"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

using Row = std::vector<std::string>;

std::vector<openclkit_device> devices_matching(const std::string& wanted) {
  openclkit_device_list list;
  std::array<char, 8192> message{};
  const cl_int status = openclkit_rank_devices(wanted.empty() ? nullptr : wanted.c_str(), &list,
                                               message.data(), message.size());
  std::vector<openclkit_device> devices(list.devices, list.devices + list.count);
  openclkit_free_devices(&list);
  if (status != CL_SUCCESS) {
    throw Error{status, message.data()};
  }
  return devices;
}

// A kernel that builds can still be one that no launch on this device will accept.
std::string launch_problem(const cl::Kernel& kernel, const cl::Device& device) {
  const auto required = kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device);
  if (required[0] * required[1] * required[2] > kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device)) {
    return "requires a larger work-group than its limit";
  }
  const cl_ulong local_memory = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>();
  cl_ulong own = 0;
  check(own_local_bytes(kernel(), device(), &own), "clGetKernelWorkGroupInfo");
  if (own > local_memory) {
    return "needs more local memory than the device's " + format_bytes(local_memory);
  }
  return {};
}

Row kernel_row(const std::string& name, const cl::Kernel& kernel, const cl::Device& device) {
  std::string limit = std::to_string(kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device));
  const auto required = kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device);
  if (required[0] != 0) {
    limit += " (requires " + std::to_string(required[0]) + 'x' + std::to_string(required[1]) + 'x' +
             std::to_string(required[2]) + ')';
  }
  return {name, limit, format_bytes(kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device)),
          format_bytes(kernel.getWorkGroupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(device))};
}

void report(const std::string& heading, bool is_fine, const std::string& details) {
  std::cout << paint(Colour::bold, heading)
            << (is_fine ? paint(Colour::green, "ok") : paint(Colour::red, "failed")) << '\n'
            << details << std::flush;
}

// The first row has the headings.
std::string kernel_table(const std::vector<Row>& rows) {
  return rows.size() == 1 ? "  no kernels\n" : format_table(rows, "  ");
}

// Returns whether every kernel can be launched.
bool report_program(const std::string& heading, const Program& program, const cl::Device& device) {
  std::vector<Row> rows{{"kernel", "work-group limit", "local memory", "private memory"}};
  bool launchable = true;
  for (const std::string& name : kernel_names(program)) {
    const cl::Kernel kernel = program.kernel(name);
    rows.push_back(kernel_row(name, kernel, device));
    if (const std::string problem = launch_problem(kernel, device); !problem.empty()) {
      rows.back().push_back(paint(Colour::red, problem));
      launchable = false;
    }
  }
  report(heading, launchable, warnings_in(build_log(program)) + kernel_table(rows));
  return launchable;
}

bool check_on(const openclkit_device& device, const std::string& title, const KernelSource& source) {
  const std::string heading = title + " on " + device.name + ": ";
  try {
    const Context context{cl::Device{device.id, true}};
    return report_program(heading, build_program(context, source), context.device());
  } catch (const Error& error) {
    report(heading, false, support::as_lines(error.what()));
    return false;
  }
}

bool check_for(const gpu::Compiler& compiler, const std::string& name, const std::string& title,
               const KernelSource& source) {
  gpu::Compilation compilation = gpu::compile_as_driver(compiler, name, source);
  std::sort(compilation.kernels.begin(), compilation.kernels.end(),
            [](const gpu::KernelUsage& a, const gpu::KernelUsage& b) { return a.name < b.name; });
  std::vector<Row> rows{compiler.columns};
  rows.front().insert(rows.front().begin(), "kernel");
  std::string spills;
  for (const gpu::KernelUsage& kernel : compilation.kernels) {
    rows.push_back(kernel.cells);
    rows.back().insert(rows.back().begin(), kernel.name);
    if (!kernel.spill.empty()) {
      spills += source.name + ": " + paint(Colour::yellow, "warning") + ": " + kernel.name + " spills " +
                kernel.spill + " on " + name + ". Keep fewer values alive at once.\n";
    }
  }
  report(title + " on " + name + ": ", compilation.succeeded,
         compilation.log + (compilation.succeeded ? spills + kernel_table(rows) : ""));
  return compilation.succeeded;
}

// Reports on one file, and returns whether it passed.
using Checker = std::function<bool(const std::string& title, const KernelSource&)>;

// This machine's drivers are not touched if only GPUs are named.
std::vector<Checker> checkers_for(const CheckOptions& options) {
  std::vector<Checker> checkers;
  if (options.gpus.empty() || !options.build.device.empty()) {
    for (const openclkit_device& device : devices_matching(options.build.device)) {
      checkers.emplace_back([device](const std::string& title, const KernelSource& source) {
        return check_on(device, title, source);
      });
    }
  }
  for (const std::string& name : options.gpus) {
    checkers.emplace_back(
        [name, compiler = gpu::compiler_for(name)](const std::string& title, const KernelSource& source) {
          return check_for(compiler, name, title, source);
        });
  }
  return checkers;
}

std::optional<KernelSource> try_to_read(const std::string& title, const KernelRecipe& recipe) {
  try {
    return read_kernel_source(recipe, PreferredForm::embedded);
  } catch (const std::runtime_error& error) {
    report(title + ": ", false, support::as_lines(error.what()));
    return std::nullopt;
  }
}

// "gemm.cl (app, REAL=double)"
std::string title_of(const KernelRecipe& recipe) {
  return recipe.job ? recipe.name + " (" + recipe.origin() +
                          (recipe.variant.empty() ? "" : ", " + recipe.variant) + ')'
                    : recipe.name;
}

}  // namespace

int run_check(const CheckOptions& options) {
  if (options.files.empty() && options.build.tree.empty()) {
    throw UsageError{"a FILE is required, or a build tree with --build DIR.\nSee 'openclkit check --help'."};
  }
  const std::vector<KernelRecipe> recipes = find_recipes(options.files, options.build);
  const std::vector<Checker> checkers = checkers_for(options);
  bool fine = true;
  for (const KernelRecipe& recipe : recipes) {
    const std::string title = title_of(recipe);
    const std::optional<KernelSource> source = try_to_read(title, recipe);
    if (!source) {
      fine = false;
      continue;
    }
    for (const Checker& passes : checkers) {
      fine = passes(title, *source) && fine;
    }
  }
  return fine ? exit_fine : exit_problem;
}

}  // namespace openclkit::cli
