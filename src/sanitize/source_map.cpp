#include "sanitize/source_map.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>

#include "generator/lexer.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "trace/tracer/surroundings.hpp"

namespace openclkit::sanitize {
namespace {

namespace fs = std::filesystem;
using generator::Token;

std::string unescaped_name(std::string_view literal) {
  std::string name;
  for (std::size_t at = 1; at + 1 < literal.size(); ++at) {
    if (literal[at] == '\\' && std::isdigit(static_cast<unsigned char>(literal[at + 1])) != 0) {
      name += static_cast<char>(std::strtol(std::string{literal.substr(at + 1, 3)}.c_str(), nullptr, 8));
      at += 3;
    } else {
      name += literal[at] == '\\' ? literal[++at] : literal[at];
    }
  }
  return name;
}

// Follows `#line 12 "file"`, or clang's `# 12 "file" 1`, where that last number says that it enters the file.
bool follow_marker(const std::string& line, std::string& file, std::size_t& number, bool& enters) {
  if (!support::starts_with(line, "#")) {
    return false;
  }
  const std::vector<Token> tokens = generator::tokenize(line);
  const std::size_t at = tokens.size() > 1 && tokens[1].text == "line" ? 2 : 1;
  if (tokens.size() <= at || tokens[at].kind != generator::TokenKind::number) {
    return false;
  }
  number = std::strtoul(tokens[at].text.data(), nullptr, 10);
  file = tokens.size() > at + 1 ? unescaped_name(tokens[at + 1].text) : file;
  enters = tokens.size() > at + 2 && tokens[at + 2].text == "1";
  return true;
}

// clang expands no macros in a #pragma, and their definitions are gone afterwards. Unrolling is only a hint.
bool is_kept(const std::string& directive) {
  const std::vector<Token> tokens = generator::tokenize(directive);
  const auto is_name = [](const Token& token) { return token.kind == generator::TokenKind::identifier; };
  const bool may_use_macro = tokens.size() > 3 && (tokens[2].text == "unroll" || tokens[2].text == "clang") &&
                             std::any_of(tokens.begin() + 3, tokens.end(), is_name);
  return tokens.size() > 1 && (tokens[1].text == "undef" || (tokens[1].text == "pragma" && !may_use_macro));
}

// The token of `written` that gave token `wanted` of `expanded`, by their longest common subsequence.
std::size_t written_index(const std::vector<Token>& expanded, const std::vector<Token>& written,
                          std::size_t wanted) {
  const std::size_t width = written.size() + 1;
  constexpr std::size_t most_cells = 1U << 20U;
  if ((expanded.size() + 1) * width > most_cells) {
    return 0;
  }
  std::vector<unsigned> common((expanded.size() + 1) * width);
  for (std::size_t row = expanded.size(); row-- > 0;) {
    for (std::size_t column = written.size(); column-- > 0;) {
      const std::size_t cell = row * width + column;
      common[cell] = expanded[row].text == written[column].text
                         ? common[cell + width + 1] + 1
                         : std::max(common[cell + width], common[cell + 1]);
    }
  }
  std::size_t macro = 0;  // the first token of the last stretch that does not match
  bool was_match = true;
  for (std::size_t row = 0, column = 0; row < expanded.size() && column < written.size();) {
    const bool is_match = expanded[row].text == written[column].text;
    const bool starts_stretch =
        was_match && !is_match && written[column].kind == generator::TokenKind::identifier;
    macro = starts_stretch ? column : macro;
    was_match = is_match;
    const bool passes_row = is_match || common[(row + 1) * width + column] > common[row * width + column + 1];
    if (passes_row && row == wanted) {
      return is_match ? column : macro;
    }
    row += passes_row ? 1 : 0;
    column += is_match || !passes_row ? 1 : 0;
  }
  return macro;
}

bool has_same_tokens(const std::string& left, const std::string& right) {
  const std::vector<Token> these = generator::tokenize(left);
  const std::vector<Token> those = generator::tokenize(right);
  return std::equal(these.begin(), these.end(), those.begin(), those.end(),
                    [](const Token& a, const Token& b) { return a.text == b.text; });
}

// The kit names files from the project's folder, which is usually above the program or where it runs.
std::vector<std::string> lines_of_file(const std::string& name) {
  std::error_code absent;
  for (fs::path folder : {fs::current_path(absent), trace::surroundings().executable.parent_path()}) {
    for (; folder.has_relative_path(); folder = folder.parent_path()) {
      if (fs::is_regular_file(folder / support::to_path(name), absent)) {
        return support::split_at_each(support::read_file(folder / support::to_path(name)), "\n");
      }
    }
  }
  return {};
}

std::string file_with(const std::string& text, const fs::path& folder, int depth) try {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
    if (entry.path().extension() == ".cl" && entry.file_size(ignored) == text.size() &&
        support::read_file(entry.path()) == text) {
      return support::to_utf8(entry.path().lexically_normal());
    }
    if (depth > 0 && entry.is_directory(ignored)) {
      if (std::string found = file_with(text, entry.path(), depth - 1); !found.empty()) {
        return found;
      }
    }
  }
  return "";
} catch (const std::runtime_error&) {
  // A file that cannot be read costs only the name.
  return "";
}

}  // namespace

SourceMap::SourceMap(const std::string& source, const std::string& output) {
  Origin origin;
  bool enters = false;
  for (std::string& line : support::split_at_each(source, "\n")) {
    if (!follow_marker(line, origin.file, origin.line, enters)) {
      source_lines_[{origin.file, origin.line++}] = std::move(line);
    }
  }
  for (const std::string& line : support::split_at_each(output, "\n")) {
    if (follow_marker(line, origin.file, origin.line, enters)) {
      if (enters && origin.file.front() != '<') {
        includes_.push_back(origin.file);
      }
      continue;
    }
    if (!support::starts_with(line, "#") || (origin.file != preamble_name && is_kept(line))) {
      origin.offset = text_.size();
      lines_.push_back(origin);
      text_.append(line).append("\n");
    }
    ++origin.line;
  }
}

// The file is preferred to the program's text, which may have been stripped of its indentation.
std::string SourceMap::users_line(const Origin& origin) {
  const auto [file, is_new] = files_.try_emplace(origin.file);
  if (is_new) {
    file->second = lines_of_file(origin.file);
  }
  const std::string on_disk = origin.line - 1 < file->second.size() ? file->second[origin.line - 1] : "";
  const auto given = source_lines_.find({origin.file, origin.line});
  return given == source_lines_.end() || has_same_tokens(given->second, on_disk) ? on_disk : given->second;
}

Place SourceMap::place_at(std::size_t offset) {
  const Origin& origin =
      *std::prev(std::upper_bound(lines_.begin(), lines_.end(), offset,
                                  [](std::size_t at, const Origin& line) { return at < line.offset; }));
  const std::string line = users_line(origin);
  const std::vector<Token> written = generator::tokenize(line);
  const std::vector<Token> expanded = generator::tokenize(
      std::string_view{text_}.substr(origin.offset, text_.find('\n', offset) - origin.offset));
  const auto wanted = std::count_if(expanded.begin(), expanded.end(), [&](const Token& token) {
    return origin.offset + token.offset < offset;
  });
  const std::size_t column = written.empty() ? 0 : written[written_index(expanded, written, wanted)].offset;
  return {origin.file + ":" + std::to_string(origin.line) + ":" + std::to_string(column + 1),
          written.empty() ? "" : line.substr(written[0].offset, line.find('\r') - written[0].offset)};
}

std::string first_line_directive(const std::string& text) {
  std::string name;
  for (const fs::path& folder : {fs::path{"."}, trace::surroundings().executable.parent_path()}) {
    name = name.empty() && text.find("#line ") == std::string::npos ? file_with(text, folder, 1) : name;
  }
  const bool is_usable = !name.empty() && name.find_first_of("\"\\\n") == std::string::npos;
  return "#line 1 \"" + (is_usable ? name : "<source>") + "\"\n";
}

}  // namespace openclkit::sanitize
