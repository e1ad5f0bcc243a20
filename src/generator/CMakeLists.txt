add_library(
  _openclkit_generator_core
  STATIC
  build_step/build_state.cpp
  build_step/build_step.cpp
  build_step/clang_check.cpp
  build_step/clang_log.cpp
  build_step/driver_options.cpp
  build_step/embedder.cpp
  build_step/job.cpp
  build_step/names.cpp
  diagnostic.cpp
  flatten.cpp
  includes/branches.cpp
  includes/computed_include.cpp
  includes/conditions.cpp
  includes/flat_text.cpp
  includes/guard.cpp
  includes/macros.cpp
  includes/source_file.cpp
  includes/source_files.cpp
  includes/walk.cpp
  includes/walk_faults.cpp
  lexer.cpp
  preprocessor.cpp
  split_directive.cpp
  text.cpp
)
target_link_libraries(_openclkit_generator_core PUBLIC _openclkit_support)
# FindThreads would cost every project that builds the kit a test compilation.
if(UNIX AND NOT APPLE)
  target_link_options(_openclkit_generator_core INTERFACE -pthread)
endif()
_openclkit_own_target(_openclkit_generator_core)
add_subdirectory(signatures)
add_subdirectory(launchers)

add_executable(_openclkit_generator main.cpp)
target_link_libraries(_openclkit_generator PRIVATE _openclkit_generator_core)
set_target_properties(_openclkit_generator PROPERTIES OUTPUT_NAME openclkit-generator)
_openclkit_own_target(_openclkit_generator)
if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS _openclkit_generator DESTINATION libexec/openclkit)
endif()
