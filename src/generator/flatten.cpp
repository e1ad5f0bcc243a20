#include "generator/flatten.hpp"

#include <stdexcept>
#include <utility>

#include "generator/includes/source_files.hpp"
#include "generator/includes/walk.hpp"
#include "generator/lexer.hpp"
#include "generator/text.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {

Flattener::Flattener(FlattenSettings settings)
    : settings_{std::move(settings)}, files_{std::make_unique<SourceFiles>(settings_)} {
  for (const std::string& definition : settings_.definitions) {
    require_definition(definition);
  }
  for (std::vector<fs::path>* folders : {&settings_.include_directories, &settings_.name_roots}) {
    for (fs::path& folder : *folders) {
      folder = fs::absolute(folder);
    }
  }
}

Flattener::~Flattener() = default;

Flattened Flattener::flatten(const fs::path& source) {
  const FoundFile file = files_->open(source);
  Walk quick{settings_, *files_, Walk::Effort::quick};
  try {
    Flattened result = quick.run(file);
    if (!quick.is_worth_repeating()) {
      return result;
    }
  } catch (const SourceError&) {
    if (!quick.is_worth_repeating()) {
      throw;
    }
  }
  return Walk{settings_, *files_, Walk::Effort::thorough}.run(file);
}

std::set<fs::path> Flattener::files_read() const {
  return files_->files_read();
}

std::set<fs::path> Flattener::folders_searched_in_vain() const {
  return files_->folders_searched_in_vain();
}

void require_definition(const std::string& definition) {
  const std::string name = definition.substr(0, definition.find_first_of("(="));
  if (!is_identifier(name) || name == "defined") {
    throw std::runtime_error{"the definition '" + definition + "' is not NAME, NAME=value or NAME(x)=value."};
  }
  if (mentions(definition.substr(name.size()), "__has_include")) {
    throw std::runtime_error{"the definition of " + name +
                             " has __has_include, which only a kernel's own files may."};
  }
  // What follows the definition in the text must not become part of it, nor it spill into what follows.
  const SourceFile lines = parse_source_file(definition_lines({definition}) + "#undef NEXT\n");
  if (definition.find_first_of("\r\n") != std::string::npos || lines.fault || lines.directives.size() != 3) {
    throw std::runtime_error{"the definition of " + name +
                             " has a line break, an open comment or a last backslash."};
  }
}

}  // namespace openclkit::generator
