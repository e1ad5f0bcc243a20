#pragma once

#include <filesystem>
#include <string>

namespace openclkit::cli::doctor {

// Of an ELF or PE file, under the locator's names: "x86", "x64", "arm", "arm64". Empty for any other file.
std::string architecture_of(const std::filesystem::path& file);

const std::string& own_architecture();

}  // namespace openclkit::cli::doctor
