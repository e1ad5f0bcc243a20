include_guard(GLOBAL)

# _openclkit_own_target(<target> [COLD] [JOIN_FOLDERS <folder>/...])
#
# Gives one of the kit's own targets its language level and warnings. Templates and samples do not use it.
# COLD is for code that mostly waits for drivers and other programs: it is optimised just enough to compile soonest.
# The folders after JOIN_FOLDERS are compiled as one unit, so that the templates that they share are instantiated once.
function(_openclkit_own_target target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "" "JOIN_FOLDERS")
  set_target_properties(
    ${target}
    PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF FOLDER OpenCLKit
  )
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /permissive- /EHsc /bigobj)
    set(warnings /W4)
    set(as_errors /WX)
  else()
    set(
      warnings
      -Wall
      -Wextra
      -Wpedantic
      -Wshadow
      -Wconversion
      -Wno-sign-conversion
    )
    set(as_errors -Werror)
    # Most users build the kit themselves, and CMake's -O3 lengthens that for little gain.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${arg_COLD}>,-Og,-O2>>)
  endif()
  if(MINGW)
    # A unit of several folders can have more sections than a plain COFF file holds.
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  endif()
  if(OpenCLKit_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE ${warnings} ${as_errors})
  endif()
  if(NOT PROJECT_IS_TOP_LEVEL)
    _openclkit_shield_from_parent(${target})
  endif()
  get_target_property(type ${target} TYPE)
  if(MINGW AND NOT type STREQUAL "STATIC_LIBRARY")
    # The programs must start where MinGW's own DLLs are not on the PATH.
    target_link_options(${target} PRIVATE -static)
  endif()
  if(type MATCHES "^(MODULE|SHARED)_LIBRARY$" AND NOT MSVC)
    # It is loaded into other programs, which may have no sanitizer's runtime.
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
    target_link_options(${target} PRIVATE -fno-sanitize=all)
  endif()
  if(OpenCLKit_COMPILE_EACH_SOURCE)
    return()
  endif()
  set_property(TARGET ${target} PROPERTY _OPENCLKIT_JOINED_FOLDERS "${arg_JOIN_FOLDERS}")
  # Deferred, because subfolders add their sources later.
  cmake_language(
    EVAL CODE
      "cmake_language(DEFER DIRECTORY [==[${PROJECT_SOURCE_DIR}]==] CALL _openclkit_compile_by_folder ${target})"
  )
endfunction()

# A parent's warnings, linters and language restrictions are meant for its own code.
function(_openclkit_shield_from_parent target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /WX-)
  else()
    target_compile_options(${target} PRIVATE -w -fexceptions $<$<COMPILE_LANGUAGE:CXX>:-frtti>)
  endif()
  foreach(language IN ITEMS C CXX)
    foreach(linter IN ITEMS CLANG_TIDY CPPCHECK CPPLINT INCLUDE_WHAT_YOU_USE)
      set_property(TARGET ${target} PROPERTY ${language}_${linter} "")
    endforeach()
  endforeach()
endfunction()

# Compiles each folder's C++ sources as one. Reading the standard headers is most of the work otherwise, for
# everyone who builds the kit from source and for clang-tidy.
function(_openclkit_compile_by_folder target)
  get_target_property(home ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  get_property(joined TARGET ${target} PROPERTY _OPENCLKIT_JOINED_FOLDERS)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${home}" NORMALIZE)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${home}" OUTPUT_VARIABLE relative)
    string(REGEX MATCH "^(\\.\\./)*[a-z_]+/|^(\\.\\./)+" folder "${relative}")
    if(folder AND folder IN_LIST joined)
      set(folder joined)
    endif()
    if(NOT folder MATCHES "^\\.\\." AND EXISTS "${source}")
      string(MAKE_C_IDENTIFIER "in_${folder}" group)
      set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
