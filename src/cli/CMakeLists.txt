include(dependencies.cmake)

add_executable(_openclkit_cli main.cpp)
_openclkit_own_target(_openclkit_cli COLD JOIN_FOLDERS check/ doctor/ embed/ info/ new/ props/ shared/)
set_source_files_properties(
  main.cpp
  PROPERTIES COMPILE_DEFINITIONS "OPENCLKIT_COMMAND_VERSION=\"${PROJECT_VERSION}\""
)
# With the loader, so that the command starts on a machine that has no OpenCL library.
target_link_libraries(
  _openclkit_cli
  PRIVATE _openclkit_own_loader _openclkit_generator_core _openclkit_support _openclkit_cli11
)
install(TARGETS _openclkit_cli RUNTIME DESTINATION bin)

# The build tree mirrors an install, so that the command can be tried in place. The generator expression keeps
# multi-config generators from adding a folder.
set_target_properties(
  _openclkit_cli
  PROPERTIES OUTPUT_NAME openclkit RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>"
)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/OpenCLKit")
foreach(
  folder
  IN
  ITEMS cmake include msbuild src templates
)
  set(link "${PROJECT_BINARY_DIR}/share/OpenCLKit/${folder}")
  # Windows may refuse the link; the installed command does not need it.
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${link}" SYMBOLIC RESULT ignored)
endforeach()

add_subdirectory(shared)

# Each subcommand is a folder. Its command.hpp declares its options, and main.cpp alone includes that.
add_subdirectory(new)
add_subdirectory(info)
add_subdirectory(doctor)
add_subdirectory(embed)
add_subdirectory(check)
add_subdirectory(run)
add_subdirectory(trace)
add_subdirectory(sanitize)
add_subdirectory(debug)
add_subdirectory(props)
