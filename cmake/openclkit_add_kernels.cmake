include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/arguments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/build_tree.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/compiler.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/embeddings.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/ide.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/rule.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/kernels/tools.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/support/record.cmake")

# openclkit_add_kernels(<target> [PRIVATE|PUBLIC] SOURCES <file>...
#   [NAMESPACE <name>]
#   [BASE_DIRECTORY <dir>]
#   [INCLUDE_DIRECTORIES <dir>...]
#   [DEFINITIONS <NAME[=value]>...]
#   [RUNTIME_DEFINITIONS <NAME=default>...]
#   [TYPE_VARIANTS <NAME=type,type...>...]
#   [VALUE_VARIANTS <NAME=value,value...>...]
#   [HOST_CONSTANTS <NAME>...]
#   [OPTIONS <driver option>...]
#   [STRICT_KERNELS]
#   [EMBED_AS <source|stripped|spirv>...]
#   [CHECK AUTO|ON|OFF] [NO_CHECK <file>...]
#   [ASSUME_DEFINITIONS <NAME[=value]>...]
#   [DEPENDS <file or target>...])
#
# Embeds OpenCL C sources, with all that they include, in the target. For saxpy.cl the target's code can include
# saxpy.cl.h (C) and saxpy.cl.hpp (C++). docs/kernels.md is the reference.
function(openclkit_add_kernels target)
  set(switches PRIVATE PUBLIC STRICT_KERNELS)
  set(values NAMESPACE BASE_DIRECTORY CHECK)
  set(
    lists
    SOURCES
    INCLUDE_DIRECTORIES
    DEFINITIONS
    RUNTIME_DEFINITIONS
    TYPE_VARIANTS
    VALUE_VARIANTS
    HOST_CONSTANTS
    OPTIONS
    EMBED_AS
    NO_CHECK
    ASSUME_DEFINITIONS
    DEPENDS
  )
  # A keyword that was not given stays unset, so the prefix is one that no cache variable has.
  cmake_parse_arguments(PARSE_ARGV 1 _openclkit_arg "${switches}" "${values}" "${lists}")

  # The record of the call has the target, a field for each keyword, and what the steps below add.
  _openclkit_new_record(call)
  _openclkit_store(${call} target)
  foreach(keyword IN LISTS switches values lists ITEMS UNPARSED_ARGUMENTS KEYWORDS_MISSING_VALUES)
    # As in CMake's own commands, a quoted "a;b" is two items and "a\;b" is one.
    string(REPLACE "\\;" ";" ${keyword} "${_openclkit_arg_${keyword}}")
    _openclkit_store(${call} ${keyword})
  endforeach()

  _openclkit_kernels_check_arguments(${call})
  _openclkit_kernels_find_files(${call})
  _openclkit_kernels_name_call(${call})
  _openclkit_kernels_list_embeddings(${call})
  _openclkit_kernels_choose_compiler(${call})
  _openclkit_kernels_choose_check(${call})
  _openclkit_kernels_find_spirv_tools(${call})
  _openclkit_kernels_add_rule(${call})
  _openclkit_kernels_show_in_ide(${call})
endfunction()

_openclkit_kernels_start_build_tree()
