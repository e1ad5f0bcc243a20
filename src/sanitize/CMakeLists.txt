target_sources(_openclkit_trace_session PRIVATE verdict.cpp)

if(NOT TARGET _openclkit_tracer)
  return()
endif()

# The rest runs inside the checked program, as a part of the tracer.
add_library(
  _openclkit_sanitizer
  STATIC
  bounds.cpp
  build_options.cpp
  built_ins.cpp
  catalogue.cpp
  checked_program.cpp
  device_macros.cpp
  expression_rewriter.cpp
  front_end.cpp
  instrument.cpp
  sanitizer.cpp
  source_map.cpp
  syntax_tree.cpp
  wording.cpp
  ../generator/lexer.cpp
)
_openclkit_own_target(_openclkit_sanitizer COLD)
target_include_directories(_openclkit_sanitizer PRIVATE .. ../../include)
target_link_libraries(_openclkit_sanitizer PRIVATE _openclkit_own_headers)
set_target_properties(_openclkit_sanitizer PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT MSVC)
  # As the tracer is, since the program may have no runtime of AddressSanitizer's.
  target_compile_options(_openclkit_sanitizer PRIVATE -fno-sanitize=all)
endif()
target_link_libraries(_openclkit_tracer PRIVATE _openclkit_sanitizer)
