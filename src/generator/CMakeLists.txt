add_library(
  _openclkit_generator_core
  STATIC
  diagnostic.cpp
  flatten.cpp
  kernel_traits.cpp
  lexer.cpp
  preprocessor.cpp
  text.cpp
)
target_link_libraries(_openclkit_generator_core PUBLIC _openclkit_support)
# FindThreads would cost every project that builds the kit a test compilation.
if(UNIX AND NOT APPLE)
  target_link_options(_openclkit_generator_core INTERFACE -pthread)
endif()
_openclkit_own_target(_openclkit_generator_core)
add_subdirectory(model)
add_subdirectory(includes)
add_subdirectory(signatures)
add_subdirectory(launchers)
add_subdirectory(c_launchers)
add_subdirectory(build_step)

add_executable(_openclkit_generator main.cpp)
target_link_libraries(_openclkit_generator PRIVATE _openclkit_generator_core)
set_target_properties(_openclkit_generator PROPERTIES OUTPUT_NAME openclkit-generator)
_openclkit_own_target(_openclkit_generator)
if(PROJECT_IS_TOP_LEVEL)
  install(TARGETS _openclkit_generator DESTINATION libexec/openclkit)
endif()
