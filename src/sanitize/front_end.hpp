#pragma once

#include <map>
#include <string>
#include <vector>

#include "sanitize/driver.hpp"
#include "sanitize/source_map.hpp"
#include "sanitize/syntax_tree.hpp"

namespace openclkit::sanitize {

// What a program gave to clBuildProgram or clCompileProgram.
struct Unit {
  std::string text;
  std::string options = {};
  std::map<std::string, std::string> headers = {};
};

struct ParsedUnit {
  SourceMap source;
  std::vector<Node> functions;
  std::string driver_options;
};

// Has clang read the unit as the device's compiler does. Throws std::runtime_error with the reason if it
// cannot.
ParsedUnit parse(const Unit& unit, const Device& device);

}  // namespace openclkit::sanitize
