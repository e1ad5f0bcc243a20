#include "cli/check/gpu/stand_ins.hpp"

#include <vector>

#include "cli/check/gpu/reports.hpp"
#include "support/text.hpp"

namespace openclkit::cli::gpu {
namespace {

// Of a parameter or a result, without attributes such as `noundef`. Empty for `void` and `...`.
std::string ir_type(const std::string& declared) {
  if (const std::size_t vector = declared.find('<'); vector != std::string::npos) {
    return declared.substr(vector, declared.find('>') + 1 - vector);
  }
  const std::set<std::string> scalars{"i1", "i8", "i16", "i32", "i64", "half", "float", "double", "ptr"};
  std::string type;
  for (const std::string& word : support::split(declared, ' ')) {
    if (scalars.count(word) != 0 || support::starts_with(word, "addrspace(")) {
      type += ' ' + word;
    }
  }
  return type;
}

std::string stand_in(const std::string& result, const std::string& symbol, const std::string& parameters) {
  const std::string place = ", ptr addrspace(1) @openclkit_sink\n";
  std::vector<std::string> named;
  std::string body;
  for (const std::string& parameter : support::split(parameters, ',')) {
    const std::string type = ir_type(parameter);
    named.push_back(type.empty() ? parameter : type + " %p" + std::to_string(named.size()));
    body += type.empty() ? "" : "  store volatile " + named.back() + place;
  }
  body +=
      result.empty() ? "  ret void" : "  %r = load volatile " + result + place + "  ret " + result + " %r";
  return "define internal " + (result.empty() ? "void" : result) + " @" + symbol + '(' +
         support::join(named, ", ") + ") alwaysinline {\n" + body + "\n}";
}

// "read_imagef" for _Z11read_imagef14ocl_image2d_roDv2_i. A nested name of C++ stays as it is.
std::string unmangled(const std::string& symbol) {
  return support::starts_with(symbol, "_Z") && symbol.find_first_of("0123456789") == 2
             ? symbol.substr(symbol.find_first_not_of("0123456789", 2), number_after(symbol, "_Z"))
             : symbol;
}

// libclc makes the native_ functions of intrinsics, for which LLVM has no PTX.
std::string without_math_intrinsics(std::string module) {
  for (const std::string name :
       {"cos", "exp", "exp2", "exp10", "log", "log2", "log10", "pow", "sin", "tan"}) {
    const std::string intrinsic = "@llvm." + name + '.';
    const std::string function = "native_" + name;
    for (std::size_t at = 0; (at = module.find(intrinsic, at)) != std::string::npos;) {
      module.replace(at, intrinsic.size(), "@_Z" + std::to_string(function.size()) + function);
    }
  }
  return module;
}

}  // namespace

CompletedModule with_stand_ins(const std::string& module, const IsProgramsOwn& is_programs_own) {
  CompletedModule completed;
  for (std::string line : support::split(without_math_intrinsics(module), '\n')) {
    if (support::starts_with(line, "declare ") && line.find(" @llvm.") == std::string::npos) {
      const std::size_t name = line.find('@') + 1;
      const std::size_t list = line.find('(', name) + 1;
      const std::string symbol = line.substr(name, list - 1 - name);
      const bool is_mangled = support::starts_with(symbol, "_Z");
      if (is_mangled && is_programs_own(unmangled(symbol), symbol)) {
        completed.undefined.insert(unmangled(symbol));
      } else if (is_mangled || symbol == "printf") {
        completed.stood_in.insert(unmangled(symbol));
      } else if (!support::starts_with(symbol, "__")) {  // those are clang's and libclc's own
        completed.undefined.insert(symbol);
      }
      line = stand_in(ir_type(line.substr(0, name)), symbol, line.substr(list, line.rfind(')') - list));
    }
    completed.text += line + '\n';
  }
  completed.text += "@openclkit_sink = addrspace(1) global [128 x i8] zeroinitializer, align 128\n";
  return completed;
}

}  // namespace openclkit::cli::gpu
