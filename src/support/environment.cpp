#include "support/environment.hpp"

#include <sstream>

#include "support/files.hpp"
#include "support/system.hpp"

namespace fs = std::filesystem;

namespace openclkit::support {

std::vector<std::string> environment_list(const std::string& name) {
  std::istringstream list{environment_variable(name).value_or("")};
  std::vector<std::string> items;
  for (std::string item; std::getline(list, item, list_separator);) {
    if (!item.empty()) {
      items.push_back(item);
    }
  }
  return items;
}

std::optional<fs::path> find_program(const std::string& name) {
  const fs::path given = to_path(name);
  if (given.has_parent_path()) {
    return detail::as_program(given);
  }
  for (const std::string& folder : environment_list("PATH")) {
    if (auto program = detail::as_program(to_path(folder) / given)) {
      return program;
    }
  }
  return std::nullopt;
}

}  // namespace openclkit::support
