#include "generator/model/pixel_needs.hpp"

#include <openclkit/detail/traits.h>

#include <algorithm>
#include <optional>

#include "generator/model/image_functions.hpp"
#include "support/text.hpp"

namespace openclkit::generator {
namespace {

constexpr unsigned any_pixels = OPENCLKIT_DETAIL_ANY_PIXELS;
constexpr std::size_t longest_question = 4000;  // C99 promises no longer literal

// None for a function that only asks for a size.
unsigned kinds_suited_by(std::string_view function) {
  if (is_one_of(function, {"read_imagef", "write_imagef", "read_imageh", "write_imageh"})) {
    return OPENCLKIT_DETAIL_FLOAT_PIXELS;
  }
  if (is_one_of(function, {"read_imagei", "write_imagei"})) {
    return OPENCLKIT_DETAIL_SIGNED_PIXELS;
  }
  if (is_one_of(function, {"read_imageui", "write_imageui"})) {
    return OPENCLKIT_DETAIL_UNSIGNED_PIXELS;
  }
  return support::starts_with(function, "get_image_") && function != "get_image_channel_data_type"
             ? 0
             : any_pixels;
}

unsigned access_needed_by(std::string_view function) {
  return support::starts_with(function, "read_")    ? OPENCLKIT_DETAIL_READS_IMAGE
         : support::starts_with(function, "write_") ? OPENCLKIT_DETAIL_WRITES_IMAGE
                                                    : 0;
}

std::string branch_macro(std::size_t branch) {
  return "openclkit_branch_" + std::to_string(branch);
}

// Only the directives that decide whether some branches are compiled.
class DirectiveSlice {
 public:
  explicit DirectiveSlice(const Model& model) : model_{model}, directives_{model.directives()} {}

  // Each branch defines its branch_macro. Nothing if ## or pop_macro hides what they depend on.
  std::optional<std::string> text(const std::set<std::size_t>& branches) {
    pending_.assign(branches.begin(), branches.end());
    while (!pending_.empty() && is_whole_) {
      const std::size_t place = pending_.back();
      pending_.pop_back();
      if (place != Directive::none && kept_.insert(place).second) {
        keep_causes(place);
      }
    }
    std::string lines;
    for (const std::size_t place : kept_) {
      const Directive& directive = directives_[place];
      const bool is_else = directive.kind == Directive::Kind::else_;
      lines += '#' + (directive.kind == Directive::Kind::if_    ? "if"
                      : directive.kind == Directive::Kind::elif ? "elif"
                                                                : directive.name);
      lines += is_else || directive.kind == Directive::Kind::endif ? "\n" : ' ' + directive.operand + '\n';
      lines += branches.count(place) != 0 ? "#define " + branch_macro(place) + '\n' : "";
    }
    return is_whole_ && model_.text().find("pop_macro") == std::string_view::npos ? std::optional{lines}
                                                                                  : std::nullopt;
  }

 private:
  void keep_causes(std::size_t place) {
    const Directive& directive = directives_[place];
    pending_.push_back(directive.branch);
    if (directive.kind == Directive::Kind::if_) {
      std::size_t end = place;
      while (end != Directive::none && directives_[end].kind != Directive::Kind::endif) {
        end = directives_[end].branch_end;
      }
      is_whole_ = is_whole_ && end != Directive::none;
      kept_.insert(is_whole_ ? end : place);
    }
    Lexer lexer{directive.operand, Lexer::Text::fragment};
    for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
      is_whole_ = is_whole_ && !is_one_of(token.text, {"##", "__LINE__", "__COUNTER__"});
      if (token.kind == TokenKind::identifier && macros_.insert(token.text).second) {
        keep_settings_of(token.text);
      }
    }
  }

  void keep_settings_of(std::string_view macro) {
    for (std::size_t place = 0; place < directives_.size(); ++place) {
      if (directives_[place].sets_macro() && macro_name(directives_[place].operand) == macro) {
        pending_.push_back(place);
      }
    }
  }

  const Model& model_;
  const std::vector<Directive>& directives_;
  std::vector<std::size_t> pending_;
  std::set<std::size_t> kept_;
  std::set<std::string_view> macros_;
  bool is_whole_ = true;
};

PixelNeeds::Image judge_image(std::string_view name, const std::set<ImageUse>& uses) {
  unsigned suited_somewhere = 0;
  unsigned suited_everywhere = 0;
  unsigned suited_by_each = any_pixels;
  unsigned access = 0;
  bool is_always_used = false;
  for (const ImageUse& use : uses) {
    const unsigned kinds = kinds_suited_by(use.function);
    suited_somewhere |= kinds;
    suited_everywhere |= use.branches.empty() ? kinds : 0;
    if (kinds != 0 && !use.is_optional) {
      suited_by_each &= kinds;
      access |= use.branches.empty() ? access_needed_by(use.function) : 0;
      is_always_used = is_always_used || use.branches.empty();
    }
  }
  const unsigned unsuited = is_always_used ? any_pixels & ~suited_somewhere : 0;
  return {std::string{name}, unsuited, any_pixels & ~(unsuited | suited_everywhere | suited_by_each), access};
}

// Adds the branches that it tests.
std::string answer_for(std::string_view name, const std::set<ImageUse>& uses,
                       std::set<std::size_t>& branches) {
  std::string answer = "enum { " OPENCLKIT_DETAIL_PIXEL_ANSWER + std::string{name} + " = 0\n";
  std::string is_unused = "1";
  for (const ImageUse& use : uses) {
    if (const unsigned kinds = kinds_suited_by(use.function); kinds != 0) {
      std::string is_compiled = "1";
      for (const std::size_t branch : use.branches) {
        is_compiled += " && defined " + branch_macro(branch);
        branches.insert(branch);
      }
      answer += "#if " + is_compiled + "\n| " + std::to_string(kinds) + "\n#endif\n";
      is_unused += use.is_optional ? "" : " && !(" + is_compiled + ')';
    }
  }
  return answer + "#if " + is_unused + "\n| " + std::to_string(any_pixels) + "\n#endif\n};\n";
}

// An image's type may be a typedef or a macro, but is no pointer and no number.
std::set<std::string_view> possible_images(const Model& model, const Symbols& symbols,
                                           std::string_view kernel) {
  const auto rules_it_out = [](const Token& token) { return token.text == "*" || is_plain_word(token.text); };
  std::set<std::string_view> names;
  for (const Function* function : symbols.functions(kernel)) {
    for (const std::vector<Token>& parameter : model.parameters(*function)) {
      if (parameter.size() > 1 && parameter.back().kind == TokenKind::identifier &&
          model.macros().find(parameter.back().text) == nullptr &&
          std::none_of(parameter.begin(), parameter.end() - 1, rules_it_out)) {
        names.insert(parameter.back().text);
      }
    }
  }
  return names;
}

}  // namespace

PixelNeeds pixel_needs(const Model& model, const Symbols& symbols, std::string_view kernel) {
  PixelNeeds needs;
  std::set<std::size_t> branches;
  std::string answers;
  for (const std::string_view name : possible_images(model, symbols, kernel)) {
    const std::set<ImageUse> uses = image_uses(model, symbols, kernel, name);
    if (const PixelNeeds::Image image = judge_image(name, uses);
        (image.unsuited | image.doubtful | image.uses) != 0) {
      answers += image.doubtful != 0 ? answer_for(name, uses, branches) : "";
      needs.images.push_back(image);
    }
  }
  const std::optional<std::string> directives =
      answers.empty() ? std::nullopt : DirectiveSlice{model}.text(branches);
  if (directives && directives->size() + answers.size() <= longest_question) {
    needs.question = *directives + answers;
  }
  return needs;
}

}  // namespace openclkit::generator
