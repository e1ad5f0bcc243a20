target_sources(
  _openclkit_generator_core
  PRIVATE
    computed_include.cpp
    flat_text.cpp
    operators.cpp
    raw_strings.cpp
    source_file.cpp
    source_files.cpp
    walk.cpp
    walk_faults.cpp
    walk_has_include.cpp
)

set(header "${CMAKE_CURRENT_SOURCE_DIR}/../../../include/openclkit/assert.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" assert_header)
configure_file(assert_header.hpp.in assert_header.hpp @ONLY)
target_include_directories(_openclkit_generator_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
