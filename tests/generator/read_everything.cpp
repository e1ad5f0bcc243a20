#include "read_everything.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "generator/build_step/clang_log.hpp"
#include "generator/build_step/driver_options.hpp"
#include "generator/build_step/spirv_module.hpp"
#include "generator/flatten.hpp"
#include "generator/includes/source_file.hpp"
#include "generator/kernel_traits.hpp"
#include "generator/launchers/launcher_header.hpp"
#include "generator/lexer.hpp"
#include "generator/model/image_functions.hpp"
#include "generator/strip.hpp"
#include "generator/text.hpp"
#include "openclkit/build_log.h"
#include "support/files.hpp"

namespace openclkit::generator {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) {
    throw std::logic_error{rule};
  }
}

std::vector<std::size_t> directive_offsets(std::string_view text, Token (Lexer::*step)()) {
  std::vector<std::size_t> offsets;
  Lexer lexer{text};
  for (Token token = (lexer.*step)(); token.kind != TokenKind::end; token = (lexer.*step)()) {
    if (token.kind == TokenKind::directive) {
      offsets.insert(offsets.end(), {lexer.line_start(), token.offset});
    }
  }
  return offsets;
}

void lex(std::string_view text) {
  const std::vector<std::size_t> slow = directive_offsets(text, &Lexer::next);
  require(slow == directive_offsets(text, &Lexer::next_directive), "skipping finds the same directives");
  require(slow == directive_offsets(text, &Lexer::next_bracket), "so does skipping to brackets");
  require(slow == directive_offsets(text, &Lexer::next_run), "and so does taking runs");
}

void strip(const std::string& text) {
  const std::string result = stripped(text);
  require(std::count(text.begin(), text.end(), '\n') == std::count(result.begin(), result.end(), '\n'),
          "stripping keeps the lines");
}

void ask_model(const std::string& text) {
  const Model model{text};
  program_traits(model, {}, {});
  image_functions(model, Symbols{model}, "k", 0, [](std::size_t) { return true; });
}

void map_log(const std::string& source, const std::string& log) {
  std::vector<char> mapped(openclkit_map_build_log(source.c_str(), log.c_str(), nullptr, 0) / 2 + 1);
  openclkit_map_build_log(source.c_str(), log.c_str(), mapped.data(), mapped.size());
  require(std::string_view{mapped.data()}.size() == mapped.size() - 1, "a log is cut to fit");
}

// The second part stands for whatever the preprocessor may answer.
void write_launchers(const std::vector<std::string>& parts) {
  LauncherRequest request;
  request.text = parts[0];
  request.settings.options = parts[2];
  launcher_header(request, read_variants(request, [&parts](const std::string&) { return parts[1]; }));
}

void flatten(const std::vector<std::string>& parts) {
  static const support::TemporaryFolder folder;
  support::write_file(folder.path() / "a.cl", parts[0]);
  support::write_file(folder.path() / "b.h", parts[1]);
  support::write_file(folder.path() / "c.h", parts[2]);
  FlattenSettings settings;
  settings.include_directories = {folder.path()};
  settings.definitions = split(parts[3], '\n');
  settings.preprocess = [](const std::string& question) { return question.substr(question.size() / 2); };
  settings.max_depth = 8;
  settings.max_inclusions = 50;
  try {
    const SourceFile result = parse_source_file(Flattener{settings}.flatten(folder.path() / "a.cl").text);
    require(!result.fault, "the flattened text is well formed");
    for (const Directive& directive : result.directives) {
      require(directive.kind != Directive::Kind::include, "the flattened text includes nothing");
    }
  } catch (const std::runtime_error&) {
    // Refusing is fine.
  }
}

}  // namespace

void read_everything(std::string_view bytes) {
  std::vector<std::string> parts = split(bytes, '\1');
  parts.resize(4);
  lex(bytes);
  map_log(parts[0], parts[1]);
  read_clang_log(parts[1], {});
  strip(parts[0]);
  ask_model(parts[0]);
  spirv_problem(bytes);
  spirv_kernels(bytes);
  options_for_clang(parts[2]);
  require(is_identifier(to_identifier(parts[3])), "any name becomes an identifier");
  flatten(parts);
  write_launchers(parts);
}

}  // namespace openclkit::generator

// libFuzzer's entry point; see fuzz.sh.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  openclkit::generator::read_everything({reinterpret_cast<const char*>(data), size});
  return 0;
}
