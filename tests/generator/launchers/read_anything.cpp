#include "read_anything.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "generator/c_launchers/c_launcher_header.hpp"
#include "generator/launchers/launcher_header.hpp"
#include "generator/signatures/signatures.hpp"

namespace openclkit::generator {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) {
    throw std::logic_error{rule};
  }
}

void check_parameter(const Parameter& parameter) {
  const Type& type = resolved(*parameter.type);
  require(!named_part(*parameter.type).name.empty(), "a parameter's type has a name");
  require(type.kind != TypeKind::unsupported && type.kind != TypeKind::pointer, "the host has that type");
  require(type.size % type.alignment == 0, "a size is a multiple of the alignment");
  for (const Member& member : type.members) {
    require(member.offset % member.alignment == 0, "a member is aligned");
    require(member.offset + resolved(*member.type).size <= type.size, "a member lies within its struct");
  }
}

}  // namespace

void read_anything(std::string_view bytes) {
  const std::size_t mark = bytes.find('\1');
  const Preprocess preprocess = [&](const std::string&) -> std::optional<std::string> {
    if (mark == std::string_view::npos) {
      return std::nullopt;
    }
    return std::string{bytes.substr(mark + 1)};
  };
  const std::string_view text = bytes.substr(0, mark);
  const Signatures signatures = read_signatures(text, {}, preprocess);
  for (const Kernel& kernel : signatures.kernels) {
    require(kernel.problem.empty() || kernel.parameters.empty(), "a kernel has parameters or a problem");
    std::for_each(kernel.parameters.begin(), kernel.parameters.end(), check_parameter);
  }
  LauncherRequest request{text, "a.cl", "a.cl.h", "k::a", "k_a", "one"};
  if (signatures.macros.count("WIDTH") == 0) {  // a #define of it is rightly refused
    request.settings.runtime_definitions = {"WIDTH=2"};
  }
  read_signatures(text, {{}, "", {"WIDTH", "N"}}, preprocess);
  const std::vector<Variant> variants = read_variants(request, preprocess);
  c_launcher_header(request, variants);
  const std::string header = launcher_header(request, variants);
  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  require(std::all_of(header.begin(), header.end(), is_plain), "a header is printable ASCII");
}

}  // namespace openclkit::generator

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  openclkit::generator::read_anything({reinterpret_cast<const char*>(data), size});
  return 0;
}
