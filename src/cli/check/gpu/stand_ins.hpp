#pragma once

#include <functional>
#include <set>
#include <string>

namespace openclkit::cli::gpu {

struct CompletedModule {
  std::string text;
  std::set<std::string> stood_in;   // built-in functions, as a kernel names them
  std::set<std::string> undefined;  // the program's own
};

// Tells by a function's name and its mangled symbol whether the program declares it, and OpenCL C does not.
using IsProgramsOwn = std::function<bool(const std::string& name, const std::string& symbol)>;

// libclc lacks many built-in functions, all those of images among them. This gives each one that a module of
// LLVM assembly only declares a body, which stores its arguments and loads its result. So the values around a
// call stay alive, as they would with the real function.
CompletedModule with_stand_ins(const std::string& module, const IsProgramsOwn& is_programs_own);

}  // namespace openclkit::cli::gpu
