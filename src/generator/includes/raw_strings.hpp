#pragma once

#include "generator/includes/source_file.hpp"

// Some libraries wrap each kernel file in R"( )", so that C++ can #include it as a string.
namespace openclkit::generator {

// Replaces a wrapped file's text by what its strings hold, with the directives between them, each on the line
// that it had. Returns whether it was wrapped; if so, its directives must be read again.
bool unwrap_raw_strings(SourceFile& file);

}  // namespace openclkit::generator
