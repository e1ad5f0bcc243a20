include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/arguments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/embeddings.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/ide.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/rule.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/tools.cmake")

# openclkit_add_kernels(<target> [PRIVATE|PUBLIC] SOURCES <file>...
#   [NAMESPACE <name>]
#   [BASE_DIRECTORY <dir>]
#   [INCLUDE_DIRECTORIES <dir>...]
#   [DEFINITIONS <NAME[=value]>...]
#   [OPTIONS <driver option>...]
#   [CHECK AUTO|ON|OFF] [NO_CHECK <file>...]
#   [ASSUME_DEFINITIONS <NAME[=value]>...]
#   [DEPENDS <file or target>...])
#
# Embeds OpenCL C sources, with all that they include, in the target. For saxpy.cl the target's code can include
# saxpy.cl.h (C) and saxpy.cl.hpp (C++). docs/kernels.md is the reference.
function(openclkit_add_kernels target)
  set(lists "SOURCES;INCLUDE_DIRECTORIES;DEFINITIONS;OPTIONS;NO_CHECK;ASSUME_DEFINITIONS;DEPENDS")
  cmake_parse_arguments(PARSE_ARGV 1 arg "PRIVATE;PUBLIC" "NAMESPACE;BASE_DIRECTORY;CHECK" "${lists}")
  # As in CMake's own commands, a quoted "a;b" is two items and "a\;b" is one.
  foreach(keyword IN LISTS lists)
    string(REPLACE "\\;" ";" arg_${keyword} "${arg_${keyword}}")
  endforeach()

  # Each step reads the arg_ variables and the results of the steps before it.
  _openclkit_kernels_check_arguments("${target}")
  _openclkit_kernels_find_files()
  _openclkit_kernels_name_call(${target})
  _openclkit_kernels_list_embeddings(${target})
  _openclkit_kernels_choose_compiler(${target})
  _openclkit_kernels_choose_check()
  _openclkit_kernels_add_rule(${target})
  _openclkit_kernels_show_in_ide(${target})
endfunction()
