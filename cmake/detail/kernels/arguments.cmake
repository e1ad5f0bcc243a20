include_guard(GLOBAL)

function(_openclkit_kernels_fail)
  message(FATAL_ERROR "openclkit_add_kernels: " ${ARGV})
endfunction()

function(_openclkit_kernels_check_target target)
  if(NOT TARGET "${target}")
    _openclkit_kernels_fail(
      "'${target}' is not a target. Name the target first, after its add_executable or add_library."
    )
  endif()
  get_property(aliased TARGET ${target} PROPERTY ALIASED_TARGET)
  if(aliased)
    _openclkit_kernels_fail("${target} is an alias. Name ${aliased} instead.")
  endif()
  get_property(type TARGET ${target} PROPERTY TYPE)
  get_property(imported TARGET ${target} PROPERTY IMPORTED)
  if(imported OR NOT type MATCHES "^(EXECUTABLE|(STATIC|SHARED|MODULE|OBJECT)_LIBRARY)$")
    _openclkit_kernels_fail(
      "${target} compiles nothing, so it cannot hold kernels. "
      "Use an executable, or a static, shared or object library."
    )
  endif()
endfunction()

function(_openclkit_kernels_check_arguments target)
  _openclkit_kernels_check_target("${target}")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    list(GET arg_UNPARSED_ARGUMENTS 0 stray)
    _openclkit_kernels_fail("unexpected argument '${stray}'. Files go after SOURCES.")
  endif()
  # A list may well be empty, as in DEFINITIONS ${extra}.
  foreach(keyword NAMESPACE BASE_DIRECTORY CHECK)
    if(keyword IN_LIST arg_KEYWORDS_MISSING_VALUES)
      _openclkit_kernels_fail("${keyword} needs a value.")
    endif()
  endforeach()
  if(arg_PRIVATE AND arg_PUBLIC)
    _openclkit_kernels_fail("give PRIVATE or PUBLIC, not both.")
  endif()
  foreach(
    keyword
    SOURCES
    INCLUDE_DIRECTORIES
    DEFINITIONS
    OPTIONS
    ASSUME_DEFINITIONS
  )
    if("${arg_${keyword}}" MATCHES "[\r\n]")
      _openclkit_kernels_fail("${keyword} holds a line break. Give each item on one line.")
    endif()
  endforeach()
  if("${arg_SOURCES};${arg_BASE_DIRECTORY}" MATCHES "\\$<")
    _openclkit_kernels_fail(
      "SOURCES and BASE_DIRECTORY cannot hold generator expressions, since they name the generated headers."
    )
  endif()

  set(identifier "[A-Za-z_][A-Za-z0-9_]*")
  if("${arg_NAMESPACE}" STREQUAL "")
    set(arg_NAMESPACE kernels PARENT_SCOPE)
  elseif(NOT arg_NAMESPACE MATCHES "^${identifier}(::${identifier})*$")
    _openclkit_kernels_fail("NAMESPACE '${arg_NAMESPACE}' is not a name such as kernels or app::kernels.")
  endif()
endfunction()

# As for a target's own sources, a relative path may name a file that is generated in the binary folder.
function(_openclkit_kernels_absolute_file result file)
  get_filename_component(path "${file}" ABSOLUTE)
  if(NOT EXISTS "${path}")
    get_filename_component(built "${file}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    get_property(is_generated SOURCE "${built}" PROPERTY GENERATED)
    if(is_generated OR EXISTS "${built}")
      set(path "${built}")
    endif()
  endif()
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Sets kernel_files, header_files and unchecked_files, as absolute paths.
function(_openclkit_kernels_find_files)
  set(kernel_files "")
  set(header_files "")
  foreach(file IN LISTS arg_SOURCES)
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
  foreach(file IN LISTS arg_NO_CHECK)
    _openclkit_kernels_absolute_file(path "${file}")
    if(NOT path IN_LIST kernel_files)
      _openclkit_kernels_fail("NO_CHECK names ${file}, which is not in SOURCES.")
    endif()
    list(APPEND unchecked_files "${path}")
  endforeach()

  set(kernel_files "${kernel_files}" PARENT_SCOPE)
  set(header_files "${header_files}" PARENT_SCOPE)
  set(unchecked_files "${unchecked_files}" PARENT_SCOPE)
endfunction()
