#pragma once

#include <initializer_list>
#include <string>

#include "openclkit/context.hpp"
#include "openclkit/source.hpp"

// It comes after opencl.hpp, which settles OpenCL's version.
#include "openclkit/cache.h"

namespace openclkit {
inline namespace OPENCLKIT_DETAIL_RELEASE {
namespace detail {

template <typename T>
struct AsIs {
  T value;
};

// Where a program comes from.
struct Origin : openclkit_detail_recipe {
  Origin(const openclkit_detail_embedded& forms) : openclkit_detail_recipe{} { embedded = forms; }
  Origin(const Source& source) : openclkit_detail_recipe{} {
    name = source.name.c_str();
    text = source.text.c_str();
    source_options = source.options.c_str();
  }
  Origin(cl_program program) : openclkit_detail_recipe{} {
    is_adopted = 1;
    built = program;
  }
  Origin(const cl::Program& program) : Origin{program()} {}
  template <typename Built>
  Origin(const AsIs<Built>& trusted) : Origin{trusted.value} {
    is_trusted = 1;
  }
};

struct ProgramState {
  openclkit_detail_program* core() const noexcept {
    return static_cast<openclkit_detail_program*>(owner.get());
  }

  Shared context;
  Shared owner;
  cl::Program native;
  std::string log;
};

}  // namespace detail

// Marks what the kit is to take without a check, where a driver does not report enough for one: a number for
// `launch`, or a program that was loaded from a binary.
template <typename T>
detail::AsIs<T> as_is(const T& value) {
  return {value};
}

// A source built for a context's device. Copies share it. All else is free functions, so that a generated
// class can name a member after any kernel.
class Program {
 public:
  // Empty, until a built one is assigned to it. Any use of it throws.
  Program() = default;

  // `options` come after the source's own. A failed build throws with its log.
  Program(const Context& context, const Source& source, const std::string& options = {})
      : Program{context, source, nullptr, options.c_str(), {}} {}

  // Moving copies too, so that a built Program stays usable.
  Program(const Program&) = default;
  Program& operator=(const Program&) = default;

  // A new kernel object, whose arguments are its caller's alone.
  cl::Kernel kernel(const std::string& name) const {
    cl::Kernel made;
    detail::call(detail::runtime().make_kernel, openclkit_detail_state(*this).core(), name.c_str(), &made());
    return made;
  }

  friend const detail::ProgramState& openclkit_detail_state(const Program& program) {
    if (program.openclkit_detail_state_.owner == nullptr) {
      detail::fail(CL_INVALID_PROGRAM, "Using a Program",
                   "it is empty. Build it first: program = Program{context}");
    }
    return program.openclkit_detail_state_;
  }

 protected:
  Program(const Context& context, detail::Origin recipe, const openclkit_detail_signatures* signatures,
          const char* options, std::initializer_list<openclkit_detail_definition> definitions) {
    recipe.signatures = signatures;
    recipe.options = options;
    recipe.definitions = definitions.begin();
    recipe.definition_count = definitions.size();
    detail::ProgramState& state = openclkit_detail_state_;
    state.context = openclkit_detail_core(context);
    openclkit_detail_built built{};
    detail::call(detail::runtime().open_program, &built,
                 static_cast<openclkit_detail_context*>(state.context.get()), context.context()(),
                 context.device()(), &recipe);
    state.owner = {static_cast<void*>(built.program), detail::runtime().close_program};
    state.native = cl::Program{built.native, true};
    state.log = built.log;
  }

 private:
  detail::ProgramState openclkit_detail_state_;
};

inline const cl::Program& native(const Program& program) {
  return openclkit_detail_state(program).native;
}

// The driver's warnings, with the user's own files and lines.
inline const std::string& build_log(const Program& program) {
  return openclkit_detail_state(program).log;
}

}  // namespace OPENCLKIT_DETAIL_RELEASE
}  // namespace openclkit
