#include "sanitize/build_options.hpp"

#include <cctype>

#include "support/text.hpp"

namespace openclkit::sanitize {
namespace {

// Quotes join words. A backslash is special only before a quote, since Windows's paths are full of them.
std::vector<std::string> words_of(const std::string& options) {
  std::vector<std::string> words(1);
  bool is_quoted = false;
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (options.compare(at, 2, "\\\"") == 0) {
      words.back() += options[++at];
    } else if (options[at] == '"') {
      is_quoted = !is_quoted;
    } else if (is_quoted || std::isspace(static_cast<unsigned char>(options[at])) == 0) {
      words.back() += options[at];
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  return words;
}

std::string define_directive(std::string macro) {
  const std::size_t equals = macro.find('=');
  return "#define " + (equals == std::string::npos ? macro + " 1" : macro.replace(equals, 1, " ")) + "\n";
}

}  // namespace

BuildOptions::BuildOptions(const std::string& options) {
  using support::starts_with;
  const std::vector<std::string> words = words_of(options);
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index];
    const auto value = [&](std::size_t flag_length) {
      return word.size() == flag_length && index + 1 < words.size() ? words[++index]
                                                                    : word.substr(flag_length);
    };
    if (starts_with(word, "-D")) {
      const std::string macro = value(2);
      definitions += define_directive(macro);
      // The driver's own header may depend on such a name.
      const bool is_reserved = starts_with(macro, "__opencl_") || starts_with(macro, "cl_");
      for_driver += is_reserved ? " -D" + macro : "";
    } else if (starts_with(word, "-U")) {
      definitions += "#undef " + value(2) + "\n";
    } else if (starts_with(word, "-I")) {
      include_flags.insert(include_flags.end(), {"-I", value(2)});
    } else if (word == "-include") {
      definitions += "#include \"" + value(word.size()) + "\"\n";
    } else if (!word.empty() && word != "-Werror") {
      language = starts_with(word, "-cl-std=") ? word.substr(8) : language;
      for_driver += " " + word;
    }
  }
}

}  // namespace openclkit::sanitize
