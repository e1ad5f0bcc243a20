#pragma once

#include <map>
#include <string>
#include <vector>

#include "sanitize/front_end.hpp"

namespace openclkit::sanitize {

// A place in the program at which a work-item can report something.
struct Site {
  enum class Kind { pointer, index, assertion, unknown_function };

  Kind kind;
  Place place;
  std::string verb;     // "reads"
  std::string subject;  // the pointer, the array, the condition or the function, as text
};

// After its own parameters a checked kernel takes the buffer of records. Then for each pointer it takes two
// ulongs: how many bytes of the object lie before the pointer, and the object's size.
struct KernelSignature {
  struct Pointer {
    std::size_t parameter;
    bool is_local;
  };

  std::size_t parameter_count = 0;
  std::vector<Pointer> pointers;
};

struct Instrumented {
  std::vector<std::string> texts;  // one for each unit
  std::vector<Site> sites;
  std::vector<std::string> objects;  // the names of variables and parameters, by a Record's number
  std::map<std::string, KernelSignature> kernels;
};

// Rewrites the units of one program so that they check each access. Throws std::runtime_error for a construct
// that cannot be checked.
Instrumented instrument(std::vector<ParsedUnit>& units);

}  // namespace openclkit::sanitize
