#include "generator/signatures/directive_tracker.hpp"

#include <algorithm>

#include "generator/signatures/token_cursor.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

std::string_view first_word(std::string_view operand) {
  return Lexer{operand, Lexer::Text::fragment}.next().text;
}

bool mentions_kernel(std::string_view operand) {
  if (operand.find("kernel") == std::string_view::npos) {
    return false;
  }
  const std::vector<Token> tokens = tokenize(operand);
  return std::any_of(tokens.begin(), tokens.end(),
                     [](const Token& token) { return is_kernel_keyword(token.text); });
}

bool has_unpaired_brace(std::string_view operand) {
  std::ptrdiff_t open = 0;
  for (std::size_t i = 0; i < operand.size() && open >= 0; ++i) {
    open += operand[i] == '{' ? 1 : 0;
    open -= operand[i] == '}' ? 1 : 0;
  }
  return open != 0;
}

}  // namespace

DirectiveTracker::DirectiveTracker(Outline& outline, std::string_view assumed_macros) : outline_{outline} {
  Lexer lexer{assumed_macros};
  for (Token line = lexer.next_directive(); line.kind != TokenKind::end; line = lexer.next_directive()) {
    define(split_directive(line.text).operand);
  }
  certainly_defined_.clear();
}

DirectiveRole DirectiveTracker::follow(const Token& directive, const Lexer& rest) {
  const DirectiveParts parts = split_directive(directive.text);
  if (is_one_of(parts.name, {"if", "ifdef", "ifndef"})) {
    const Branch branch = first_branch(parts, rest);
    branches_.push_back({std::min(branch.current, liveness()), std::min(branch.others, liveness())});
    return DirectiveRole::opens;
  }
  if (!branches_.empty() && is_one_of(parts.name, {"else", "elif", "elifdef", "elifndef"})) {
    Branch& branch = branches_.back();
    if (parts.name != "else") {
      branch.others = std::min(branch.others, Liveness::unknown);
    }
    branch.current = branch.others;
    return DirectiveRole::switches;
  }
  if (!branches_.empty() && parts.name == "endif") {
    branches_.pop_back();
    return DirectiveRole::closes;
  }
  if (liveness() == Liveness::dead) {
    return DirectiveRole::other;
  }
  if (parts.name == "define") {
    define(parts.operand);
  } else if (parts.name == "undef") {
    certainly_defined_.erase(first_word(parts.operand));
  } else if (parts.name != "pragma" || !follow_pragma(parts.operand)) {
    outline_.gaps.push_back({directive.offset, directive.offset + directive.text.size(), false});
  }
  return DirectiveRole::other;
}

DirectiveTracker::Branch DirectiveTracker::first_branch(const DirectiveParts& parts,
                                                        const Lexer& rest) const {
  if (parts.name == "ifndef") {
    return if_not_defined(parts.operand, rest);
  }
  if (parts.name == "ifdef" ? certainly_defined_.count(parts.operand) != 0 : parts.operand == "1") {
    return {Liveness::live, Liveness::dead};
  }
  if (parts.operand == "0") {
    return {Liveness::dead, Liveness::live};
  }
  return {Liveness::unknown, Liveness::unknown};
}

DirectiveTracker::Branch DirectiveTracker::if_not_defined(std::string_view name, Lexer rest) const {
  if (certainly_defined_.count(name) != 0) {
    return {Liveness::dead, Liveness::live};
  }
  const Token next = rest.next();
  if (next.kind == TokenKind::directive && outline_.macros.count(name) == 0) {
    const DirectiveParts parts = split_directive(next.text);
    const bool is_guard = parts.name == "define" && first_word(parts.operand) == name;
    if (is_guard) {
      return {Liveness::live, Liveness::unknown};
    }
  }
  return {Liveness::unknown, Liveness::unknown};
}

void DirectiveTracker::define(const std::string& operand) {
  auto name = outline_.macros.find(first_word(operand));
  if (name == outline_.macros.end()) {
    name = outline_.macros.insert(outline_.spellings.emplace_back(first_word(operand))).first;
  }
  if (liveness() == Liveness::live) {
    certainly_defined_.insert(*name);
  }
  outline_.macros_mention_kernel |= mentions_kernel(operand);
  outline_.bodies_are_certain &= !has_unpaired_brace(operand);
}

// Returns whether the pragma bears on signatures.
bool DirectiveTracker::follow_pragma(const std::string& operand) {
  const std::string_view name = first_word(operand);
  if (name == "pop_macro") {
    certainly_defined_.clear();
  }
  if (name != "pack") {
    return name == "push_macro" || name == "pop_macro";
  }
  if (operand.find("push") != std::string::npos) {
    ++packs_;
  } else if (operand.find_first_of("0123456789") != std::string::npos) {
    packs_ = std::max<std::size_t>(packs_, 1);
  } else if (packs_ > 0) {
    --packs_;
  }
  return true;
}

}  // namespace openclkit::generator
