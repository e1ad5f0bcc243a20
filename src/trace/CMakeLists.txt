# What the tracer and the program that starts it share, and that program's side.
add_library(_openclkit_trace_session STATIC leaks.cpp report.cpp session.cpp source_place.cpp)
target_link_libraries(_openclkit_trace_session PUBLIC _openclkit_support)
_openclkit_own_target(_openclkit_trace_session COLD)

if(TARGET _openclkit_own_headers)
  add_subdirectory(tracer)
endif()
add_subdirectory(../sanitize "${PROJECT_BINARY_DIR}/src/sanitize")
