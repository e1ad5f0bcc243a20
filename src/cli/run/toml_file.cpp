// toml++ asserts on some text that it would go on to refuse, and with NDEBUG it assumes what it asserts.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0

#include "cli/run/toml_file.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "cli/run/data/scalar.hpp"
#include "cli/run/toml_problem.hpp"
#include "cli/shared/exit_status.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

TomlValue convert(const toml::node& node) {
  using Kind = TomlValue::Kind;
  TomlValue value{Kind::date, node.source().begin.line};
  if (const auto* text = node.as_string()) {
    value.kind = Kind::text;
    value.text = text->get();
  } else if (const auto* integer = node.as_integer()) {
    value.kind = Kind::integer;
    value.text = std::to_string(integer->get());
  } else if (const auto* real = node.as_floating_point()) {
    const auto whole = to_integer(real->get());
    value.kind = Kind::real;
    value.text = whole && whole->magnitude != 0
                     ? whole->text()
                     : format_number(double_scalar, reinterpret_cast<const char*>(&real->get()));
  } else if (const auto* boolean = node.as_boolean()) {
    value.kind = Kind::boolean;
    value.text = boolean->get() ? "true" : "false";
  } else if (const auto* list = node.as_array()) {
    value.kind = Kind::list;
    for (const toml::node& item : *list) {
      value.items.push_back(convert(item));
    }
  } else if (const auto* table = node.as_table()) {
    value.kind = Kind::table;
    for (const auto& [key, item] : *table) {
      value.items.push_back(convert(item));
      value.items.back().key = key.str();
    }
    std::stable_sort(value.items.begin(), value.items.end(),
                     [](const TomlValue& left, const TomlValue& right) { return left.line < right.line; });
  }
  return value;
}

using support::is_ascii;

// toml++ has undefined behaviour on many letters outside strings and comments. TOML allows a '~' just where
// it allows those, so the syntax is checked on a copy that has "~206" for the byte 206.
constexpr std::size_t escape_length = 4;

std::string in_ascii(const std::string& text, char escape = '~') {
  std::string copy;
  for (const char byte : text) {
    copy += is_ascii(byte) ? std::string{byte} : escape + std::to_string(static_cast<unsigned char>(byte));
  }
  return copy;
}

// Undoes in_ascii for the keys that a message quotes.
std::string from_ascii(std::string text) {
  for (std::size_t at = 0; (at = text.find('~', at)) != std::string::npos; ++at) {
    if (const int byte = std::atoi(text.substr(at + 1, escape_length - 1).c_str()); byte >= 0x80) {
      text.replace(at, escape_length, 1, static_cast<char>(byte));
    }
  }
  return text;
}

std::size_t start_of_line(const std::string& text, std::size_t line) {
  std::size_t start = 0;
  for (; line > 1 && text.find('\n', start) != std::string::npos; --line) {
    start = text.find('\n', start) + 1;
  }
  return start;
}

std::optional<TomlProblem> syntax_problem(const std::string& text) try {
  static_cast<void>(toml::parse(in_ascii(text)));
  return std::nullopt;
} catch (const toml::parse_error& error) {
  const toml::source_position place = error.source().begin;
  std::size_t offset = start_of_line(text, place.line);
  for (std::size_t column = 1; column < place.column && offset < text.size(); ++offset) {
    column += is_ascii(text[offset]) ? 1 : escape_length;
  }
  return TomlProblem{offset, from_ascii(std::string{error.description()})};
}

// toml++ stops at the largest long, and a kernel's ulong goes further. Returns whether there was such a
// number.
bool quote_large_integer(std::string& text, const TomlProblem& problem) {
  if (problem.description.find("not representable in 64 bits") == std::string::npos) {
    return false;
  }
  constexpr const char* digits = "+0123456789ABCDEFabcdefx_";
  const std::size_t inside = text.find_last_of(digits, problem.offset);
  const std::size_t start = text.find_last_not_of(digits, inside) + 1;
  const std::size_t length = text.find_first_not_of(digits, start) - start;
  std::string number = text.substr(start, length);
  number.erase(std::remove(number.begin(), number.end(), '_'), number.end());
  if (start == 0 || text[start - 1] == '-' || !parse_integer(number)) {
    return false;
  }
  text.replace(start, length, '"' + number + '"');
  return true;
}

std::string read_text(const std::string& path) {
  std::string text = support::read_file(support::to_path(path));
  if (text.find('\0') != std::string::npos) {
    throw std::runtime_error{path + " is UTF-16 or not text. Save it as UTF-8."};
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  return support::starts_with(text, byte_order_mark) ? text.substr(byte_order_mark.size()) : text;
}

}  // namespace

TomlValue read_toml_file(const std::string& path) {
  std::string text = read_text(path);
  constexpr int most_large_integers = 256;  // Each costs a pass over the file.
  int large_integers = 0;
  while (const auto problem = syntax_problem(text)) {
    if (++large_integers > most_large_integers || !quote_large_integer(text, *problem)) {
      throw UsageError{path + ':' + describe(*problem, text)};
    }
  }
  try {
    return convert(toml::parse(text));
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    const std::string description{error.description()};
    if (description.find("redefine") != std::string::npos) {  // one key, with and without \u
      throw UsageError{path + ':' + describe({start_of_line(text, line), description}, text)};
    }
    // A comment decides nothing, whatever its encoding.
    if (const toml::table table = toml::parse(in_ascii(text)); table == toml::parse(in_ascii(text, '^'))) {
      return convert(table);
    }
    throw std::runtime_error{path + " is not UTF-8, at or after line " + std::to_string(line) +
                             ". Save it as UTF-8."};
  }
}

}  // namespace openclkit::cli
