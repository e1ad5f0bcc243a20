#include "generator/build_step/clang_log.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include "generator/text.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace openclkit::generator {
namespace {

// Takes ":12" off the end of the text. Gives 0 if it is not there.
std::size_t take_last_number(std::string& text) {
  const std::size_t colon = text.rfind(':');
  std::size_t number = 0;
  const char* const end = text.data() + text.size();
  if (colon == std::string::npos || std::from_chars(text.data() + colon + 1, end, number).ptr != end) {
    return 0;
  }
  text.resize(colon);
  return number;
}

std::optional<Diagnostic> read_message(const std::string& line) {
  constexpr std::pair<std::string_view, Severity> labels[] = {{": error: ", Severity::error},
                                                              {": fatal error: ", Severity::error},
                                                              {": warning: ", Severity::warning},
                                                              {": note: ", Severity::note}};
  for (const auto& [label, severity] : labels) {
    const std::size_t position = line.find(label);
    std::string place = line.substr(0, position);
    const std::size_t column = take_last_number(place);
    const std::size_t row = take_last_number(place);
    if (position != std::string::npos && row != 0) {
      return Diagnostic{
          severity, {support::to_path(place), row, column}, line.substr(position + label.size())};
    }
  }
  return std::nullopt;
}

bool is_chatter(const std::string& line) {
  const std::string_view tally = " generated.";
  const bool is_tally =
      line.size() > tally.size() && line.compare(line.size() - tally.size(), tally.size(), tally) == 0;
  return is_tally || starts_with(line, "In file included from ") ||
         starts_with(line, "fatal error: too many");
}

}  // namespace

std::vector<Diagnostic> read_clang_log(const std::string& log, const std::map<std::string, fs::path>& files) {
  std::vector<Diagnostic> diagnostics;
  for (std::string line : split(log, '\n')) {
    line.erase(std::remove(line.begin(), line.end(), '\r'), line.end());
    if (std::optional<Diagnostic> diagnostic = read_message(line)) {
      fs::path& file = diagnostic->location.file;
      const auto real = files.find(support::to_utf8(file));
      file = real != files.end() ? real->second : file;
      diagnostics.push_back(std::move(*diagnostic));
    } else if (!diagnostics.empty() && !is_chatter(line)) {
      diagnostics.back().message.append("\n  ").append(line);
    }
  }
  return diagnostics;
}

}  // namespace openclkit::generator
