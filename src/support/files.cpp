#include "support/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

namespace fs = std::filesystem;

namespace openclkit::support {
namespace {

[[noreturn]] void fail(const char* action, const fs::path& path, const std::error_code& reason) {
  throw std::runtime_error{std::string{"cannot "} + action + " " + to_utf8(path) + ": " + reason.message()};
}

std::error_code last_error() {
  return {errno, std::generic_category()};
}

}  // namespace

fs::path to_path(std::string_view utf8) {
  return fs::u8path(utf8.begin(), utf8.end());
}

std::string to_utf8(const fs::path& path) {
  return path.generic_u8string();
}

std::string read_file(const fs::path& path) {
  std::ifstream file{path, std::ios::binary};
  std::string bytes;
  std::error_code not_a_plain_file;
  if (const auto size = fs::file_size(path, not_a_plain_file); !not_a_plain_file) {
    bytes.reserve(static_cast<std::size_t>(size));
  }
  std::array<char, 65536> block;
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file.eof()) {
    fail("read", path, last_error());
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) {
    fs::create_directories(path.parent_path(), error);
  }
  if (error) {
    fail("write", path, error);
  }
  fs::path draft = path;
  draft += ".openclkit-draft";
  std::ofstream file{draft, std::ios::binary};
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (file) {
    fs::rename(draft, path, error);
  } else {
    error = last_error();
  }
  if (!file || error) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    fail("write", path, error);
  }
}

TemporaryFolder::TemporaryFolder() {
  std::random_device random;
  do {
    path_ = fs::temp_directory_path() / ("openclkit-" + std::to_string(random()));
  } while (!fs::create_directory(path_));
  fs::permissions(path_, fs::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace openclkit::support
