// Each pointer is followed from the object that it came from. A pointer variable gets a companion with that
// object's bounds, and a function gets a parameter for those of each pointer. So an overrun is found even if
// it lands in another object.

#include "sanitize/instrument.hpp"

#include <algorithm>
#include <set>

#include "generator/lexer.hpp"
#include "sanitize/device_library.hpp"
#include "sanitize/expression_rewriter.hpp"
#include "support/text.hpp"

namespace openclkit::sanitize {
namespace {

const Node* child_of_kind(const Node& node, std::string_view kind) {
  const auto found = std::find_if(node.children.begin(), node.children.end(),
                                  [&](const Node& child) { return child.kind == kind; });
  return found != node.children.end() ? &*found : nullptr;
}

// Declarations inside functions count too.
void gather_declarations(const Node& node, std::vector<const Node*>& functions) {
  if (node.kind == "FunctionDecl") {
    functions.push_back(&node);
  }
  for (const Node& child : node.children) {
    gather_declarations(child, functions);
  }
}

void gather_references(const Node& node, std::vector<std::string>& names) {
  if (node.kind == "DeclRefExpr") {
    names.push_back(node.name);
  }
  for (const Node& child : node.children) {
    gather_references(child, names);
  }
}

// The kernels and all that they may call, but for what is defined nowhere, which is the driver's.
std::set<std::string> used_functions(const std::vector<ParsedUnit>& units) {
  std::multimap<std::string, const Node*> bodies;
  std::vector<std::string> waiting;
  for (const ParsedUnit& unit : units) {
    for (const Node& function : unit.functions) {
      if (const Node* body = child_of_kind(function, "CompoundStmt")) {
        bodies.emplace(function.name, body);
      }
      if (child_of_kind(function, "OpenCLKernelAttr") != nullptr) {
        waiting.push_back(function.name);
      }
    }
  }
  std::set<std::string> used;
  while (!waiting.empty()) {
    auto [body, end] = bodies.equal_range(waiting.back());
    waiting.pop_back();
    for (const bool is_new = body != end && used.insert(body->first).second; is_new && body != end; ++body) {
      gather_references(*body->second, waiting);
    }
  }
  return used;
}

class UnitRewriter {
 public:
  UnitRewriter(ParsedUnit& unit, Program& program)
      : unit_{unit}, program_{program}, text_{unit.source.text()} {
    for (const Node& function : unit.functions) {
      gather_declarations(function, declarations_);
    }
  }

  std::string run() {
    for (const Node* function : declarations_) {
      if (program_.used_functions.count(function->name) != 0) {
        callees_[function->id] =
            child_of_kind(*function, "OpenCLKernelAttr") != nullptr ? Callee::kernel : Callee::function;
      }
    }
    for (const Node* function : declarations_) {
      if (callees_.count(function->id) != 0) {
        rewrite(*function);
      } else if (const Node* body = child_of_kind(*function, "CompoundStmt")) {
        // Large headers leave most of their functions unused.
        text_.replace(body->begin, body->end, ";");
      }
    }
    return text_.slice(0, unit_.source.text().size());
  }

 private:
  struct AddedParameters {
    std::string declarations;
    std::string bounds;
  };

  AddedParameters added_for(const Node& pointer, std::size_t position, bool is_kernel) {
    const std::string name = "__ock_parameter" + std::to_string(position);
    if (!is_kernel) {
      return {", __ock_bounds " + name, name};
    }
    return {", ulong " + name + "_before, ulong " + name, "__ock_object(__ock_address(" + pointer.name +
                                                              ") - " + name + "_before, " + name + ", " +
                                                              program_.object_number(pointer) + ")"};
  }

  void rewrite(const Node& function) {
    const bool is_kernel = callees_[function.id] == Callee::kernel;
    const Node* const body = child_of_kind(function, "CompoundStmt");
    ExpressionRewriter expressions{function, callees_, unit_.source, text_, program_};
    KernelSignature signature;
    std::string parameters = is_kernel ? "__global void* __ock_records" : "__private __ock_item* __ock";
    std::string entry;
    for (const Node& parameter : function.children) {
      if (parameter.kind != "ParmVarDecl") {
        continue;
      }
      if (parameter.is_pointer()) {
        const AddedParameters added = added_for(parameter, signature.parameter_count, is_kernel);
        parameters += added.declarations;
        entry += parameter.name.empty() ? "" : expressions.bind_parameter(parameter, added.bounds, is_kernel);
        const bool is_local = parameter.type.find("__global") == std::string::npos &&
                              parameter.type.find("__constant") == std::string::npos;
        signature.pointers.push_back({signature.parameter_count, is_local});
      }
      ++signature.parameter_count;
    }
    add_parameters(function, signature.parameter_count, parameters);
    if (body == nullptr) {
      return;
    }
    expressions.rewrite(*body);
    if (is_kernel) {
      entry.insert(0, "__ock_item __ock[1]; __ock_begin(__ock, __ock_records); ");
      program_.most_pointers = std::max(program_.most_pointers, signature.pointers.size());
      program_.made.kernels[function.name] = signature;
    } else if (function.is_inline) {
      // In C99 such a function has no code of its own, and with the checks it may be too large to be inlined.
      text_.replace(function.name_offset, function.name_offset + function.name.size(),
                    "__attribute__((always_inline)) " + function.name);
    }
    text_.replace(body->begin, body->begin + 1, "{ " + expressions.declarations() + entry);
  }

  void add_parameters(const Node& function, std::size_t own_count, const std::string& parameters) {
    const std::size_t start = function.name_offset;
    generator::Lexer lexer{std::string_view{unit_.source.text()}.substr(start)};
    generator::Token token = lexer.next();
    while (token.text != "(" && token.kind != generator::TokenKind::end) {
      token = lexer.next();
    }
    const std::size_t open = start + token.offset;
    for (int depth = 1; depth > 0 && token.kind != generator::TokenKind::end;) {
      token = lexer.next();
      depth += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
    }
    const std::size_t close = start + token.offset;
    text_.replace(own_count == 0 ? open + 1 : close, close + 1,
                  (own_count == 0 ? "" : ", ") + parameters + ")");
  }

  ParsedUnit& unit_;
  Program& program_;
  EditedText text_;
  std::vector<const Node*> declarations_;
  Callees callees_;
};

}  // namespace

Instrumented instrument(std::vector<ParsedUnit>& units) {
  Program program;
  program.made.objects.resize(unknown_object + 1);
  program.used_functions = used_functions(units);
  for (ParsedUnit& unit : units) {
    program.object_numbers.clear();
    program.made.texts.push_back(UnitRewriter{unit, program}.run());
  }
  constexpr std::size_t room_for_variables = 24;
  const std::size_t table_size =
      std::min(program.made.objects.size(), program.most_pointers + room_for_variables);
  for (std::string& text : program.made.texts) {
    text.insert(0, "#define __ock_table_size " + std::to_string(program.needs_table ? table_size : 0) +
                       device_library);
  }
  return std::move(program.made);
}

}  // namespace openclkit::sanitize
