#include "cli/doctor/architecture.hpp"

#include <cstdint>
#include <fstream>
#include <map>

#include "support/environment.hpp"

namespace openclkit::cli::doctor {
namespace {

// Little-endian; bytes past the end of the file are zero.
std::uint32_t number_at(std::ifstream& file, std::uint32_t offset, int size) {
  file.clear();
  file.seekg(offset);
  std::uint32_t number = 0;
  char byte = 0;
  for (int index = 0; index < size && file.get(byte); ++index) {
    number |= std::uint32_t{static_cast<unsigned char>(byte)} << (8 * index);
  }
  return number;
}

std::string name_of(std::uint32_t machine, const std::map<std::uint32_t, const char*>& names) {
  const auto name = names.find(machine);
  return name != names.end() ? name->second : "machine " + std::to_string(machine);
}

}  // namespace

std::string architecture_of(const std::filesystem::path& file) {
  constexpr std::uint32_t elf_magic = 0x464C457F;
  constexpr std::uint32_t elf_machine_offset = 18;
  constexpr std::uint32_t pe_magic = 0x4550;
  constexpr std::uint32_t pe_header_pointer_offset = 0x3C;

  std::ifstream bytes{file, std::ios::binary};
  if (number_at(bytes, 0, 4) == elf_magic) {
    return name_of(number_at(bytes, elf_machine_offset, 2),
                   {{3, "x86"}, {62, "x64"}, {40, "arm"}, {183, "arm64"}});
  }
  const std::uint32_t header = number_at(bytes, pe_header_pointer_offset, 4);
  if (number_at(bytes, header, 4) == pe_magic) {
    return name_of(number_at(bytes, header + 4, 2),
                   {{0x14C, "x86"}, {0x8664, "x64"}, {0x1C4, "arm"}, {0xAA64, "arm64"}});
  }
  return "";
}

const std::string& own_architecture() {
  static const std::string architecture = architecture_of(support::own_executable());
  return architecture;
}

}  // namespace openclkit::cli::doctor
