#include "cli/run/toml_problem.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "support/text.hpp"

namespace openclkit::cli {
namespace {

// What word processors, web pages and input methods put in the place of ASCII.
constexpr std::pair<const char*, const char*> look_alikes[] = {{"\xC2\xA0", "a no-break space"},
                                                               {"\xE2\x80\xAF", "a narrow no-break space"},
                                                               {"\xE2\x80\x87", "a no-break figure space"},
                                                               {"\xE2\x80\x89", "a thin space"},
                                                               {"\xE3\x80\x80", "a full-width space"},
                                                               {"\xE2\x80\x8B", "a zero-width space"},
                                                               {"\xEF\xBB\xBF", "a byte-order mark"},
                                                               {"\xE2\x80\x9C", "a curly quote"},
                                                               {"\xE2\x80\x9D", "a curly quote"},
                                                               {"\xE2\x80\x98", "a curly quote"},
                                                               {"\xE2\x80\x99", "a curly quote"},
                                                               {"\xE2\x88\x92", "a typeset minus"},
                                                               {"\xEF\xBC\x8C", "a full-width comma"},
                                                               {"\xEF\xBC\x9D", "a full-width equals sign"}};

std::string cause_of(const TomlProblem& problem, const std::string& line, std::size_t column) {
  if (line.find('\r') != std::string::npos) {
    return "a line ends in CR alone. Save the file with LF or CRLF line ends";
  }
  const std::string found = line.substr(std::min(column, line.size()));
  for (const auto& [character, name] : look_alikes) {
    if (support::starts_with(found, character)) {
      return "column " + std::to_string(column + 1) + " is " + name;
    }
  }
  if (!found.empty() && (found.front() & 0x80) != 0) {
    return "a character that is not ASCII stands outside quotes";
  }
  // The library starts with "Error while parsing value: ".
  const std::size_t colon = problem.description.find(": ");
  return problem.description.substr(colon == std::string::npos ? 0 : colon + 2);
}

std::string printable(std::string line) {
  std::replace_if(
      line.begin(), line.end(),
      [](unsigned char byte) { return (byte < ' ' && byte != '\t') || byte == 127; }, '?');
  constexpr std::size_t longest = 300;
  return line.size() > longest ? line.substr(0, line.rfind(' ', longest)).substr(0, longest) + " ..." : line;
}

}  // namespace

std::string describe(const TomlProblem& problem, const std::string& text) {
  const std::string_view before = std::string_view{text}.substr(0, problem.offset);
  const std::size_t start = before.rfind('\n') + 1;
  std::string line = text.substr(start, text.find('\n', start) - start);
  if (!line.empty() && line.back() == '\r') {
    line.pop_back();
  }
  return std::to_string(std::count(before.begin(), before.end(), '\n') + 1) +
         ": this is not TOML: " + printable(cause_of(problem, line, problem.offset - start)) + ".\n  " +
         printable(line);
}

}  // namespace openclkit::cli
