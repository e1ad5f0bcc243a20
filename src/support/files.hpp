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
// Makes missing folders. The file appears whole or not at all. A symbolic link is written through, a file
// keeps its permissions, and a read-only one is refused.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// Call it last in main. Throws if anything that went to the standard output was lost.
void finish_output();

// A new, empty folder that is removed with its contents. Its failures throw std::runtime_error, which names
// the system's temporary folder and how to choose another.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  // Returns the new file's path.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

  // Throws if the disk is full or nearly so. Call it before blaming a program that failed while it wrote
  // here.
  void require_room() const;

 private:
  std::filesystem::path path_;
};

}  // namespace openclkit::support
