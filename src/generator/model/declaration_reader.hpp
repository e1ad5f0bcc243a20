#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/model/model.hpp"

namespace openclkit::generator {

// Splits a model's text into declarations by its brackets, in every branch at once. After a bracket that has
// no partner, all is one declaration up to the next kernel.
class DeclarationReader {
 public:
  explicit DeclarationReader(Model& model) : model_{model}, lexer_{model.text()} {}

  void read();

 private:
  // The outermost brace has one of these in place of '{'.
  static constexpr char body = 'b';
  static constexpr char initializer = 'i';
  static constexpr std::size_t max_copied_brackets = 256;  // at each #if

  // What is known since the last ';' or body. Each branch of a conditional starts from the same.
  struct Head {
    std::string open;  // brackets
    std::size_t begin = Directive::none;
    std::string_view name;
    bool is_kernel = false;
    bool expects_members = false;
  };
  struct Conditional {
    Head at_start;
    std::optional<std::string> open_at_end = {};
    bool has_else = false;
  };

  bool is_in_block() const {
    return !head_.open.empty() && (head_.open[0] == body || head_.open[0] == initializer);
  }
  bool is_lost() const { return current_ != nullptr && current_->has(syntax::unbalanced); }
  bool can_end() const { return conditionals_.size() <= level_; }

  void begin(const Token& token);
  void end();
  void read_name(const Token& token);
  void read_punctuator(const Token& token);
  void open_parenthesis();
  char open_brace(const Token& brace);
  void close(const Token& bracket);
  void finish_head();
  void read_directive(std::size_t place);
  void end_branch(const Directive& directive);

  Model& model_;
  Lexer lexer_;
  std::vector<Conditional> conditionals_;
  Head head_;
  Token previous_;
  Syntax previous_syntax_[2] = {};  // of the last token, and of the one before it
  std::size_t previous_end_ = 0;

  Declaration* current_ = nullptr;
  std::size_t begin_ = 0;
  std::size_t level_ = 0;  // it cannot end inside more conditionals than this
  bool may_have_ended_ = false;
  std::size_t branch_ = Directive::none;
  std::size_t block_begin_ = 0;
  std::size_t block_branch_ = 0;
};

}  // namespace openclkit::generator
