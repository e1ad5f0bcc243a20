#pragma once

// How a Session and the tracer, in another process, talk: settings go in environment variables, and each
// traced process leaves its files in one folder.
namespace openclkit::trace {

enum class Timing : char {
  off = '0',       // the program's queues are left as they are
  sampled = '1',   // of a short kernel that is launched very often, only some launches are timed
  exact = '2',     // every launch
  timeline = '3',  // every command, each kept as a Span along with the calls
};

inline constexpr const char* folder_variable = "OPENCLKIT_TRACE_FOLDER";
inline constexpr const char* timing_variable = "OPENCLKIT_TRACE_TIMING";
// A file to which each call is appended, or "-" for standard error.
inline constexpr const char* calls_variable = "OPENCLKIT_TRACE_CALLS";
// The Session's error_stream_identity(). Calls are not listed in a file that the program put in its place.
inline constexpr const char* error_stream_variable = "OPENCLKIT_TRACE_ERROR_STREAM";
// The clang with which kernels are to be checked. Empty if they are not.
inline constexpr const char* clang_variable = "OPENCLKIT_TRACE_CLANG";
// The user's own OPENCLKIT_LIBRARY, on systems where that variable has to name the tracer.
inline constexpr const char* library_variable = "OPENCLKIT_TRACE_LIBRARY";

// A tracer that could not write something removes this file, which takes no room and no descriptor.
inline constexpr const char* nothing_lost_file = "nothing-lost";
// The tracer removes this one as it loads. Only then does its silence show that no call was made.
inline constexpr const char* not_loaded_file = "not-loaded";
// The calls that could not go to standard error.
inline constexpr const char* late_calls_file = "late-calls";
inline constexpr const char* report_extension = ".report";
inline constexpr const char* timeline_extension = ".timeline";

}  // namespace openclkit::trace
