#include "generator/model/declaration_reader.hpp"

#include <algorithm>
#include <utility>

namespace openclkit::generator {
namespace {

bool may_split_tokens(std::string_view text) {
  std::size_t slash = text.find('\\', 1);
  while (slash != std::string_view::npos && text[slash - 1] == ' ') {
    slash = text.find('\\', slash + 1);
  }
  return slash != std::string_view::npos;
}

}  // namespace

void DeclarationReader::read() {
  // Unless a macro may hold a bracket, nothing else in a body matters here.
  const bool skips_blocks = !model_.macros().has(syntax::unbalanced);
  const bool has_split_tokens = may_split_tokens(model_.text());
  while (true) {
    Token token = skips_blocks && is_in_block() ? lexer_.next_bracket() : lexer_.next();
    const std::size_t token_end = token.offset + token.text.size();
    if (token.kind == TokenKind::end) {
      break;
    }
    if (token.kind == TokenKind::directive) {
      read_directive(model_.directive_at(token.offset));
      continue;
    }
    if (token.kind == TokenKind::identifier) {
      if (has_split_tokens) {
        model_.unsplice(token);
      }
      read_name(token);
      previous_end_ = token_end;
    } else {
      previous_end_ = token_end;
      read_punctuator(token);
      previous_syntax_[1] = std::exchange(previous_syntax_[0], 0);
    }
    previous_ = token;
  }
  if (!head_.open.empty()) {
    current_->syntax |= syntax::unbalanced;
  }
  previous_end_ = model_.text().size();
  end();
}

void DeclarationReader::begin(const Token& token) {
  if (current_ == nullptr) {
    current_ = &model_.declarations_.emplace_back();
    begin_ = token.offset;
    level_ = conditionals_.size();
  }
  head_.begin = std::min(head_.begin, token.offset);
}

void DeclarationReader::end() {
  if (current_ != nullptr) {
    current_->text = model_.text().substr(begin_, previous_end_ - begin_);
    current_->block = is_lost() ? std::string_view{} : current_->block;
  }
  current_ = nullptr;
  head_ = {};
  may_have_ended_ = false;
}

void DeclarationReader::read_name(const Token& token) {
  const Syntax found = model_.macros().syntax_of(token.text);
  const bool starts_kernel = (found & (syntax::kernel | syntax::unbalanced)) == syntax::kernel;
  if (starts_kernel && can_end() && (is_lost() || (head_.open.empty() && may_have_ended_))) {
    end();
  }
  begin(token);
  previous_syntax_[1] = std::exchange(previous_syntax_[0], found);
  current_->syntax |= is_in_block() ? found & syntax::unbalanced : found;
  if (head_.open.empty()) {
    head_.is_kernel = head_.is_kernel || (found & syntax::kernel) != 0;
    head_.expects_members = head_.expects_members || (found & syntax::tag) != 0;
    may_have_ended_ = may_have_ended_ || (found & syntax::terminator) != 0;
  }
  if (is_lost()) {
    head_.open.clear();
  }
}

void DeclarationReader::read_punctuator(const Token& token) {
  const char c = token.text.front();
  if (c == '{' && current_ == nullptr) {
    model_.is_understood_ = false;  // the body of a function whose parameters are declared in the old way
  }
  begin(token);
  if (is_lost()) {
    head_.open.clear();
  } else if (c == '(') {
    open_parenthesis();
  } else if (c == '{') {
    head_.open += head_.open.empty() ? open_brace(token) : c;
  } else if (c == ')' || c == '}') {
    close(token);
  } else if (c == ';' && head_.open.empty()) {
    finish_head();
  } else if (is_alternative_spelling(token.text)) {
    model_.is_understood_ = false;
    current_->syntax |= syntax::unbalanced;
  }
}

void DeclarationReader::open_parenthesis() {
  const bool follows_name = previous_.kind == TokenKind::identifier &&
                            !is_attribute_keyword(previous_.text) && previous_syntax_[0] == 0;
  if (head_.open.empty() && follows_name) {
    current_->syntax |= head_.name.empty() ? 0 : syntax::irregular;
    head_.name = previous_.text;
    head_.expects_members = previous_syntax_[1] == syntax::tag;  // as in `struct ALIGNED(16) {`
  } else if (!is_in_block()) {
    current_->syntax |= syntax::irregular;
    if (head_.open.empty() && previous_.text == ")") {
      head_.name = {};  // as in `NAME(x)(int parameter)`
      head_.expects_members = false;
    }
  }
  head_.open += '(';
}

char DeclarationReader::open_brace(const Token& brace) {
  block_begin_ = brace.offset + 1;
  block_branch_ = branch_;
  if (previous_.text.size() == 1 && previous_.text.front() == '=') {
    return initializer;
  }
  if (std::exchange(head_.expects_members, false)) {
    current_->syntax |= syntax::members | syntax::irregular;
    return '{';
  }
  current_->syntax |= current_->has(syntax::function) || head_.name.empty() ? syntax::irregular : 0;
  current_->syntax |= syntax::function;
  const std::string_view head = model_.text().substr(head_.begin, brace.offset - head_.begin);
  model_.functions_.push_back({head_.name, head, current_, head_.is_kernel});
  return body;
}

void DeclarationReader::close(const Token& bracket) {
  if (head_.open.empty() || (head_.open.back() == '(') != (bracket.text.front() == ')')) {
    current_->syntax |= syntax::unbalanced;
    return;
  }
  const char opening = head_.open.back();
  head_.open.pop_back();
  if (opening == body || opening == initializer) {
    const std::string_view inside = model_.text().substr(block_begin_, bracket.offset - block_begin_);
    current_->block = branch_ == block_branch_ ? inside : std::string_view{};
  }
  if (opening == body) {
    finish_head();
  } else if (opening == '{' && head_.open.empty()) {
    may_have_ended_ = true;  // if macros made a function look like a struct
  }
}

void DeclarationReader::finish_head() {
  if (can_end()) {
    end();
  } else {
    head_ = {};
    may_have_ended_ = true;
  }
}

void DeclarationReader::read_directive(std::size_t place) {
  const Directive& directive = model_.directives()[place];
  if (directive.is_conditional() && current_ != nullptr && !is_in_block()) {
    current_->syntax |= syntax::conditional;
  }
  if (directive.kind == Directive::Kind::if_) {
    if (head_.open.size() > max_copied_brackets) {
      current_->syntax |= syntax::unbalanced;
      head_.open.clear();
    }
    conditionals_.push_back({head_});
  } else if (directive.ends_branch() && conditionals_.empty()) {
    model_.is_understood_ = false;
  } else if (directive.ends_branch()) {
    end_branch(directive);
  }
  branch_ = branch_after(model_.directives(), place);
  model_.leave_directive(place, lexer_);
}

void DeclarationReader::end_branch(const Directive& directive) {
  Conditional& conditional = conditionals_.back();
  const bool is_last = directive.kind == Directive::Kind::endif;
  if (model_.is_disabled(directive.branch)) {
    head_.open = conditional.open_at_end.value_or(head_.open);
  }
  const bool is_skippable = is_last && !conditional.has_else;
  const bool differs = head_.open != conditional.open_at_end.value_or(head_.open) ||
                       (is_skippable && head_.open != conditional.at_start.open);
  if (differs && current_ != nullptr) {
    current_->syntax |= syntax::unbalanced;
  }
  level_ = std::min(level_, conditionals_.size() - 1);  // what is unfinished goes on after the #endif
  if (is_last) {
    conditionals_.pop_back();
    return;
  }
  conditional.has_else = conditional.has_else || directive.kind == Directive::Kind::else_;
  if (!model_.is_disabled(directive.branch)) {
    conditional.open_at_end = head_.open;
  }
  head_ = conditional.at_start;
}

}  // namespace openclkit::generator
