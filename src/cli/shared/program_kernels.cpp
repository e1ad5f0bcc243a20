#include "cli/shared/program_kernels.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace openclkit::cli {
namespace {

class ProgramFromSpirv : public Program {
 public:
  ProgramFromSpirv(const Context& context, const detail::Origin& origin, const SpirvKernels& kernels)
      : Program{context, origin, &kernels.signatures, nullptr, {}} {}
};

}  // namespace

Program build_program(const Context& context, const KernelSource& source) {
  if (source.spirv.empty()) {
    return {context, Source{source.name, source.text, source.options}};
  }
  detail::Origin origin{openclkit_detail_embedded{source.text.c_str(), source.text.size(),
                                                  source.spirv.data(), source.spirv.size(), nullptr}};
  origin.name = source.name.c_str();
  origin.source_options = source.options.c_str();
  return ProgramFromSpirv{context, origin, *source.spirv_kernels};
}

std::vector<std::string> kernel_names(const Program& program) {
  openclkit_detail_text all{};
  detail::runtime().kernel_names(openclkit_detail_state(program).core(), &all);
  std::vector<std::string> names = support::split({all.data, all.length}, '\0');
  detail::runtime().report(CL_SUCCESS, &all, nullptr, 0);
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace openclkit::cli
