#include "cli/check/gpu/reports.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "support/text.hpp"

namespace openclkit::cli::gpu {
namespace {

constexpr std::string_view word_separators = " \t\r\n'\",";

}  // namespace

std::vector<std::string_view> sections(std::string_view text, std::string_view marker) {
  std::vector<std::string_view> found;
  for (std::size_t at = text.find(marker); at != std::string_view::npos;) {
    text.remove_prefix(at + marker.size());
    at = text.find(marker);
    found.push_back(text.substr(0, at));
  }
  return found;
}

std::string word_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) {
    return {};
  }
  text.remove_prefix(std::min(text.find_first_not_of(word_separators, at + label.size()), text.size()));
  return std::string{text.substr(0, text.find_first_of(word_separators))};
}

std::uint64_t number_after(std::string_view text, std::string_view label) {
  return std::strtoull(word_after(text, label).c_str(), nullptr, 10);
}

std::uint64_t sum_before(std::string_view text, std::string_view label) {
  std::uint64_t sum = 0;
  for (std::size_t at = text.find(label); at != std::string_view::npos; at = text.find(label, at + 1)) {
    const std::string_view before = text.substr(0, at);
    sum += number_after(before.substr(before.find_last_not_of("0123456789") + 1), "");
  }
  return sum;
}

std::vector<std::string> words_starting(std::string_view text, std::string_view prefix) {
  std::set<std::pair<std::size_t, std::string>> sorted;
  for (const std::string& word : support::split_at_each(text, word_separators)) {
    if (support::starts_with(word, prefix)) {
      sorted.emplace(word.find_last_of("0123456789"), word);
    }
  }
  std::vector<std::string> words;
  words.reserve(sorted.size());
  for (const auto& entry : sorted) {
    words.push_back(entry.second);
  }
  return words;
}

std::string without_lines_starting(std::string_view text, const std::vector<std::string_view>& starts) {
  std::string kept;
  for (const std::string& line : support::split(text, '\n')) {
    const auto begins = [&line](std::string_view start) { return support::starts_with(line, start); };
    kept += std::any_of(starts.begin(), starts.end(), begins) ? "" : line + '\n';
  }
  return kept;
}

}  // namespace openclkit::cli::gpu
