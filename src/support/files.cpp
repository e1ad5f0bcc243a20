#include "support/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <iostream>
#include <memory>
#include <random>
#include <stdexcept>
#include <system_error>

#include "support/system.hpp"

namespace fs = std::filesystem;

namespace openclkit::support {
namespace {

// C's files, because some libraries' streams take a failed read for the end of the file.
struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(const char* action, const fs::path& path, const std::error_code& reason) {
  const bool busy = reason == std::errc::device_or_resource_busy;
  throw std::runtime_error{std::string{"cannot "} + action + " " + to_utf8(path) + ": " +
                           (busy ? "another program has it open, or it is read-only" : reason.message())};
}

std::error_code last_error() {
  return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::string unique_name() {
  return "openclkit-" + std::to_string(std::random_device{}());
}

std::error_code write_bytes(const fs::path& path, std::string_view bytes) {
  errno = 0;
  File file{detail::open_file(path, detail::Access::write)};
  const bool written = file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1);
  return written && std::fclose(file.release()) == 0 ? std::error_code{} : last_error();
}

// The file that a chain of symbolic links leads to, which need not exist yet.
fs::path link_target(fs::path path) {
  constexpr int most_links = 64;
  std::error_code missing;
  for (int count = 0; count < most_links && fs::is_symlink(fs::symlink_status(path, missing)); ++count) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

// Through a draft, since several programs may write one file at once, and a failure must leave the old one.
std::error_code replace_bytes(const fs::path& path, const fs::file_status& old, std::string_view bytes) {
  const fs::path draft = path.parent_path() / (unique_name() + ".draft");
  std::error_code ignored;
  if (fs::is_regular_file(old) && !write_bytes(draft, "")) {
    fs::permissions(draft, old.permissions() & fs::perms::all, ignored);  // a private file stays private
  }
  std::error_code error = write_bytes(draft, bytes);
  if (!error) {
    error = detail::replace_file(draft, path);
  }
  if (error) {
    fs::remove(draft, ignored);
  }
  return error;
}

[[noreturn]] void fail_in_temporary_folder(const std::string& folder, const std::error_code& reason) {
#ifdef _WIN32
  const std::string variable = "TMP";
#else
  const std::string variable = "TMPDIR";
#endif
  const std::string name = folder.empty() ? "that " + variable + " names" : folder;
  throw std::runtime_error{"cannot write in the temporary folder " + name + ": " + reason.message() +
                           "\nMake room there, or set " + variable + " to another folder."};
}

}  // namespace

fs::path to_path(std::string_view utf8) {
  return fs::u8path(utf8.begin(), utf8.end());
}

std::string to_utf8(const fs::path& path) {
  return path.generic_u8string();
}

std::string read_file(const fs::path& path) {
  const File file{detail::open_file(path, detail::Access::read)};
  if (!file) {
    fail("read", path, last_error());
  }
  std::string bytes;
  std::error_code not_a_plain_file;
  if (const auto size = fs::file_size(path, not_a_plain_file); !not_a_plain_file) {
    bytes.reserve(static_cast<std::size_t>(size));
  }
  std::array<char, 65536> block;
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    bytes.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) {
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
  const fs::file_status old = fs::status(path, error);
  if (error == std::errc::too_many_symbolic_link_levels) {
    fail("write", path, error);
  }
  if (fs::is_regular_file(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw std::runtime_error{"cannot write " + to_utf8(path) + ": it is read-only"};
  }
  const bool is_device_or_pipe = fs::is_other(old);
  error = is_device_or_pipe ? write_bytes(path, bytes) : replace_bytes(link_target(path), old, bytes);
  if (error) {
    fail("write", path, error);
  }
}

void finish_output() {
  errno = 0;
  const bool flushed = std::fflush(stdout) == 0;
  if (!std::cout.flush() || !flushed || std::ferror(stdout) != 0) {
    throw std::runtime_error{"cannot write the standard output: " + last_error().message()};
  }
}

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  const fs::path root = fs::temp_directory_path(error);
  for (bool made = false; !error && !made;) {
    path_ = root / unique_name();
    made = fs::create_directory(path_, error);
  }
  if (error) {
    fail_in_temporary_folder(to_utf8(root), error);
  }
  // A file system that has no permissions keeps nothing private anyway.
  fs::permissions(path_, fs::perms::owner_all, error);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
  fs::path file = path_ / to_path(name);
  if (const std::error_code error = write_bytes(file, bytes)) {
    fail_in_temporary_folder(to_utf8(path_.parent_path()), error);
  }
  return file;
}

void TemporaryFolder::require_room() const {
  constexpr std::size_t enough_for_a_driver = 4 << 20;
  fs::remove(write(unique_name(), std::string(enough_for_a_driver, ' ')));
}

}  // namespace openclkit::support
