#pragma once

#include <cstddef>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "generator/model/model.hpp"

namespace openclkit::generator {

// Where each name of a model's file scope may be declared. There are no scopes, and no branch is left out.
class Symbols {
 public:
  struct Symbol {
    std::vector<const Declaration*> declarations;  // of a type, a variable, an enumerator or a prototype
    std::vector<const Declaration*> disguises;     // those that macros or brackets may make a function of it
    bool is_data = false;                          // it is more than a function's name
    bool is_type = false;
  };

  explicit Symbols(const Model& model);

  const Symbol& find(std::string_view name) const;
  const std::unordered_map<std::string_view, Symbol>& all() const { return symbols_; }
  // The definitions that show this name.
  std::vector<const Function*> functions(std::string_view name) const;
  // Whether a declaration may make the name with ##.
  bool may_be_pasted(std::string_view name) const;

 private:
  using Names = std::unordered_set<std::string_view>;

  void read(const Declaration& declaration);
  void declare(std::string_view name, const Declaration& declaration, bool is_data, bool is_type);
  void read_disguises(const std::vector<std::string_view>& names, const Declaration& declaration);
  void expand(std::string_view name, Names& names) const;

  const Model& model_;
  std::unordered_map<std::string_view, Symbol> symbols_;
  Names pasted_pieces_;
  // A chained hash table of the functions, which may be too many to allocate a node for each.
  std::vector<std::size_t> first_function_;
  std::vector<std::size_t> next_function_;
};

// A scalar or vector type, or a named number: the words that the runtime trusts in a -D option.
bool is_plain_word(std::string_view word);

}  // namespace openclkit::generator
