#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "generator/model/model.hpp"

namespace openclkit::generator {

// How a kernel's own body uses its global ids.
struct Indexing {
  // The dimension and the parameter of each `p[get_global_id(d)]` that every item surely carries out.
  std::set<std::pair<int, std::string>> unguarded;
  // An index is like `x * height + y`. This is a guess, on which only speed depends.
  bool walks_columns = false;
};

class IndexReader {
 public:
  IndexReader(const Model& model, const std::vector<std::string>& runtime_macros);

  Indexing read(const Function& kernel) const;

 private:
  bool is_macro(std::string_view name) const;
  // Those whose names end their declarations, and whether each may point to arrays.
  std::map<std::string_view, bool> plain_parameters(const Function& kernel) const;

  const Model& model_;
  const std::vector<std::string>& runtime_macros_;
  bool has_array_typedef_ = false;
};

}  // namespace openclkit::generator
