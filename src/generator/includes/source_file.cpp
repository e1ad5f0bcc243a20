#include "generator/includes/source_file.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "generator/includes/operators.hpp"
#include "generator/includes/raw_strings.hpp"
#include "generator/model/conditions.hpp"
#include "generator/model/line_counter.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

using Kind = Directive::Kind;
constexpr std::size_t npos = std::string::npos;

std::optional<Remark> encoding_fault(std::string_view bytes) {
  if (starts_with(bytes, "\x03\x02\x23\x07") || starts_with(bytes, "\x07\x23\x02\x03")) {
    return Remark{1, "this file is SPIR-V, not source text. To embed it as it is, end its name in .spv."};
  }
  const std::size_t nul = bytes.find('\0');
  const bool has_mark = starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF");
  if (has_mark || nul < 2) {
    return Remark{
        1,
        "this file is saved as UTF-16, which OpenCL compilers cannot read. Save it as UTF-8 (in Visual "
        "Studio: File > Save As > Save with Encoding)."};
  }
  if (nul != npos) {
    return Remark{LineCounter{bytes}.line_at(nul),
                  "this line holds a NUL byte, so the file is not source text. A device's binary cannot be "
                  "embedded, since it suits one driver only: embed its source, or SPIR-V in a .spv file, and "
                  "let the program cache keep binaries."};
  }
  return std::nullopt;
}

struct Trigraph {
  std::size_t place;  // of its character, in the text that has none
  char last;
};

// A comment keeps its bytes, unless one of them continues a line.
std::string with_comments_restored(std::string_view text, const std::vector<Trigraph>& trigraphs) {
  std::string restored;
  std::size_t copied = 0;
  Lexer lexer{text};
  Token token = lexer.next();
  for (const auto& [place, last] : trigraphs) {
    while (token.kind != TokenKind::end && token.offset + token.text.size() <= place) {
      token = lexer.next();
    }
    const std::size_t next = text.find_first_not_of(" \t\f\v", place + 1);
    const bool continues_line = last == '/' && (next == npos || text[next] == '\n');
    if (place < token.offset && !continues_line) {
      restored.append(text, copied, place - copied).append("??") += last;
      copied = place + 1;
    }
  }
  return restored.append(text.substr(copied));
}

// OpenCL C has trigraphs, and these three can start a directive, continue a line or hide a quote.
void replace_trigraphs(std::string& text) {
  std::string replaced;
  std::vector<Trigraph> trigraphs;
  std::size_t copied = 0;
  for (std::size_t at = text.find("??"); at != npos; at = text.find("??", at + 1)) {
    if (const std::size_t which = std::string_view{"=/'"}.find(text[at + 2]); which != npos) {
      replaced.append(text, copied, at - copied) += "#\\^"[which];
      trigraphs.push_back({replaced.size() - 1, text[at + 2]});
      copied = at + 3;
    }
  }
  if (copied != 0) {
    text = with_comments_restored(replaced.append(text, copied), trigraphs);
  }
}

void end_last_line(std::string& text) {
  if (!text.empty() && text.back() != '\n') {
    text += '\n';
  }
  // A last line that is continued must not swallow the line that comes after the file.
  const std::size_t last = text.find_last_not_of(" \t\f\v", text.size() - 2);
  if (last != npos && text[last] == '\\') {
    text += '\n';
  }
}

void normalize(std::string& text) {
  if (starts_with(text, "\xEF\xBB\xBF")) {
    text.erase(0, 3);
  }
  std::size_t length = std::min(text.find('\r'), text.size());
  for (std::size_t i = length; i < text.size(); ++i) {
    if (text[i] != '\r') {
      text[length++] = text[i];
    } else if (text[i + 1] != '\n') {
      text[length++] = '\n';
    }
  }
  text.resize(length);
  replace_trigraphs(text);
  end_last_line(text);
}

// Gives the kinds of flattening to the directives that cannot stay as they are.
void adapt(Directive& directive, std::string_view text) {
  const auto change = [&directive](Kind kind, std::string operand) {
    directive.kind = kind;
    directive.operand = std::move(operand);
  };
  if (directive.name == "import") {
    change(Kind::refused, "#import cannot be embedded. Write #include, and put #pragma once in the header.");
  } else if (directive.name == "embed") {
    change(Kind::refused, "#embed cannot be embedded. Pass the file's bytes in a buffer.");
  } else if (directive.kind == Kind::pragma && (starts_with(directive.operand, "GCC dependency") ||
                                                starts_with(directive.operand, "clang dependency"))) {
    change(Kind::refused,
           "#pragma " + directive.operand + " cannot be embedded: the driver has no files. Remove it.");
  } else if (text.find("/*") != npos && is_free_text(text)) {
    // In `#warning see *.cl and lib/*.cl` a comment opens for some readers, and for clang if it skips the
    // line.
    std::string line = unspliced(text.substr(0, text.size() - 1));
    for (std::size_t open = line.find("/*"); open != npos; open = line.find("/*", open + 2)) {
      line.insert(open + 1, line.find("*/", open + 2) == npos ? " " : "");
    }
    change(Kind::replaced, std::move(line));
  }
}

std::optional<Remark> comment_fault(const SourceFile& file, const Lexer& lexer) {
  const std::string_view text = file.text;
  if (lexer.unterminated_comment() != npos) {
    return Remark{LineCounter{text}.line_at(lexer.unterminated_comment()), "this comment has no closing */."};
  }
  std::size_t splice = lexer.ambiguous_splice();
  for (const Directive& directive : file.directives) {
    const bool is_prose = is_one_of(directive.name, {"warning", "error", "pragma"});
    const std::size_t found =
        find_ambiguous_splice(text.substr(directive.begin, is_prose ? directive.end - directive.begin : 0));
    splice = found != npos ? std::min(splice, directive.begin + found) : splice;
  }
  if (splice == npos) {
    return std::nullopt;
  }
  return Remark{LineCounter{text}.line_at(splice),
                "this line's last byte is a backslash to a compiler, so its comment or message swallows the "
                "next line. Save the file as UTF-8, or end the line with a full stop. If you mean the "
                "backslash, put a space before it."};
}

std::optional<Remark> nesting_fault(const std::vector<Directive>& directives) {
  std::optional<Remark> unclosed;
  for (const Directive& directive : directives) {
    if (directive.ends_branch() && directive.branch == Directive::none) {
      return Remark{directive.line, "this directive has no #if before it in this file."};
    }
    if (directive.ends_branch() && directive.starts_branch() &&
        directives[directive.branch].kind == Kind::else_) {
      return Remark{directive.line, "this directive comes after its conditional's #else."};
    }
    if (directive.starts_branch() && directive.branch_end == Directive::none) {
      unclosed = {directive.line, "this conditional has no #endif in this file."};
    }
  }
  return unclosed;
}

// A guard is a file's first conditional if that is an #ifndef which defines its own macro, has no #else, and
// has only #pragma lines outside it. A macro that gets a value other than 1 is a default that -D may replace.
Guard find_guard(std::string_view text, const std::vector<Directive>& directives) {
  const auto is_pragma = [](const Directive& directive) { return directive.name == "pragma"; };
  const auto first = std::find_if_not(directives.begin(), directives.end(), is_pragma);
  if (first == directives.end() || first->kind != Kind::if_ || first->branch_end == Directive::none) {
    return {};
  }
  const auto last = directives.begin() + static_cast<std::ptrdiff_t>(first->branch_end);
  const std::optional<DefinedTest> test = as_defined_test(first->operand);
  if (!test || test->is_defined || last->kind != Kind::endif ||
      !std::all_of(last + 1, directives.end(), is_pragma)) {
    return {};
  }
  const std::string macro{test->macro};
  const auto defines_it = [&](const Directive& directive) {
    return directive.kind == Kind::define && directive.branch == last->branch &&
           (directive.operand == macro || directive.operand == macro + " 1");
  };
  if (std::none_of(first, last, defines_it) || first_code(text).offset < first->begin ||
      first_code(text.substr(last->end)).kind != TokenKind::end) {
    return {};
  }
  const auto is_once = [](const Directive& directive) { return directive.kind == Kind::once; };
  return {macro, std::all_of(directives.begin(), first, is_once) &&
                     std::all_of(last + 1, directives.end(), is_once)};
}

Lexer read_structure(SourceFile& file) {
  Lexer lexer{file.text};
  file.directives = read_directives(file.text, lexer);
  file.guard = find_guard(file.text, file.directives);
  return lexer;
}

}  // namespace

Token first_code(std::string_view text) {
  Lexer lexer{text};
  Token token = lexer.next();
  while (token.kind == TokenKind::directive) {
    token = lexer.next();
  }
  return token;
}

SourceFile parse_source_file(std::string bytes) {
  SourceFile file;
  file.fault = encoding_fault(bytes);
  if (file.fault) {
    return file;
  }
  file.text = std::move(bytes);
  normalize(file.text);
  Lexer lexer = read_structure(file);
  if (unwrap_raw_strings(file)) {
    end_last_line(file.text);
    lexer = read_structure(file);
  }
  for (const std::optional<Remark>& fault : {comment_fault(file, lexer), nesting_fault(file.directives)}) {
    file.fault = file.fault ? file.fault : fault;
  }
  for (Directive& directive : file.directives) {
    adapt(directive, std::string_view{file.text}.substr(directive.begin, directive.end - directive.begin));
  }
  add_operators(file);
  file.has_pragma_once = std::any_of(file.directives.begin(), file.directives.end(),
                                     [](const Directive& directive) { return directive.kind == Kind::once; });
  return file;
}

}  // namespace openclkit::generator
