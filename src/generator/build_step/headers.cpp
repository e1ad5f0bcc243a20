#include "generator/build_step/headers.hpp"

#include "generator/build_step/embedder.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

// When a target embeds one file name in several namespaces, the first one's header brings in the others.
std::string namesake_includes(const Job& job, const Embedding& embedding, const char* suffix) {
  std::string includes;
  bool is_first = false;
  for (const Embedding& other : job.whole_target) {
    if (other.file_name != embedding.file_name) {
      continue;
    }
    if (is_first) {
      const fs::path relative = other.header.lexically_relative(embedding.header.parent_path());
      includes.append("#include \"").append(support::to_utf8(relative)).append(suffix).append("\"\n");
    } else if (other.header == embedding.header) {
      is_first = true;
    } else {
      break;
    }
  }
  return includes;
}

// Without a byte order mark, MSVC reads an included file's name in the user's code page.
std::string marked(const std::string& text) {
  return support::is_ascii(text) ? text : "\xEF\xBB\xBF" + text;
}

}  // namespace

Headers make_headers(const Job& job, const Embedding& embedding, Readings& readings) {
  Headers headers;
  const auto add = [&](const char* suffix, const std::string& text) {
    headers[fs::path{embedding.header} += suffix] = marked(text + namesake_includes(job, embedding, suffix));
  };
  add(".h", c_header(job, embedding, readings.constant_macros()));
  add(".launchers.h", readings.c_launchers());
  if (job.writes_launchers) {
    add(".hpp", readings.cpp_launchers());
  }
  return headers;
}

}  // namespace openclkit::generator
