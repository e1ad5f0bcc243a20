#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Every std::string in the kit is UTF-8. Use these, not path's own conversions, which follow the code page on
// Windows.
namespace openclkit::support {

std::filesystem::path to_path(std::string_view utf8);
// With forward slashes on every system.
std::string to_utf8(const std::filesystem::path& path);

// These throw std::runtime_error with the path and the system's reason.
std::string read_file(const std::filesystem::path& path);
// Makes missing folders. The file appears whole or not at all.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// A new, empty folder that is removed with its contents.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace openclkit::support
