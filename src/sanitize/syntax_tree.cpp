// The tree of a large program is hundreds of megabytes of JSON, and the tracer is built where no JSON library
// may be downloaded. So this picks the few keys that matter in one pass.

#include "sanitize/syntax_tree.hpp"

#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string_view>

namespace openclkit::sanitize {
namespace {

class TreeReader {
 public:
  explicit TreeReader(const std::string& json) : next_{json.c_str()} {}

  std::vector<Node> functions() {
    std::vector<Node> found;
    members([&](std::string_view key) {
      if (key != "inner") {
        return skip();
      }
      items([&] {
        if (Node declaration = node(); declaration.kind == "FunctionDecl" && !declaration.is_clangs) {
          found.push_back(std::move(declaration));
        }
      });
    });
    return found;
  }

 private:
  struct Token {
    std::size_t offset = 0;
    std::size_t length = 0;
    bool is_included = false;
  };

  char peek() {
    next_ += std::strspn(next_, " \r\n,:");
    if (*next_ == '\0') {
      throw std::runtime_error{"clang's syntax tree is cut short"};
    }
    return *next_;
  }

  // A string, with its escapes as they are, or a number or a keyword.
  std::string_view scalar() {
    const bool is_string = peek() == '"';
    const char* const start = is_string ? ++next_ : next_++;
    next_ += std::strcspn(next_, is_string ? "\"\\" : " \r\n,]}");
    while (next_[0] == '\\' && next_[1] != '\0') {
      next_ += 2 + std::strcspn(next_ + 2, "\"\\");
    }
    const std::string_view text{start, static_cast<std::size_t>(next_ - start)};
    next_ += *next_ == '"' ? 1 : 0;
    return text;
  }

  template <class Read>
  void items(Read read) {
    const char close = peek() == '[' ? ']' : '}';
    for (++next_; peek() != close;) {
      read();
    }
    ++next_;
  }

  template <class Read>
  void members(Read read) {
    items([&] { read(scalar()); });
  }

  void skip() {
    if (peek() == '{' || peek() == '[') {
      items([this] { skip(); });
    } else {
      scalar();
    }
  }

  Token location() {
    Token token;
    members([&](std::string_view key) {
      if (key == "offset" || key == "tokLen") {
        (key == "offset" ? token.offset : token.length) = std::strtoull(scalar().data(), nullptr, 10);
      } else if (key == "expansionLoc") {
        token = location();
      } else {
        token.is_included = token.is_included || key == "includedFrom";
        skip();
      }
    });
    return token;
  }

  void read_range(Node& into) {
    members([&](std::string_view key) {
      const Token token = location();
      (key == "begin" ? into.begin : into.end) = token.offset + (key == "begin" ? 0 : token.length);
    });
  }

  // The resolved type comes first, where there is one.
  void read_type(Node& into) {
    members([&](std::string_view /*key*/) {
      if (into.type.empty()) {
        into.type = scalar();
      } else {
        skip();
      }
    });
  }

  static void take(std::string_view key, std::string_view value, Node& into) {
    std::string* const field = key == "kind"                          ? &into.kind
                               : key == "id"                          ? &into.id
                               : key == "name"                        ? &into.name
                               : key == "opcode" || key == "castKind" ? &into.operation
                               : key == "value"                       ? &into.value
                               : key == "previousDecl"                ? &into.declaration
                                                                      : nullptr;
    if (field != nullptr) {
      *field = value;
    }
    into.is_lvalue |= key == "valueCategory" && value == "lvalue";
    into.is_inline |= key == "inline";
    into.has_storage_class |= key == "storageClass";
    into.is_clangs |= key == "isImplicit";
  }

  Node node() {
    Node made;
    members([&](std::string_view key) {
      if (peek() != '{' && peek() != '[') {
        take(key, scalar(), made);
      } else if (key == "inner" || key == "array_filler") {
        items([&] { made.children.push_back(node()); });
      } else if (key == "range") {
        read_range(made);
      } else if (key == "type") {
        read_type(made);
      } else if (key == "loc") {
        const Token name = location();
        made.name_offset = name.offset;
        made.is_clangs = name.is_included;
      } else if (key == "referencedDecl") {
        const Node referred = node();
        made.declaration = referred.id;
        made.name = referred.name;
      } else {
        skip();
      }
    });
    return made;
  }

  const char* next_;
};

}  // namespace

// "float *[3]" is an array, and "float (*)[3]" a pointer.
bool Node::is_pointer() const {
  const std::size_t star = type.rfind('*');
  const std::size_t after = type.find_first_of("[)", star);
  return star != std::string::npos && (after == std::string::npos || type[after] == ')');
}

std::size_t Node::length() const {
  for (const std::string_view opening : {"[", "ext_vector_type("}) {
    if (const std::size_t found = type.find(opening); found != std::string::npos) {
      return std::strtoull(&type[found + opening.size()], nullptr, 10);
    }
  }
  return 0;
}

const Node& Node::without_parentheses() const {
  return kind == "ParenExpr" ? children.front().without_parentheses() : *this;
}

const Node& Node::without_conversions() const {
  return kind == "ParenExpr" || kind == "ImplicitCastExpr" ? children.front().without_conversions() : *this;
}

std::vector<Node> read_functions(const std::string& json) {
  return TreeReader{json}.functions();
}

}  // namespace openclkit::sanitize
