#pragma once

#include <filesystem>
#include <optional>

#include "support/process.hpp"

// What system_posix.cpp and system_windows.cpp each provide.
namespace openclkit::support::detail {

struct OutputFiles {
  std::filesystem::path out;
  std::filesystem::path err;
};

std::optional<std::filesystem::path> as_program(const std::filesystem::path& path);

// With no files, the child shares this process's streams.
Outcome run(const std::filesystem::path& program, const Command& command, const OutputFiles* files);

}  // namespace openclkit::support::detail
