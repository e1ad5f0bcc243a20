#include "generator/strip.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "generator/lexer.hpp"
#include "generator/model/conditions.hpp"

namespace openclkit::generator {
namespace {

std::size_t line_ends_in(std::string_view text) {
  return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

// An apostrophe in prose, as in an #error, opens a literal that would take a comment with it.
std::string_view without_comment(const Token& token) {
  const std::string_view text = token.text;
  if (token.kind != TokenKind::literal || (text.size() > 1 && text.back() == text.front())) {
    return text;
  }
  const std::string_view kept = text.substr(0, std::min(text.find("//"), text.find("/*")));
  return kept.substr(0, kept.find_last_not_of(" \t\f\v\\\n") + 1);
}

class Stripper {
 public:
  explicit Stripper(std::string_view text) : text_{text}, lexer_{text} { result_.reserve(text.size()); }

  // Changes `offsets` to those in the result.
  std::string strip(std::vector<std::size_t>& offsets) {
    auto offset = offsets.begin();
    for (Token token = lexer_.next_run(); token.kind != TokenKind::end; token = lexer_.next_run()) {
      append_gap(text_.substr(end_, token.offset - end_), token);
      if (token.kind == TokenKind::directive) {
        append_directive(token);
      } else {
        const std::string_view kept = without_comment(token);
        for (; offset != offsets.end() && *offset < token.offset + kept.size(); ++offset) {
          *offset += result_.size() - token.offset;
        }
        result_ += kept;
        end_ = token.offset + kept.size();
      }
    }
    append_gap(text_.substr(end_), {});
    return std::move(result_);
  }

 private:
  void append_gap(std::string_view gap, const Token& next) {
    if (gap.empty()) {
      return;
    }
    const std::size_t splices = take_last_splices(gap);
    const std::size_t line_ends = line_ends_in(gap);
    const bool would_start_directive =
        next.kind == TokenKind::punctuator && (next.text.front() == '#' || next.text.substr(0, 2) == "%:");
    if (line_ends != 0 && !would_start_directive) {
      // A backslash that a comment followed must not join two lines now.
      result_.append(!result_.empty() && result_.back() == '\\' ? "/**/" : "").append(line_ends, '\n');
    } else if (line_ends != 0 || (!result_.empty() && next.kind != TokenKind::end)) {
      append_joining_gap(gap);
    }
    append_splices(splices);
  }

  void append_directive(const Token& directive) {
    std::size_t end = 0;
    std::size_t names = 0;
    for (const Token& token : tokenize(directive.text)) {
      names += token.kind == TokenKind::identifier ? 1 : 0;
      std::string_view gap = directive.text.substr(end, token.offset - end);
      const std::size_t splices = take_last_splices(gap);
      append_joining_gap(gap);
      append_splices(splices);
      const std::string_view kept = without_comment(token);
      result_ += kept;
      end = token.offset + kept.size();
    }
    if (line_ends_in(directive.text.substr(end)) != 0) {
      append_joining_gap(directive.text.substr(end));
    }
    end_ = directive.offset + directive.text.size();
    // Most texts have no constant condition, and need no list of their directives.
    if (!directives_.empty() || (names == 1 && read_directives(directive.text).at(0).has_condition())) {
      skip_disabled_branch();
    }
  }

  // Under `#if 0` there is prose or old code, which is as private as a comment.
  void skip_disabled_branch() {
    if (directives_.empty()) {
      directives_ = read_directives(text_);
      is_disabled_ = find_disabled_branches(directives_);
    }
    const auto next = std::partition_point(directives_.begin(), directives_.end(),
                                           [this](const Directive& other) { return other.begin < end_; });
    if (is_disabled_[static_cast<std::size_t>(next - directives_.begin()) - 1]) {
      lexer_.seek(directives_[next[-1].branch_end].begin);
    }
  }

  // Takes the backslash-newlines that touch the next token off a gap, and counts them. They must stay where
  // they are, because compilers differ on whether that token is on their first line or their last.
  static std::size_t take_last_splices(std::string_view& gap) {
    std::size_t count = 0;
    for (std::size_t slash = gap.rfind('\\');
         slash != std::string_view::npos && unspliced(gap.substr(slash)).empty(); slash = gap.rfind('\\')) {
      gap = gap.substr(0, slash);
      ++count;
    }
    return count;
  }

  // For what lay between two tokens that must stay in one logical line.
  void append_joining_gap(std::string_view gap) {
    append_splices(line_ends_in(gap));
    if (!unspliced(gap).empty()) {
      result_ += ' ';
    }
  }

  void append_splices(std::size_t count) {
    for (; count > 0; --count) {
      result_ += "\\\n";
    }
  }

  std::string_view text_;
  Lexer lexer_;
  std::vector<Directive> directives_;
  std::vector<bool> is_disabled_;
  std::size_t end_ = 0;  // of what the result stands for
  std::string result_;
};

}  // namespace

std::string stripped(std::string_view text) {
  std::vector<std::size_t> none;
  return Stripper{text}.strip(none);
}

std::vector<std::size_t> offsets_when_stripped(std::string_view text, std::vector<std::size_t> offsets) {
  if (!offsets.empty()) {
    Stripper{text}.strip(offsets);
  }
  return offsets;
}

}  // namespace openclkit::generator
