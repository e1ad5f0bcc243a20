include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/../support/languages.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../support/record.cmake")

# _openclkit_add_probe(<name> <source> <library>)
#
# A probe lists the devices for a test. Loaders differ in which drivers they find and how they number them, so there
# is one for each way of reaching OpenCL, and it is built for the target like the tested program.
function(_openclkit_add_probe name source library)
  add_executable(${name} "${source}")
  set_target_properties(
    ${name}
    PROPERTIES
      LINK_LIBRARIES ${library}
      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/openclkit-testing"
      C_STANDARD 99
      EXCLUDE_FROM_ALL FALSE
      FOLDER OpenCLKit
      # What a project sets for all of its own targets does not suit this one.
      AUTOMOC OFF
      AUTOUIC OFF
      C_CLANG_TIDY ""
      CXX_CLANG_TIDY ""
      EXPORT_COMPILE_COMMANDS OFF
      MACOSX_BUNDLE OFF
      WIN32_EXECUTABLE OFF
  )
  target_compile_definitions(${name} PRIVATE OPENCLKIT_DETAIL_DEVICES_ONLY)
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -w)
  endif()
endfunction()

# _openclkit_probe_source(<result> <program>)
#
# The probe takes the program's language, because a directory's flags often suit only that one.
function(_openclkit_probe_source result program)
  set(is_cxx TRUE)
  if(TARGET "${program}" AND CMAKE_C_COMPILER_LOADED)
    _openclkit_has_cxx_sources(is_cxx ${program})
  endif()
  get_property(root GLOBAL PROPERTY _openclkit_root)
  if(is_cxx AND CMAKE_CXX_COMPILER_LOADED)
    set(${result} "${root}/src/test_runner/probe.cpp" PARENT_SCOPE)
  else()
    set(${result} "${root}/src/test_runner/probe.c" PARENT_SCOPE)
  endif()
endfunction()

# _openclkit_add_probes(<public function> <program> <runner depends>)
#
# Defines _openclkit_probe_library and _openclkit_probe_dynamic once for the whole build. Building the target
# _openclkit_probe_library builds all that tests need, <runner depends> included.
function(_openclkit_add_probes function program runner_depends)
  if(TARGET _openclkit_probe_library)
    return()
  endif()
  if(NOT TARGET OpenCLKit::OpenCL OR NOT (CMAKE_C_COMPILER_LOADED OR CMAKE_CXX_COMPILER_LOADED))
    message(
      FATAL_ERROR
      "OpenCLKit: ${function} builds a small program that lists the devices. Enable C or CXX in project(), "
      "and call find_package(OpenCLKit REQUIRED) in this directory or one above it."
    )
  endif()
  _openclkit_probe_source(source "${program}")
  _openclkit_add_probe(_openclkit_probe_library "${source}" OpenCLKit::OpenCL)
  get_target_property(parts OpenCLKit::OpenCL INTERFACE_LINK_LIBRARIES)
  if(NOT "OpenCLKit::Dynamic" IN_LIST parts)
    _openclkit_add_probe(_openclkit_probe_dynamic "${source}" OpenCLKit::Dynamic)
    add_dependencies(_openclkit_probe_library _openclkit_probe_dynamic)
  endif()
  foreach(item IN LISTS runner_depends)
    if(TARGET "${item}")
      add_dependencies(_openclkit_probe_library ${item})
    endif()
  endforeach()
endfunction()

# _openclkit_probe_command(<probe> <command>)
#
# Sets <command> to the list that runs a probe target, through its emulator if it has one.
function(_openclkit_probe_command probe command)
  set(
    ${command}
    "$<TARGET_PROPERTY:${probe},CROSSCOMPILING_EMULATOR>$<SEMICOLON>$<TARGET_FILE:${probe}>"
    PARENT_SCOPE
  )
endfunction()
