#pragma once

#include <filesystem>
#include <string>

#include "trace/protocol.hpp"

namespace openclkit::trace {

// What the process was started with. It is read as the tracer loads, since a program may clear its
// environment.
struct Surroundings {
  std::filesystem::path folder;
  Timing timing = Timing::off;
  std::string calls_destination;
  std::string error_stream;  // see error_stream_variable
  std::string clang;
  std::filesystem::path executable;
};

const Surroundings& surroundings();

}  // namespace openclkit::trace
