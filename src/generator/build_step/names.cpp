#include "generator/build_step/names.hpp"

#include <map>
#include <stdexcept>

#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

std::vector<std::string> name_parts(const Embedding& embedding) {
  std::vector<std::string> parts = split(embedding.cpp_namespace, ':');
  const std::string& file = embedding.file_name;
  const std::size_t last = file.find_last_of("./");
  parts.push_back(last != std::string::npos && file[last] == '.' ? file.substr(0, last) : file);
  for (std::string& part : parts) {
    part = to_identifier(part);
  }
  return parts;
}

}  // namespace

std::string cpp_namespace_of(const Embedding& embedding) {
  return join(name_parts(embedding), "::");
}

std::string c_prefix_of(const Embedding& embedding) {
  return join(name_parts(embedding), "_");
}

void require_distinct_names(const std::vector<Embedding>& embeddings) {
  std::map<std::string, const Embedding*> owners;
  for (const Embedding& embedding : embeddings) {
    const auto [owner, is_new] = owners.emplace(c_prefix_of(embedding), &embedding);
    if (!is_new) {
      throw std::runtime_error{owner->second->file_name + " and " + embedding.file_name +
                               " both get the name " + owner->first +
                               ". Rename one, or add it in a call with another NAMESPACE."};
    }
  }
}

}  // namespace openclkit::generator
