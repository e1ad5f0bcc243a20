#pragma once

#include <string>

namespace openclkit::cli {

// The forms of a user's name for a project, such as "2d blur".
struct ProjectName {
  std::string target;      // for CMake and for files: 2d_blur
  std::string identifier;  // for C++: k2d_blur
};

// `kind` is the template's name. It stands in for a name with no ASCII letter or digit, and is added to one
// that CMake, Windows or the C library has taken.
ProjectName make_project_name(const std::string& name, const std::string& kind);

}  // namespace openclkit::cli
