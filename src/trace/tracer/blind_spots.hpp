#pragma once

#include <string>
#include <vector>

#include "trace/tracer/call.hpp"

// The functions that the program can call past the tracer, so that no verdict rests on their silence.
namespace openclkit::trace {

void note_blind_spot(const std::string& function);
std::vector<std::string> blind_spots();

// What the program gets for the address that a driver gave for an extension function.
void* traced_extension(const char* name, void* address);

}  // namespace openclkit::trace
