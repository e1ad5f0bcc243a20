include(dependencies.cmake)

add_executable(
  _openclkit_cli
  main.cpp
  kit.cpp
  terminal.cpp
  text.cpp
  kernel_source.cpp
)
_openclkit_own_target(_openclkit_cli)
target_include_directories(_openclkit_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
set_source_files_properties(
  main.cpp
  PROPERTIES COMPILE_DEFINITIONS "OPENCLKIT_COMMAND_VERSION=\"${PROJECT_VERSION}\""
)
# Dynamic, so that the command starts on a machine that has no OpenCL library.
target_link_libraries(
  _openclkit_cli
  PRIVATE OpenCLKit::Dynamic _openclkit_bindings _openclkit_generator_core _openclkit_support _openclkit_cli11
)
install(TARGETS _openclkit_cli RUNTIME DESTINATION bin)

# The build tree mirrors an install, so that the command can be tried in place. The generator expression keeps
# multi-config generators from adding a folder.
set_target_properties(
  _openclkit_cli
  PROPERTIES OUTPUT_NAME openclkit RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>"
)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/OpenCLKit")
foreach(folder IN ITEMS cmake include src templates)
  set(link "${PROJECT_BINARY_DIR}/share/OpenCLKit/${folder}")
  # Windows may refuse the link; the installed command does not need it.
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${link}" SYMBOLIC RESULT ignored)
endforeach()

# Each subcommand is a folder, whose command.hpp defines add_<name>_command(). --help keeps this order.
set(command_includes "")
set(command_calls "")
string(REPLACE " " ";" commands "new info doctor check run trace debug props")
foreach(command IN LISTS commands)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${command}/CMakeLists.txt")
    add_subdirectory(${command})
    string(APPEND command_includes "#include \"cli/${command}/command.hpp\"\n")
    string(APPEND command_calls "  add_${command}_command(line);\n")
  endif()
endforeach()
configure_file(commands.hpp.in generated/cli/commands.hpp @ONLY)
