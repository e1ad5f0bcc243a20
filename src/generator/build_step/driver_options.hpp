#pragma once

#include <string>
#include <vector>

// Reads the options that are meant for clBuildProgram.
namespace openclkit::generator {

// Throws for an option that would make the program depend on files at run time.
void require_portable_options(const std::string& options);

// The arguments that make clang see a source as a driver with these options would.
std::vector<std::string> clang_arguments_for(const std::string& options);

}  // namespace openclkit::generator
