#include "cli/run/pixel_use.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cli/run/device_constants.hpp"
#include "generator/model/image_functions.hpp"
#include "generator/signatures/assumed_macros.hpp"

namespace openclkit::cli {
namespace {

PixelUse use_of(const std::optional<std::set<std::string>>& functions) {
  std::set<PixelUse> uses;
  for (const std::string& function : functions.value_or(std::set<std::string>{})) {
    uses.insert(function.back() == 'i' ? PixelUse::integer : PixelUse::floating);
  }
  if (!functions || uses.size() > 1) {
    return PixelUse::unknown;
  }
  return uses.empty() ? PixelUse::unused : *uses.begin();
}

// Defines a macro in each of the branches, and asks the device which of them it has.
void decide_branches(const BuiltKernel& kernel, const generator::Model& model,
                     std::map<std::size_t, bool>& branches) {
  KernelSource marked = kernel.source;
  std::vector<std::string> conditions;
  for (auto branch = branches.rbegin(); branch != branches.rend(); ++branch) {
    const std::string macro = "openclkit_branch_" + std::to_string(branch->first);
    marked.text.insert(model.directives()[branch->first].end, "#define " + macro + '\n');
    conditions.push_back("\n#ifdef " + macro + "\n1\n#else\n0\n#endif\n");
  }
  std::vector<bool> answers =
      decide_on_device(Program{kernel.context, {marked.name, marked.text, marked.options}}, conditions);
  for (auto& [branch, is_compiled] : branches) {
    is_compiled = answers.back();
    answers.pop_back();
  }
}

}  // namespace

PixelUse pixel_use(const BuiltKernel& kernel, const Parameter& image) {
  if (kernel.source.text.empty()) {
    return PixelUse::unknown;  // SPIR-V
  }
  const generator::Model model{kernel.source.text, generator::assumed_macros({{}, kernel.source.options})};
  const generator::Symbols symbols{model};
  const std::vector<Parameter>& parameters = kernel.signature.parameters;
  const auto place = std::find_if(parameters.begin(), parameters.end(),
                                  [&image](const Parameter& other) { return other.name == image.name; });
  std::map<std::size_t, bool> branches;  // those that bear on the answer
  const auto ask = [&] {
    return use_of(generator::image_functions(
        model, symbols, kernel.signature.kernel, static_cast<std::size_t>(place - parameters.begin()),
        [&branches](std::size_t branch) { return branches.emplace(branch, true).first->second; }));
  };
  if (const PixelUse use = ask(); use != PixelUse::unknown || branches.empty()) {
    return use;
  }
  decide_branches(kernel, model, branches);
  return ask();
}

}  // namespace openclkit::cli
