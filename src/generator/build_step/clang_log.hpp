#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "generator/diagnostic.hpp"

namespace openclkit::generator {

// clang's messages, with the real paths of `files` in place of their names.
std::vector<Diagnostic> read_clang_log(const std::string& log,
                                       const std::map<std::string, std::filesystem::path>& files);

}  // namespace openclkit::generator
