#pragma once

#include <set>
#include <string>
#include <vector>

namespace openclkit::generator {

// A distinct C++ identifier for each of one scope's names, none of them among `taken`. A name that C++ can
// hold as it is keeps its spelling, the earliest first; the others get underscores after them.
std::vector<std::string> distinct_identifiers(const std::vector<std::string>& names,
                                              std::set<std::string> taken = {});

}  // namespace openclkit::generator
