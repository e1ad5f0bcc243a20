#include "generator/includes/source_files.hpp"

#include <algorithm>
#include <utility>

#include "assert_header.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

#if defined(_WIN32) || defined(__APPLE__)
constexpr bool host_may_ignore_case = true;
#else
constexpr bool host_may_ignore_case = false;
#endif

fs::path relative_path(const HeaderName& header) {
  std::string name = header.text.substr(1, header.text.size() - 2);
  std::replace(name.begin(), name.end(), '\\', '/');
  return support::to_path(name);
}

bool searches_own_folder(const HeaderName& header) {
  return header.text.front() == '"' && !header.is_next;
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

// "link/.." need not be the folder that holds the link, but build tools take it to be.
fs::path tidied_folder(const fs::path& path) {
  fs::path normal = path.lexically_normal();
  std::error_code ignored;
  return normal == path || fs::equivalent(normal, path, ignored) ? normal : fs::weakly_canonical(path);
}

fs::path tidied(const fs::path& file) {
  return tidied_folder(file.parent_path()) / file.filename();
}

fs::path nearest_folder(fs::path path) {
  std::error_code ignored;
  do {
    path = path.parent_path();
  } while (path.has_relative_path() && !fs::is_directory(path, ignored));
  return path;
}

SourceFile read_source_file(const fs::path& path, std::size_t max_size) {
  if (fs::file_size(path) > max_size) {
    SourceFile file;
    file.fault = {0, "this file is larger than the limit of " + std::to_string(max_size >> 20) + " MB."};
    return file;
  }
  return parse_source_file(support::read_file(path));
}

}  // namespace

FoundFile SourceFiles::open(const fs::path& source) {
  const fs::path path = tidied(fs::absolute(source));
  if (!is_file(path)) {
    const char* fault =
        fs::is_directory(path) ? "this is a folder; name the files in it." : "there is no such file.";
    throw SourceError{{Severity::error, {path}, fault}};
  }
  return load(path, source);
}

const FoundFile* SourceFiles::find(const HeaderName& header, const FoundFile& includer) {
  const auto [entry, is_new] = searches_.try_emplace({header.text, header.is_next, includer.path.native()});
  if (is_new) {
    entry->second = search(header, includer);
  }
  return entry->second.contents != nullptr ? &entry->second : nullptr;
}

std::vector<fs::path> SourceFiles::folders_to_search(const HeaderName& header,
                                                     const FoundFile& includer) const {
  const std::vector<fs::path>& directories = settings_.include_directories;
  std::vector<fs::path> folders;
  if (searches_own_folder(header)) {
    folders.push_back(includer.path.parent_path());
  }
  const auto first = static_cast<std::ptrdiff_t>(header.is_next ? includer.next_directory : 0);
  folders.insert(folders.end(), directories.begin() + first, directories.end());
  return folders;
}

std::string SourceFiles::hint(const HeaderName& header, const FoundFile& includer) {
  const fs::path relative = relative_path(header);
  for (const fs::path& folder : folders_to_search(header, includer)) {
    const std::string spelling = real_spelling(folder, relative);
    if (!spelling.empty()) {
      return " The file is spelled \"" + spelling + "\": the letter case differs.";
    }
  }
  if (header.text.front() == '<' && !header.is_next && is_file(includer.path.parent_path() / relative)) {
    return " It is beside the including file, where only quotes look.";
  }
  return {};
}

FoundFile SourceFiles::search(const HeaderName& header, const FoundFile& includer) {
  const fs::path relative = relative_path(header);
  std::vector<fs::path> folders = folders_to_search(header, includer);
  if (relative.is_absolute()) {
    folders = {relative.root_path()};
  }
  for (std::size_t i = 0; i < folders.size(); ++i) {
    const fs::path candidate = folders[i] / relative;
    if (!is_file(candidate)) {
      searched_in_vain_.insert(tidied_folder(nearest_folder(candidate)));
      continue;
    }
    const bool in_own_folder = i == 0 && searches_own_folder(header);
    const fs::path spelled =
        in_own_folder ? support::to_path(includer.name).parent_path() / relative : relative;
    FoundFile found = load(tidied(candidate), spelled);
    if (!relative.is_absolute()) {
      found.next_directory = settings_.include_directories.size() + i + 1 - folders.size();
    }
    if (host_may_ignore_case) {
      found.other_case = real_spelling(folders[i], relative);
    }
    return found;
  }
  return relative == assert_header_name && !header.is_next ? assert_header() : FoundFile{};
}

// It is built in, since a generator that was built for a cross build does not know where the kit is.
FoundFile SourceFiles::assert_header() {
  FoundFile found;
  found.path = found.name = assert_header_name;
  found.contents =
      &contents_.try_emplace(found.path.native(), parse_source_file(assert_header_text)).first->second;
  return found;
}

FoundFile SourceFiles::load(const fs::path& path, const fs::path& spelled_name) {
  files_read_.insert(path);
  const fs::path identity = fs::canonical(path);
  auto entry = contents_.find(identity.native());
  if (entry == contents_.end()) {
    entry = contents_.emplace(identity.native(), read_source_file(path, settings_.max_size)).first;
  }
  FoundFile found;
  found.contents = &entry->second;
  found.path = path;
  found.name = name_of(path, spelled_name);
  return found;
}

std::string SourceFiles::name_of(const fs::path& path, const fs::path& spelled_name) const {
  std::string nearest;
  for (const fs::path& root : settings_.name_roots) {
    const fs::path relative = path.lexically_relative(root);
    std::string name = support::to_utf8(relative);
    if (!name.empty() && *relative.begin() != ".." && (nearest.empty() || name.size() < nearest.size())) {
      nearest = std::move(name);
    }
  }
  if (!nearest.empty()) {
    return nearest;
  }
  return support::to_utf8(spelled_name.has_root_path() ? path.filename() : spelled_name.lexically_normal());
}

// Nothing unless the file exists under a name that differs in letter case alone.
std::string SourceFiles::real_spelling(fs::path folder, const fs::path& relative) {
  fs::path spelling;
  for (const fs::path& part : relative) {
    const auto [listing, is_new] = names_by_lower_case_.try_emplace(folder);
    std::error_code error;
    for (auto entry = is_new ? fs::directory_iterator{folder, error} : fs::directory_iterator{};
         entry != fs::directory_iterator{}; entry.increment(error)) {
      const std::string name = support::to_utf8(entry->path().filename());
      listing->second.emplace(support::lower_case(name), name);
    }
    const std::string wanted = support::to_utf8(part);
    const auto [first, last] = listing->second.equal_range(support::lower_case(wanted));
    const bool exact =
        std::any_of(first, last, [&wanted](const auto& name) { return name.second == wanted; });
    const fs::path real = exact || first == last ? part : support::to_path(first->second);
    spelling /= real;
    folder /= real;
  }
  return spelling != relative && is_file(folder) ? support::to_utf8(spelling) : std::string{};
}

}  // namespace openclkit::generator
