#include "generator/launchers/names.hpp"

#include "generator/text.hpp"

namespace openclkit::generator {

std::vector<std::string> distinct_identifiers(const std::vector<std::string>& names,
                                              std::set<std::string> taken) {
  std::vector<std::string> identifiers(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (to_identifier(names[i]) == names[i] && taken.insert(names[i]).second) {
      identifiers[i] = names[i];
    }
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (identifiers[i].empty()) {
      identifiers[i] = to_identifier(names[i]);
      while (!taken.insert(identifiers[i]).second) {
        identifiers[i] += '_';
      }
    }
  }
  return identifiers;
}

}  // namespace openclkit::generator
