#include "generator/signatures/signatures.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "generator/model/model.hpp"
#include "generator/model/uses.hpp"
#include "generator/signatures/assumed_macros.hpp"
#include "generator/signatures/kernel_reader.hpp"
#include "generator/signatures/skeleton.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

constexpr std::string_view constant_mark = "openclkit_detail_constant";
constexpr const char* several_definitions = "which of its definitions is compiled is not known at build time";

constexpr const char* in_other_branch = "it lies in an #if branch that is off at build time";

struct Reading {
  std::vector<Kernel> kernels;
  std::vector<NamedConstant> constants;
  bool may_hide_kernels = false;  // macros make some, or their names, in a branch that may be off
  bool is_complete = true;        // the preprocessor would change nothing
};

void give_up(Kernel& kernel, const char* problem) {
  kernel.parameters.clear();
  kernel.problem = problem;
}

void drop_repeats(std::vector<Kernel>& kernels) {
  std::vector<Kernel> distinct;
  std::map<std::string, std::size_t> places;
  for (Kernel& kernel : kernels) {
    const auto [place, is_new] = places.emplace(kernel.name, distinct.size());
    if (is_new) {
      distinct.push_back(std::move(kernel));
    } else {
      give_up(distinct[place->second], several_definitions);
    }
  }
  kernels = std::move(distinct);
}

// Lines for the preprocessor, each of which is a declaration. A string holds the name unexpanded.
std::string constant_questions(const std::vector<std::string>& names) {
  std::string lines;
  for (const std::string& name : names) {
    lines.append(";typedef ").append(constant_mark).append(" \"").append(name).append("\" ").append(name) +=
        ";\n";
  }
  return lines;
}

bool is_constant_question(const std::vector<Token>& tokens) {
  return tokens.size() >= 4 && tokens[1].text == constant_mark && tokens[2].text.size() > 2;
}

void read_constant(const std::vector<Token>& question, const TypeReader& types,
                   std::vector<NamedConstant>& constants) {
  const std::string_view quoted = question[2].text;
  const std::string name{quoted.substr(1, quoted.size() - 2)};
  const std::vector<Token> value{question.begin() + 3, question.end() - 1};
  try {
    constants.push_back({name, types.read_constant(TokenCursor{value}), {}});
  } catch (const Unreadable& error) {
    if (value.size() != 1 || value.front().text != name) {
      constants.push_back({name, {}, value.empty() ? "it expands to nothing" : error.what()});
    }
  }
}

bool is_cpp(const SignatureSettings& settings) {
  return std::any_of(settings.assumed_definitions.begin(), settings.assumed_definitions.end(),
                     [](const std::string& definition) { return starts_with(definition, "__cplusplus="); });
}

// For each directive, whether a #pragma pack may be in force after it.
std::vector<bool> find_packing(const Model& model) {
  std::vector<bool> is_packed;
  std::size_t depth = 0;
  for (const Directive& directive : model.directives()) {
    const std::string& operand = directive.operand;
    if (directive.kind == Directive::Kind::pragma && macro_name(operand) == "pack" &&
        model.is_live(directive.begin) != Truth::no) {
      const bool sets = operand.find_first_of("0123456789") != std::string::npos;
      depth = mentions(operand, "push") ? depth + 1 : std::max<std::size_t>(depth, 1) - (sets ? 0 : 1);
    }
    is_packed.push_back(depth > 0);
  }
  return is_packed;
}

bool is_under_pack(const Model& model, const std::vector<bool>& packing, std::string_view part) {
  const std::size_t last = model.directive_at(model.offset_of(part) + part.size() - 1);
  // Both places wrap around from none to 0.
  const auto first = static_cast<std::ptrdiff_t>(
      std::max<std::size_t>(model.directive_at(model.offset_of(part)) + 1, 1) - 1);
  const auto end = packing.begin() + static_cast<std::ptrdiff_t>(last + 1);
  return std::find(packing.begin() + first, end, true) != end;
}

// Whether a macro that may say `kernel` is used in a branch that may be off.
bool may_hide_kernel(const Model& model, const Declaration& declaration) {
  const std::vector<Token> tokens = model.code(declaration.text, declaration.block);
  return std::any_of(tokens.begin(), tokens.end(), [&model](const Token& token) {
    const MacroTable::Macro* macro = model.macros().find(token.text);
    return macro != nullptr && (macro->syntax & syntax::kernel) != 0 &&
           model.is_live(token.offset) == Truth::unknown;
  });
}

// Trusts only the types that no macro or conditional touches.
void read_types(const Model& model, TypeReader& types, Reading& reading) {
  constexpr Syntax changeable = syntax::macro | syntax::conditional | syntax::unbalanced;
  const std::vector<bool> packing = find_packing(model);
  std::optional<bool> operator_may_pack;  // from the first _Pragma on, if the preprocessor has left it
  for (const Declaration& declaration : model.declarations()) {
    if (!declaration.has(changeable | syntax::kernel | syntax::pragma | syntax::type_alias |
                         syntax::members)) {
      continue;
    }
    if (declaration.has(syntax::pragma) && !operator_may_pack) {
      operator_may_pack = model.text().find("pack(") != std::string_view::npos ||
                          model.text().find("pack (") != std::string_view::npos;
    }
    const Truth is_live = model.is_live(model.offset_of(declaration.text));
    const bool is_plain = is_live == Truth::yes && !declaration.has(changeable);
    const bool is_gone = is_live == Truth::no && !declaration.has(changeable);
    reading.is_complete &= !declaration.has(syntax::unbalanced | syntax::pragma) &&
                           (is_plain || is_gone || !declaration.has(syntax::kernel));
    reading.may_hide_kernels |= declaration.has(syntax::kernel) && may_hide_kernel(model, declaration);
    if (is_plain && declaration.has(syntax::type_alias | syntax::members)) {
      const std::vector<Token> tokens = model.code(declaration.text, declaration.block);
      if (is_constant_question(tokens)) {
        read_constant(tokens, types, reading.constants);
      } else {
        types.learn(TokenCursor{tokens},
                    operator_may_pack.value_or(false) || is_under_pack(model, packing, declaration.text));
      }
    }
  }
}

// A kernel in a conditional is read all the same: if a device has it, that is its signature.
void read_kernels(const Model& model, TypeReader& types, Reading& reading) {
  for (const Function& function : model.functions()) {
    const Truth is_live = function.is_kernel ? model.is_live(model.offset_of(function.head)) : Truth::no;
    if (is_live == Truth::no) {
      continue;
    }
    if (function.name.empty()) {
      reading.may_hide_kernels |= is_live == Truth::unknown;
      continue;
    }
    Kernel& kernel = reading.kernels.emplace_back(read_kernel(model, function, types));
    reading.is_complete &= kernel.problem.empty();
    const std::vector<Token> head = model.tokens(function.head);
    const auto may_change = [&model](const Token& token) {
      return token.kind == TokenKind::directive
                 ? model.directives()[model.directive_at(token.offset)].is_conditional()
                 : model.macros().find(token.text) != nullptr;
    };
    if (std::any_of(head.begin(), head.end(), may_change)) {
      give_up(kernel, "its signature uses macros");
    }
  }
  drop_repeats(reading.kernels);
}

Reading read_as_written(const Model& model, const SignatureSettings& settings, Signatures& owner) {
  TypeReader types{*owner.type_tables.emplace_back(std::make_shared<TypeTable>()),
                   has_option(settings, "-cl-single-precision-constant"), owner.is_cpp};
  Reading reading;
  // A pasted name may be that of a macro that declares a kernel.
  reading.is_complete = !model.macros().has(syntax::kernel);
  read_types(model, types, reading);
  read_kernels(model, types, reading);
  return reading;
}

void add_missing(std::vector<Kernel> more, std::vector<Kernel>& kernels) {
  std::set<std::string> known;
  for (const Kernel& kernel : kernels) {
    known.insert(kernel.name);
  }
  for (Kernel& kernel : more) {
    if (known.insert(kernel.name).second) {
      kernels.push_back(std::move(kernel));
    }
  }
}

// What could not be read in such a kernel is mostly fine once the branch is on, so the branch gets the blame.
void blame_branch(Kernel& kernel) {
  const bool is_repeated = kernel.problem == several_definitions;
  give_up(kernel, in_other_branch);
  kernel.problem += is_repeated ? std::string{", and "} + several_definitions : "";
}

// Whatever else looks like a kernel's head, so that its member can say why it has no launcher.
std::vector<Kernel> unread_kernels(const Model& model) {
  std::vector<Kernel> kernels;
  for (const Declaration& declaration : model.declarations()) {
    if (!declaration.has(syntax::kernel | syntax::unbalanced)) {
      continue;
    }
    const std::vector<Token> tokens = model.code(declaration.text, declaration.block);
    bool is_in_head = false;
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
      const Token& name = tokens[i];
      is_in_head = (is_in_head && !is_one_of(name.text, {"{", ";"})) ||
                   (model.macros().syntax_of(tokens[i - 1].text) & syntax::kernel) != 0;
      if (!is_in_head || name.kind != TokenKind::identifier || tokens[i + 1].text != "(") {
        continue;
      }
      if (is_attribute_keyword(name.text) || model.macros().syntax_of(name.text) != 0 ||
          model.macros().find(name.text) != nullptr) {
        i = closing_bracket(tokens, i + 1);
      } else if (is_one_of(tokens[i - 1].text, {"void", "kernel", "__kernel"}) ||
                 model.macros().find(tokens[i - 1].text) != nullptr) {
        const bool is_live = model.is_live(name.offset) == Truth::yes;
        kernels.push_back(
            {std::string{name.text}, {}, is_live ? "its definition was not found" : in_other_branch});
      }
    }
  }
  return kernels;
}

Signatures without_preprocessor(std::vector<Kernel> as_written, const SignatureSettings& settings,
                                const Model& model, const std::string& error, Signatures signatures) {
  const std::string problem =
      "the text does not preprocess at build time" + (error.empty() ? "" : " (" + error + ')');
  signatures.may_lack_kernels = model.macros().has(syntax::kernel);
  signatures.kernels = std::move(as_written);
  for (Kernel& kernel : signatures.kernels) {
    kernel.problem.insert(0, kernel.problem.empty() ? "" : problem + ", and ");
  }
  for (const std::string& name : settings.constants) {
    if (model.macros().find(name) != nullptr) {
      signatures.constants.push_back({name, {}, problem});
    }
  }
  return signatures;
}

Signatures read_definitions(const Model& model, const SignatureSettings& settings,
                            const Preprocess& preprocess) {
  Signatures signatures;
  signatures.is_cpp = is_cpp(settings);
  for (const auto& [name, macro] : model.macros().all()) {
    const auto has_parameters = [](const MacroDefinition& definition) { return definition.has_parameters; };
    if (!std::all_of(macro.definitions.begin(), macro.definitions.end(), has_parameters)) {
      signatures.macros.emplace(name);
    }
  }
  Reading as_written = read_as_written(model, settings, signatures);
  if (as_written.is_complete && settings.constants.empty()) {
    signatures.kernels = std::move(as_written.kernels);
    return signatures;
  }
  const std::string assumed = assumed_macros(settings);
  const Expansion expanded = preprocess(assumed + skeleton(model, Conditionals::as_written) +
                                        constant_questions(settings.constants));
  if (!expanded.text) {
    return without_preprocessor(std::move(as_written.kernels), settings, model, expanded.error,
                                std::move(signatures));
  }
  Reading reading = read_as_written(Model{*expanded.text}, settings, signatures);
  signatures.kernels = std::move(reading.kernels);
  signatures.constants = std::move(reading.constants);

  for (Kernel& kernel : as_written.kernels) {
    if (!kernel.problem.empty()) {
      blame_branch(kernel);
    }
  }
  add_missing(std::move(as_written.kernels), signatures.kernels);
  if (as_written.may_hide_kernels) {
    const std::string all = preprocess(assumed + skeleton(model, Conditionals::all_on)).text.value_or("");
    std::vector<Kernel> possible = read_as_written(Model{all}, settings, signatures).kernels;
    std::for_each(possible.begin(), possible.end(), blame_branch);
    add_missing(std::move(possible), signatures.kernels);
  }
  return signatures;
}

}  // namespace

Signatures read_signatures(std::string_view text, const SignatureSettings& settings,
                           const Preprocess& preprocess) {
  return read_signatures(Model{text, assumed_macros(settings)}, settings, preprocess);
}

Signatures read_signatures(const Model& model, const SignatureSettings& settings,
                           const Preprocess& preprocess) {
  Signatures signatures = read_definitions(model, settings, preprocess);
  add_missing(unread_kernels(model), signatures.kernels);
  return signatures;
}

std::vector<Parameter> named_parameters(const Kernel& kernel) {
  std::vector<Parameter> parameters = kernel.parameters;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].name.empty()) {
      parameters[i].name = "argument" + std::to_string(i + 1);
    }
  }
  return parameters;
}

std::string to_text(AddressSpace space) {
  constexpr const char* names[] = {"", "global", "constant", "local"};
  return names[static_cast<int>(space)];
}

std::string to_text(const Parameter& parameter) {
  std::string text = spelling_of(*parameter.type);
  if (parameter.space != AddressSpace::none) {
    text = to_text(parameter.space) + (parameter.points_to_const ? " const " : " ") + text + '*';
  }
  return parameter.name.empty() ? text : text + ' ' + parameter.name;
}

}  // namespace openclkit::generator
