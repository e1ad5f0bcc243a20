target_sources(_openclkit_trace_session PRIVATE verdict.cpp)

if(NOT TARGET _openclkit_tracer)
  return()
endif()

# The rest runs inside the checked program, as a part of the tracer.
set(
  sources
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
)
target_sources(_openclkit_tracer PRIVATE ${sources} ../generator/lexer.cpp)
set_source_files_properties(${sources} TARGET_DIRECTORY _openclkit_tracer PROPERTIES UNITY_GROUP sanitizer)
