#include "generator/signatures/type_reader.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "generator/model/macro_table.hpp"
#include "generator/text.hpp"

namespace openclkit::generator {
namespace {

// The most that MSVC's alignas takes.
constexpr std::int64_t max_alignment = 8192;

// `__global` and `__packed__` mean `global` and `packed`.
std::string_view without_underscores(std::string_view word) {
  if (!starts_with(word, "__")) {
    return word;
  }
  word.remove_prefix(2);
  if (word.size() > 2 && word.substr(word.size() - 2) == "__") {
    word.remove_suffix(2);
  }
  return word;
}

bool is_tag_keyword(std::string_view word) {
  return syntax_of_keyword(word) == syntax::tag;
}

bool is_arithmetic_word(std::string_view word) {
  return is_one_of(word, {"signed", "unsigned", "char", "short", "int", "long", "double"});
}

// "unsigned long int" is "ulong".
const Type* arithmetic_type(const std::vector<std::string_view>& words) {
  const auto count = [&words](std::string_view word) { return std::count(words.begin(), words.end(), word); };
  if (count("double") > 0) {
    return builtin_type(count("long") > 0 ? "long double" : "double");
  }
  if (count("long") > 1) {
    return builtin_type("long long");
  }
  if (count("signed") > 0 && count("char") > 0) {
    return builtin_type("signed char");
  }
  const std::string sign = count("unsigned") > 0 ? "u" : "";
  for (const char* width : {"char", "short", "long"}) {
    if (count(width) > 0) {
      return builtin_type(sign + width);
    }
  }
  return builtin_type(sign + "int");
}

bool fits_32_bits(const std::vector<Enumerator>& enumerators) {
  const auto all_within = [&enumerators](std::int64_t least, std::int64_t most) {
    return std::all_of(enumerators.begin(), enumerators.end(), [=](const Enumerator& enumerator) {
      return enumerator.value >= least && enumerator.value <= most;
    });
  };
  return all_within(INT32_MIN, INT32_MAX) || all_within(0, UINT32_MAX);
}

}  // namespace

struct TypeReader::Specifiers : Declared {
  bool is_typedef = false;
  Type* tagged = nullptr;
};

TypeReader::TypeReader(TypeTable& types, bool literals_are_single, bool is_cpp)
    : types_{types}, is_cpp_{is_cpp} {
  constants_.literals_are_single = literals_are_single;
  constants_.read_type_name = [this](TokenCursor tokens) { return read_type_name(tokens); };
}

void TypeReader::learn(TokenCursor declaration, bool is_under_pragma_pack) try {
  under_pragma_pack_ = is_under_pragma_pack;
  TokenCursor tokens = declaration.take_until(";");
  if (is_cpp_ && tokens.accept("using")) {
    read_using(tokens);
    return;
  }
  const Specifiers specifiers = read_specifiers(tokens);
  if (is_cpp_ && specifiers.tagged != nullptr && !specifiers.tagged->name.empty()) {
    // `struct Body` is also plain `Body`.
    types_.add_alias(split(specifiers.tagged->name, ' ').back(), *specifiers.tagged, AddressSpace::none);
  }
  while (specifiers.is_typedef && !tokens.at_end()) {
    add_typedef(read_declarator(tokens.take_until(","), specifiers), specifiers.tagged);
  }
} catch (const Unreadable&) {  // NOLINT(bugprone-empty-catch): it matters only if a kernel uses the name
}

Declared TypeReader::read_parameter(TokenCursor tokens) {
  Declared declared = read_specifiers(tokens);
  read_pointers_and_name(tokens, declared);
  const Type* element = nullptr;
  if (tokens.peek() == "[") {
    tokens.take_group();
    read_dimensions(tokens, declared);
    element = declared.type;
  } else if (resolved(*declared.type).kind == TypeKind::array) {
    element = resolved(*declared.type).target;
  }
  if (element != nullptr) {
    declared.type = &types_.pointer_to(*element, declared.space);
  }
  read_attributes(tokens, declared.attributes);
  tokens.expect_end();
  return declared;
}

TypeReader::Specifiers TypeReader::read_specifiers(TokenCursor& tokens) {
  Specifiers specifiers;
  std::vector<std::string_view> arithmetic;
  while (tokens.at(TokenKind::identifier)) {
    if (tokens.accept("typedef")) {
      specifiers.is_typedef = true;
    } else if (read_qualifier(tokens, specifiers)) {
      continue;
    } else if (specifiers.type == nullptr && is_arithmetic_word(tokens.peek())) {
      arithmetic.push_back(tokens.take());
    } else if (specifiers.type != nullptr || !arithmetic.empty()) {
      break;
    } else if (is_tag_keyword(tokens.peek())) {
      specifiers.type = specifiers.tagged = &read_tagged_type(tokens);
    } else {
      specifiers.type = &read_named_type(tokens);
    }
  }
  if (!arithmetic.empty()) {
    specifiers.type = arithmetic_type(arithmetic);
  }
  if (specifiers.type == nullptr) {
    tokens.reject();
  }
  if (specifiers.type->kind == TypeKind::alias && specifiers.space == AddressSpace::none) {
    specifiers.space = specifiers.type->space;
  }
  return specifiers;
}

bool TypeReader::read_qualifier(TokenCursor& tokens, Declared& declared) {
  const std::string_view word = without_underscores(tokens.peek());
  if (word == "global") {
    declared.space = AddressSpace::global;
  } else if (word == "constant") {
    declared.space = AddressSpace::constant;
  } else if (word == "local") {
    declared.space = AddressSpace::local;
  } else if (word == "const") {
    declared.is_const = true;
  } else if (!is_one_of(word, {"volatile", "restrict", "private", "read_only", "write_only", "read_write",
                               "static", "extern", "inline", "register"})) {
    return read_attributes(tokens, declared.attributes);
  }
  tokens.take();
  return true;
}

bool TypeReader::read_attributes(TokenCursor& tokens, Attributes& attributes) {
  const bool any = is_attribute_keyword(tokens.peek());
  while (is_attribute_keyword(tokens.peek())) {
    tokens.take();
    for (TokenCursor list = tokens.take_group().take_group(); !list.at_end();) {
      read_attribute(list.take_until(","), attributes);
    }
  }
  return any;
}

void TypeReader::read_attribute(TokenCursor tokens, Attributes& attributes) {
  const std::string name{without_underscores(tokens.at_end() ? "" : tokens.take())};
  if (name == "aligned" && !tokens.at_end()) {
    const std::int64_t alignment = evaluate(tokens.take_group(), constants_);
    if (alignment < 1 || alignment > max_alignment || (alignment & (alignment - 1)) != 0) {
      throw Unreadable{"an alignment is not a power of two up to 8192"};
    }
    attributes.alignment = std::max(attributes.alignment, static_cast<std::size_t>(alignment));
  } else if (is_one_of(name, {"aligned", "packed", "ext_vector_type", "vector_size", "mode"})) {
    attributes.problem = "a type has the attribute " + name;
  }
}

const Type& TypeReader::read_named_type(TokenCursor& tokens) {
  const std::string_view name = tokens.take();
  const Type* type = types_.find(name);
  if (type == builtin_type("pipe")) {
    throw Unreadable{type->problem};
  }
  return type != nullptr
             ? *type
             : types_.unsupported("the type " + std::string{name} + " is not known at build time");
}

const Type* TypeReader::read_type_name(TokenCursor tokens) {
  const std::string_view first = tokens.peek();
  if (!is_arithmetic_word(first) && !is_tag_keyword(first) && types_.find(first) == nullptr) {
    return nullptr;
  }
  const Declared specifiers = read_specifiers(tokens);
  return read_declarator(tokens, specifiers).type;
}

void TypeReader::read_pointers_and_name(TokenCursor& tokens, Declared& declared) {
  while (tokens.accept("*")) {
    declared.type = &types_.pointer_to(*declared.type, declared.space);
    Declared pointer;
    while (read_qualifier(tokens, pointer)) {
    }
    declared.space = pointer.space;
  }
  if (TokenCursor ahead = tokens; ahead.accept("(") && ahead.peek() == "*") {  // `(*rows)[3]`
    TokenCursor inside = tokens.take_group();
    read_dimensions(tokens, declared);
    read_pointers_and_name(inside, declared);
    inside.expect_end();
    return;
  }
  if (tokens.at(TokenKind::identifier)) {
    declared.name = tokens.take();
  }
  // A word too many is a macro that only the driver will know.
  if (tokens.peek() == "*" || (tokens.at(TokenKind::identifier) && !is_attribute_keyword(tokens.peek()))) {
    const bool unknown_type = resolved(*declared.type).kind == TypeKind::unsupported;
    throw Unreadable{unknown_type ? value_problem(*declared.type)
                                  : "the meaning of " + declared.name + " is not known at build time"};
  }
}

void TypeReader::read_dimensions(TokenCursor& tokens, Declared& declared) {
  std::vector<TokenCursor> lengths;
  while (tokens.peek() == "[") {
    lengths.push_back(tokens.take_group());
  }
  try {
    for (auto length = lengths.rbegin(); length != lengths.rend(); ++length) {
      declared.type = &types_.array_of(*declared.type, length->at_end() ? 0 : evaluate(*length, constants_));
    }
  } catch (const Unreadable& error) {
    declared.type = &types_.unsupported(error.what());
  }
}

Declared TypeReader::read_declarator(TokenCursor tokens, Declared declared) {
  read_pointers_and_name(tokens, declared);
  read_dimensions(tokens, declared);
  read_attributes(tokens, declared.attributes);
  tokens.expect_end();
  if (!declared.attributes.problem.empty()) {
    declared.type = &types_.unsupported(declared.attributes.problem);
  }
  return declared;
}

void TypeReader::read_using(TokenCursor tokens) {
  const std::string name{tokens.take()};
  tokens.expect("=");
  const Specifiers specifiers = read_specifiers(tokens);
  Declared declared = read_declarator(tokens, specifiers);
  declared.name = name;
  add_typedef(declared, specifiers.tagged);
}

void TypeReader::add_typedef(const Declared& declared, Type* defined) {
  if (declared.name.empty()) {
    return;
  }
  const Type* type = declared.type;
  const std::size_t alignment = declared.attributes.alignment;
  if (alignment != 0 && alignment != resolved(*type).alignment) {
    // Unlike on a struct, the attribute on a typedef leaves the size as it was: C++ has no such type.
    type = &types_.unsupported("the typedef " + declared.name + " has an alignment of its own");
  }
  if (type == defined && defined->name.empty() && declared.space == AddressSpace::none) {
    defined->name = declared.name;
  }
  types_.add_alias(declared.name, *type, declared.space);
}

Type& TypeReader::read_tagged_type(TokenCursor& tokens) {
  const std::string keyword{tokens.take()};
  Attributes attributes;
  read_attributes(tokens, attributes);
  Type& type = tokens.at(TokenKind::identifier) ? types_.tagged(keyword + ' ' + std::string{tokens.take()})
                                                : types_.add(TypeKind::unsupported);
  if (tokens.peek() != "{") {
    if (type.name.empty()) {
      tokens.reject();
    }
    return type;
  }
  const TokenCursor body = tokens.take_group();
  // Other types may already hold this one, so it is filled in only once, and only when all of it is read.
  Type definition;
  definition.name = type.name;
  definition.is_union = keyword == "union";
  try {
    read_attributes(tokens, attributes);
    definition.alignment = std::max<std::size_t>(attributes.alignment, 1);
    if (keyword == "enum") {
      read_enumerators(body, definition);
    } else {
      read_members(body, definition);
    }
    if (!attributes.problem.empty()) {
      throw Unreadable{attributes.problem};
    }
  } catch (const Unreadable& error) {
    definition.kind = TypeKind::unsupported;
    definition.problem = error.what();
  }
  if (type.kind == TypeKind::unsupported) {
    type = std::move(definition);
  }
  return type;
}

void TypeReader::read_members(TokenCursor tokens, Type& record) {
  if (under_pragma_pack_) {
    throw Unreadable{"a struct is under #pragma pack"};
  }
  while (!tokens.at_end()) {
    TokenCursor line = tokens.take_until(";");
    if (line.at_end()) {
      continue;
    }
    const Declared specifiers = read_specifiers(line);
    do {
      const Declared member = read_declarator(line.take_until(","), specifiers);
      if (member.name.empty()) {
        throw Unreadable{"a struct has a member with no name"};
      }
      record.members.push_back({member.name, member.type, member.attributes.alignment});
    } while (!line.at_end());
  }
  lay_out(record);
}

void TypeReader::read_enumerators(TokenCursor tokens, Type& enumeration) {
  std::int64_t next = 0;
  while (!tokens.at_end()) {
    TokenCursor item = tokens.take_until(",");
    if (!item.at(TokenKind::identifier)) {
      item.reject();
    }
    const std::string name{item.take()};
    Attributes ignored;
    read_attributes(item, ignored);
    if (!item.at_end()) {
      item.expect("=");
      next = evaluate(item, constants_);
    }
    if (!constants_.enumerators.emplace(name, next).second) {
      throw Unreadable{"the enumerator " + name + " is defined twice"};
    }
    enumeration.enumerators.push_back({name, next});
    next += next < INT64_MAX ? 1 : 0;
  }
  if (!fits_32_bits(enumeration.enumerators) || enumeration.alignment > 4) {
    throw Unreadable{"an enum is wider than 32 bits"};
  }
  enumeration.kind = TypeKind::enumeration;
  enumeration.size = enumeration.alignment = 4;
}

}  // namespace openclkit::generator
