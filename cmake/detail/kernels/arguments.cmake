# Checks the arguments of a call, and finds its files.

include_guard(GLOBAL)

# _openclkit_kernels_fail(<text>...)
function(_openclkit_kernels_fail)
  message(FATAL_ERROR "openclkit_add_kernels: " ${ARGV})
endfunction()

# _openclkit_kernels_check_target(<target>)
function(_openclkit_kernels_check_target target)
  if(NOT TARGET "${target}")
    _openclkit_kernels_fail(
      "'${target}' is not a target. Name the target first, after its add_executable or add_library."
    )
  endif()
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    _openclkit_kernels_fail("${target} is an alias. Name ${aliased} instead.")
  endif()
  get_target_property(type ${target} TYPE)
  get_target_property(imported ${target} IMPORTED)
  if(imported OR NOT type MATCHES "^(EXECUTABLE|(STATIC|SHARED|MODULE|OBJECT)_LIBRARY)$")
    _openclkit_kernels_fail(
      "${target} compiles nothing, so it cannot hold kernels. "
      "Use an executable, or a static, shared or object library."
    )
  endif()
endfunction()

# _openclkit_kernels_check_arguments(<call>)
#
# Reads: target and the keywords. Stores: NAMESPACE, if none was given.
function(_openclkit_kernels_check_arguments call)
  _openclkit_recall(${call} target UNPARSED_ARGUMENTS KEYWORDS_MISSING_VALUES PRIVATE PUBLIC)
  _openclkit_recall(${call} SOURCES BASE_DIRECTORY NAMESPACE)
  _openclkit_kernels_check_target("${target}")
  if(NOT UNPARSED_ARGUMENTS STREQUAL "")
    list(GET UNPARSED_ARGUMENTS 0 stray)
    _openclkit_kernels_fail("unexpected argument '${stray}'. Files go after SOURCES.")
  endif()
  # A list may well be empty, as in DEFINITIONS ${extra}.
  foreach(keyword NAMESPACE BASE_DIRECTORY CHECK)
    if(keyword IN_LIST KEYWORDS_MISSING_VALUES)
      _openclkit_kernels_fail("${keyword} needs a value.")
    endif()
  endforeach()
  if(PRIVATE AND PUBLIC)
    _openclkit_kernels_fail("give PRIVATE or PUBLIC, not both.")
  endif()
  foreach(
    keyword
    SOURCES
    INCLUDE_DIRECTORIES
    DEFINITIONS
    RUNTIME_DEFINITIONS
    TYPE_VARIANTS
    VALUE_VARIANTS
    HOST_CONSTANTS
    OPTIONS
    EMBED_AS
    ASSUME_DEFINITIONS
  )
    _openclkit_recall(${call} ${keyword})
    if("${${keyword}}" MATCHES "[\r\n]")
      _openclkit_kernels_fail("${keyword} holds a line break. Give each item on one line.")
    endif()
  endforeach()
  if("${SOURCES};${BASE_DIRECTORY}" MATCHES "\\$<")
    _openclkit_kernels_fail(
      "SOURCES and BASE_DIRECTORY cannot hold generator expressions, since they name the generated headers."
    )
  endif()

  set(identifier "[A-Za-z_][A-Za-z0-9_]*")
  if(NAMESPACE STREQUAL "")
    set(NAMESPACE kernels)
    _openclkit_store(${call} NAMESPACE)
  elseif(NOT NAMESPACE MATCHES "^${identifier}(::${identifier})*$")
    _openclkit_kernels_fail("NAMESPACE '${NAMESPACE}' is not a name such as kernels or app::kernels.")
  endif()
endfunction()

# _openclkit_kernels_absolute_file(<out> <file>)
#
# As for a target's own sources, a relative path may name a file that is generated in the binary folder.
function(_openclkit_kernels_absolute_file out file)
  get_filename_component(path "${file}" ABSOLUTE)
  if(NOT EXISTS "${path}")
    get_filename_component(built "${file}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    get_source_file_property(is_generated "${built}" GENERATED)
    if(is_generated OR EXISTS "${built}")
      set(path "${built}")
    endif()
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# _openclkit_kernels_find_files(<call>)
#
# Reads: SOURCES, NO_CHECK. Stores: kernel_files, header_files and unchecked_files, as absolute paths.
function(_openclkit_kernels_find_files call)
  _openclkit_recall(${call} SOURCES NO_CHECK)
  set(kernel_files "")
  set(header_files "")
  foreach(file IN LISTS SOURCES)
    if(file STREQUAL "")
      continue()
    endif()
    _openclkit_kernels_absolute_file(path "${file}")
    if(IS_DIRECTORY "${path}")
      _openclkit_kernels_fail("${path} is a folder. List its files in SOURCES.")
    elseif(path MATCHES "\\.(h|hpp|clh|inc)$")
      list(APPEND header_files "${path}")
    else()
      list(APPEND kernel_files "${path}")
    endif()
  endforeach()
  if(kernel_files STREQUAL "")
    _openclkit_kernels_fail("SOURCES must list at least one kernel file, such as saxpy.cl.")
  endif()
  list(REMOVE_DUPLICATES kernel_files)

  set(unchecked_files "")
  foreach(file IN LISTS NO_CHECK)
    _openclkit_kernels_absolute_file(path "${file}")
    if(NOT path IN_LIST kernel_files)
      _openclkit_kernels_fail("NO_CHECK names ${file}, which is not in SOURCES.")
    endif()
    list(APPEND unchecked_files "${path}")
  endforeach()
  _openclkit_store(${call} kernel_files header_files unchecked_files)
endfunction()
