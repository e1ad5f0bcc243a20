#include "generator/includes/flat_text.hpp"

#include <charconv>

#include "generator/lexer.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

using Kind = Directive::Kind;

// Other bytes stay as they are, so that a log shows the name as the user spells it.
std::string in_quotes(std::string_view name) {
  std::string text = "\"";
  for (const char c : name) {
    if (c == '"' || c == '\\' || (c == '?' && text.back() == '?')) {
      text += '\\';
    }
    text += c == '\n' || c == '\r' ? ' ' : c;
  }
  return text + '"';
}

}  // namespace

void FlatText::begin_file(const FoundFile& file) {
  files_.push_back({file.contents->text, 0, in_quotes(unique_name(file)), 0, &file});
  mark(1);
}

void FlatText::end_file() {
  append(files_.back().text.substr(files_.back().copied));
  files_.pop_back();
}

void FlatText::copy_up_to(const Directive& directive) {
  File& file = files_.back();
  append(file.text.substr(file.copied, directive.begin - file.copied));
  file.copied = directive.begin;
}

void FlatText::drop(const Directive& directive) {
  copy_up_to(directive);
  files_.back().copied = directive.end;
}

void FlatText::replace(const Directive& directive, const std::string& line) {
  drop(directive);
  append(line);
  if (directive.begin == directive.end) {
    append("\n");
    mark(directive.next_line);
  } else {
    result_.text.append(directive.next_line - directive.line, '\n');
  }
}

// Each line of it that is an #error gets the directive's number.
void FlatText::insert(const Directive& directive, const std::string& lines) {
  if (lines.empty()) {
    return;
  }
  copy_up_to(directive);
  for (const std::string& line : split(lines, '\n')) {
    if (starts_with(line, "#error")) {
      mark(directive.line);
    }
    append(line + '\n');
  }
  mark(directive.line);
}

// A driver skips the #line directives of a dead branch but counts its lines, so a conditional that holds any
// needs another after each of its own directives. An #elif is split in two to make room for one before its
// test.
void FlatText::conditional(const Directive& directive, const std::string& condition,
                           const std::string& check) {
  if (directive.kind == Kind::if_) {
    insert(directive, check);
    conditionals_.push_back({marks_, 0});
  }
  if (directive.kind != Kind::if_ && conditionals_.size() <= files_.back().renumbered_depth) {
    files_.back().is_shift_sure = false;
  }
  Conditional& open = conditionals_.back();
  const bool shifted = marks_ != open.marks_before;
  if (directive.kind == Kind::elif && (shifted || !check.empty())) {
    copy_up_to(directive);
    append("#else\n");
    insert(directive, check);
    mark(directive.line);
    replace(directive, "#if " + condition);
    ++open.extra_endifs;
    return;
  }
  if (condition != directive.operand) {
    replace(directive, (directive.kind == Kind::if_ ? "#if " : "#elif ") + condition);
  } else if (shifted) {
    drop(directive);
    for (; directive.kind == Kind::endif && open.extra_endifs > 0; --open.extra_endifs) {
      append("#endif\n");
    }
    append(directive.kind == Kind::endif ? "#endif\n" : "#else\n");
    mark(directive.next_line);
  }
  if (directive.kind == Kind::endif) {
    conditionals_.pop_back();
  }
}

void FlatText::renumber(const Directive& directive, bool is_surely_live) {
  const std::vector<Token> tokens = tokenize(directive.operand);
  std::size_t line = 0;
  const std::string_view number = tokens.empty() ? std::string_view{} : tokens[0].text;
  File& file = files_.back();
  file.renumbered_at = directive.line;
  file.renumbered_depth = is_surely_live ? 0 : conditionals_.size();
  file.is_shift_sure = std::from_chars(number.data(), number.data() + number.size(), line).ec == std::errc{};
  if (!file.is_shift_sure) {
    return;
  }
  file.line_shift = line - directive.next_line;
  if (tokens.size() > 1 && tokens[1].text.front() == '"' && tokens[1].text.back() == '"') {
    file.quoted_name = tokens[1].text;
  }
  if (is_surely_live &&
      (tokens.size() == 1 || tokens[1].text == file.quoted_name)) {  // in the one form that build_log.h reads
    drop(directive);
    mark(directive.next_line);
  }
}

const std::string& FlatText::once_macro(const FoundFile& file) {
  std::string& macro = once_macros_[file.contents];
  if (macro.empty()) {
    macro = "OPENCLKIT_ONCE_" + stable_hash(unique_name(file) + stable_hash(file.contents->text));
  }
  return macro;
}

const std::string& FlatText::unique_name(const FoundFile& file) {
  std::string& name = names_[file.contents];
  if (name.empty()) {
    name = file.name;
    for (int copy = 2; !result_.files.emplace(name, file.path).second; ++copy) {
      name = file.name + '~' + std::to_string(copy);
    }
  }
  return name;
}

void FlatText::mark(std::size_t line) {
  const File& file = files_.back();
  if (!file.is_shift_sure && !doubtful_line_ &&
      Lexer{file.text.substr(file.copied)}.next().kind != TokenKind::end) {
    doubtful_line_ = Location{file.found->path, file.renumbered_at};
  }
  result_.text.append("#line ").append(std::to_string(line + file.line_shift));
  result_.text.append(" ").append(file.quoted_name).append("\n");
  ++marks_;
}

}  // namespace openclkit::generator
