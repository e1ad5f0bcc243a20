#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Picks values out of what compilers print.
namespace openclkit::cli::gpu {

// What follows each `marker`, up to the next.
std::vector<std::string_view> sections(std::string_view text, std::string_view marker);

// Without the blanks and quotes around it. Empty if the label is not there.
std::string word_after(std::string_view text, std::string_view label);

// 0 if the label is not there.
std::uint64_t number_after(std::string_view text, std::string_view label);

// Of the numbers that stand just before each `label`.
std::uint64_t sum_before(std::string_view text, std::string_view label);

// Those that start with `prefix`, once each: sm_90, sm_90a, sm_100.
std::vector<std::string> words_starting(std::string_view text, std::string_view prefix);

std::string without_lines_starting(std::string_view text, const std::vector<std::string_view>& starts);

}  // namespace openclkit::cli::gpu
