#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/text.hpp"

// Turns users' text into pieces of C and C++.
namespace openclkit::generator {

// The name as a C++ identifier. Each character that one cannot hold becomes '_', a leading digit gets 'k'
// before it, and a keyword or a commonly predefined macro gets '_' after it.
std::string to_identifier(std::string_view name);

// A quoted C string literal of exactly these bytes, in ASCII. It is one piece: mind MSVC's 16,380 bytes.
std::string c_string_literal(std::string_view bytes);

// Sixteen hexadecimal digits, the same on every host.
std::string stable_hash(std::string_view bytes);

// "NAME", "NAME=value" and "NAME(x)=value", as -D takes them, as "#undef" and "#define" lines.
std::string definition_lines(const std::vector<std::string>& definitions);

// Puts the values in place of their @KEYS@. Values are not searched for more, so users' text stays text.
std::string fill(std::string_view text,
                 std::initializer_list<std::pair<std::string_view, std::string_view>> values);

using support::is_ascii;
using support::join;
using support::split;
using support::starts_with;

}  // namespace openclkit::generator
