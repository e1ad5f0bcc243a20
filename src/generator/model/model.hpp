#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "generator/model/conditions.hpp"
#include "generator/model/directive.hpp"
#include "generator/model/macro_table.hpp"

namespace openclkit::generator {

// A declaration at file scope. Where macros or conditionals hide its end, it is several.
struct Declaration {
  std::string_view text;
  std::string_view block;  // the inside of its last function body or initializer, if both ends are certain
  Syntax syntax = 0;       // of what lies outside bodies and initializers

  bool has(Syntax wanted) const { return (syntax & wanted) != 0; }
};

// The definition of a function.
struct Function {
  std::string_view name;  // empty if a macro makes it
  std::string_view head;  // all that comes before the body
  const Declaration* declaration = nullptr;
  bool is_kernel = false;

  // Its declaration's block, if that directly follows its head; else empty.
  std::string_view own_body() const {
    const std::string_view block = declaration->block;
    return block.data() == head.data() + head.size() + 1 ? block : std::string_view{};
  }
};

// A flattened text, read once, in all its branches and with no macro expanded. It accepts any bytes.
//
// It is an index: tokens are not kept, and a function's body is lexed only when someone asks for it.
class Model {
 public:
  // Refers to the text. `external_macros` is #define lines for what the driver or its options may define.
  explicit Model(std::string_view text, std::string_view external_macros = {});
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  std::string_view text() const { return text_; }
  const std::vector<Directive>& directives() const { return directives_; }
  const MacroTable& macros() const { return macros_; }
  const std::deque<Declaration>& declarations() const { return declarations_; }
  const std::deque<Function>& functions() const { return functions_; }
  // False if the file scope holds what may be any declaration at all, such as a digraph.
  bool is_understood() const { return is_understood_; }

  // Of a part of the text that starts with a token: unspliced, with directives, without `#if 0` branches.
  std::vector<Token> tokens(std::string_view part) const;
  // The same without directives, and without a block within that part.
  std::vector<Token> code(std::string_view part, std::string_view block = {}) const;
  // The tokens of each, as the head shows them.
  std::vector<std::vector<Token>> parameters(const Function& function) const;

  std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }
  // The place of the last directive that begins at or before the offset, or none.
  std::size_t directive_at(std::size_t offset) const;
  // The innermost one that holds the offset, or none.
  std::size_t branch_at(std::size_t offset) const;
  // Whether it is compiled, provided that no option defines what looks like a guard or a default.
  Truth is_live(std::size_t offset) const;
  // Whether the directive starts a branch like that of `#if 0`.
  bool is_disabled(std::size_t place) const { return is_disabled_[place]; }

 private:
  friend class DeclarationReader;

  void judge_branches();
  // Passes over a disabled branch after its directive.
  void leave_directive(std::size_t place, Lexer& lexer) const;
  void unsplice(Token& token) const;

  std::string_view text_;
  std::vector<Directive> external_;
  std::vector<Directive> directives_;
  std::vector<bool> is_disabled_;
  MacroTable macros_;
  std::vector<Truth> is_live_after_;  // for each directive
  std::deque<Declaration> declarations_;
  std::deque<Function> functions_;
  bool is_understood_ = true;
  mutable std::deque<std::string> spellings_;  // of tokens that the text has in pieces
};

}  // namespace openclkit::generator
