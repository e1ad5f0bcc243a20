#include "generator/signatures/skeleton.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace openclkit::generator {
namespace {

bool bears_on_signatures(const Directive& directive) {
  return directive.sets_macro() || directive.kind == Directive::Kind::pop_macro ||
         (directive.kind == Directive::Kind::pragma &&
          is_one_of(macro_name(directive.operand), {"pack", "push_macro"}));
}

class SkeletonWriter {
 public:
  SkeletonWriter(const Model& model, Conditionals conditionals)
      : model_{model},
        turns_all_on_{conditionals == Conditionals::all_on},
        declaration_{model.declarations().begin()} {}

  std::string write() {
    std::size_t position = 0;
    for (const Directive& directive : model_.directives()) {
      add_code(position, directive.begin);
      add(directive);
      position = directive.end;
    }
    add_code(position, model_.text().size());
    while (open_.size() > 1) {
      close();
    }
    return (turns_all_on_ ? open_.back().all_on : open_.back().as_written) + "\n\n";
  }

 private:
  struct Part {
    std::string as_written;
    std::string all_on;
    bool holds_code = false;
    bool holds_macros = false;
  };

  void append(std::string_view text) {
    open_.back().as_written.append(text) += '\n';
    if (turns_all_on_) {
      open_.back().all_on.append(text) += '\n';
    }
  }

  void add_code(std::size_t begin, std::size_t end) {
    if (begin > 0 && model_.is_live(begin - 1) == Truth::no) {
      return;
    }
    while (begin < end) {
      const auto [block_begin, block_end] = next_block(begin);
      const std::string_view code = model_.text().substr(begin, std::clamp(block_begin, begin, end) - begin);
      if (Lexer{code, Lexer::Text::fragment}.next().kind != TokenKind::end) {
        append(code);
        open_.back().holds_code = true;
      }
      begin = block_end;
    }
  }

  // The first that ends after the offset.
  std::pair<std::size_t, std::size_t> next_block(std::size_t offset) {
    for (; declaration_ != model_.declarations().end(); ++declaration_) {
      const std::string_view block = declaration_->block;
      if (!block.empty() && model_.offset_of(block) + block.size() > offset) {
        return {model_.offset_of(block), model_.offset_of(block) + block.size()};
      }
    }
    return {model_.text().size(), model_.text().size()};
  }

  void add(const Directive& directive) {
    const std::string_view text = model_.text().substr(directive.begin, directive.end - directive.begin);
    if (directive.kind == Directive::Kind::if_) {
      open_.emplace_back();
    }
    if (directive.is_conditional()) {
      open_.back().as_written.append(text) += '\n';
    } else if (bears_on_signatures(directive) && model_.is_live(directive.begin) != Truth::no) {
      append(text);
      open_.back().holds_macros = true;
    }
    if (directive.kind == Directive::Kind::endif && open_.size() > 1) {
      close();
    }
  }

  void close() {
    const Part closed = std::move(open_.back());
    open_.pop_back();
    Part& outer = open_.back();
    if (closed.holds_code || closed.holds_macros) {
      outer.as_written += closed.as_written;
      // One that only chooses macros keeps its meaning.
      outer.all_on += closed.holds_code || !turns_all_on_ ? closed.all_on : closed.as_written;
      outer.holds_code = outer.holds_code || closed.holds_code;
      outer.holds_macros = true;
    }
  }

  const Model& model_;
  bool turns_all_on_;
  std::deque<Declaration>::const_iterator declaration_;
  std::vector<Part> open_{1};
};

}  // namespace

std::string skeleton(const Model& model, Conditionals conditionals) {
  return SkeletonWriter{model, conditionals}.write();
}

}  // namespace openclkit::generator
