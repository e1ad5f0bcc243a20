#include "trace/source_place.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <sstream>

#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace openclkit::trace {
namespace {

struct Symbol {
  std::string function;  // "??" if unknown
  std::string line;      // "file:line", or empty
};

// By offset; several where functions were inlined, innermost first.
using ModuleSymbols = std::map<std::uint64_t, std::vector<Symbol>>;

std::string hexadecimal(std::uint64_t number) {
  std::ostringstream text;
  text << "0x" << std::hex << number;
  return text.str();
}

using support::starts_with;

std::string known_line(std::string line) {
  line = line.substr(0, line.find(" (discriminator"));
  return starts_with(line, "??") || line.find(":?") != std::string::npos
             ? ""
             : support::to_utf8(support::to_path(line).lexically_normal());
}

void look_up(const std::string& module, ModuleSymbols& symbols) {
  support::Command command{
      {"addr2line", "--addresses", "--functions", "--inlines", "--demangle", "--exe", module}};
  for (const auto& entry : symbols) {
    command.arguments.push_back(hexadecimal(entry.first));
  }
  std::istringstream output{support::run_captured(command).out};
  std::uint64_t offset = 0;
  for (std::string function, line; std::getline(output, function);) {
    if (starts_with(function, "0x")) {
      offset = std::stoull(function, nullptr, 16);
    } else if (std::getline(output, line)) {
      symbols[offset].push_back({function, known_line(line)});
    }
  }
}

// "void a::b<int>(int)" gives "a::b".
std::string plain_name(const std::string& function) {
  std::string name;
  int depth = 0;
  for (const char character : function.substr(starts_with(function, "(anonymous namespace)::") ? 23 : 0)) {
    depth += character == '<' ? 1 : 0;
    if (depth == 0 && character == '(') {
      break;
    }
    if (depth == 0) {
      name += character;
    }
    depth -= character == '>' && depth > 0 ? 1 : 0;
  }
  return name.substr(name.rfind(' ') + 1);
}

// The bindings, the kit's own code and the standard library only pass the user's call on.
bool passes_call_on(const Symbol& symbol) {
  const std::string name = plain_name(symbol.function);
  const bool is_entry_point =
      starts_with(name, "cl") && std::isupper(static_cast<unsigned char>(name[2])) != 0;
  const auto in_file = [&](const char* part) { return symbol.line.find(part) != std::string::npos; };
  return is_entry_point || starts_with(name, "cl::") || starts_with(name, "openclkit") ||
         starts_with(name, "std::") || starts_with(name, "__gnu_cxx::") || in_file("/CL/") ||
         in_file("/include/openclkit/") || in_file("/include/c++/") || in_file(".cl.hpp:");
}

std::string address_of(const Frame& frame) {
  return support::to_utf8(support::to_path(frame.module).filename()) + "+" + hexadecimal(frame.offset);
}

std::string describe(const Frame& frame, const Symbol& symbol) {
  const std::string place = symbol.line.empty() ? address_of(frame) : symbol.line;
  return symbol.function == "??" ? place : place + " (" + plain_name(symbol.function) + ")";
}

std::string place_of(const Site& site, std::map<std::string, ModuleSymbols>& modules) {
  for (const Frame& frame : site.stack) {
    const std::vector<Symbol>& symbols = modules[frame.module][frame.offset];
    const auto own = std::find_if_not(symbols.begin(), symbols.end(), passes_call_on);
    if (own != symbols.end()) {
      return describe(frame, *own);
    }
  }
  return site.stack.empty() ? "" : address_of(site.stack.front());
}

}  // namespace

std::vector<std::string> source_places(const std::vector<Site>& sites) {
  std::map<std::string, ModuleSymbols> modules;
  for (const Site& site : sites) {
    for (const Frame& frame : site.stack) {
      modules[frame.module].try_emplace(frame.offset);
    }
  }
  if (support::find_program("addr2line")) {
    for (auto& [module, symbols] : modules) {
      look_up(module, symbols);
    }
  }
  std::vector<std::string> places;
  places.reserve(sites.size());
  for (const Site& site : sites) {
    places.push_back(place_of(site, modules));
  }
  return places;
}

}  // namespace openclkit::trace
