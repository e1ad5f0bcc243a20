# FindOpenCL's variables and target, from the kit's locator. What is asked comes from find_package(), in the
# variables OpenCL_FIND_*.

include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/../locator/locate.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/overrides.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/package.cmake")

# _openclkit_find_opencl(<out package> <whether a package was read> <the request for it>)
#
# Sets the result variables in the caller, and <out package> to the config file of Khronos's own package if the
# chosen SDK has one. A package that was read is the answer, and only gains the variables that it does not set.
function(_openclkit_find_opencl out_package has_package request)
  set(${out_package} "" PARENT_SCOPE)
  if(has_package AND DEFINED OpenCL_LIBRARIES)
    return()
  endif()
  _openclkit_opencl_search(search)
  _openclkit_opencl_problem(problem package ${search})
  if(
    problem STREQUAL ""
    AND NOT has_package
    AND NOT package
    AND request MATCHES "^CONFIG.*;COMPONENTS;([^;]+)"
  )
    set(
      problem
      "OpenCLKit: the component ${CMAKE_MATCH_1} needs Khronos's package, OpenCLConfig.cmake, which was not"
    )
    string(APPEND problem " found. Name its folder in OpenCL_DIR, or its prefix in CMAKE_PREFIX_PATH.")
  endif()
  if(problem AND has_package)
    return()
  elseif(problem)
    _openclkit_fail_opencl("${problem}")
    _openclkit_pass_up(OpenCL_FOUND OPENCL_FOUND OpenCL_NOT_FOUND_MESSAGE)
    return()
  endif()

  _openclkit_recall(${search} chosen)
  _openclkit_recall(${chosen} include)
  _openclkit_include_folders(folders ${search} "${include}")
  _openclkit_own_include_folder(own_folder ${search})
  list(PREPEND folders ${own_folder})
  list(REMOVE_DUPLICATES folders)
  _openclkit_missing_bindings(bindings ${search})
  if(NOT TARGET OpenCL::OpenCL)
    _openclkit_add_opencl_target(${search} ${bindings} ${folders})
    if(NOT has_package)
      set(${out_package} "${package}" PARENT_SCOPE)
    endif()
  endif()
  # Projects paste OpenCL_INCLUDE_DIRS into flags and paths, so it cannot hold this folder. Here it comes last.
  if(bindings AND NOT bindings IN_LIST CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES)
    set(
      CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES
      ${CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES}
      "${bindings}"
      PARENT_SCOPE
    )
  endif()
  if(NOT OpenCL_FIND_QUIETLY AND NOT has_package)
    _openclkit_announce(${search})
  endif()

  _openclkit_set_opencl_results(names ${search} "${folders}")
  _openclkit_pass_up(${names})
endfunction()

# _openclkit_opencl_problem(<out problem> <out package> <search>)
#
# Why the search does not answer the call, if so; and the config file of the chosen SDK's package, if it has one.
function(_openclkit_opencl_problem out_problem out_package search)
  _openclkit_recall(${search} chosen summary)
  set(problem "${summary}")
  set(${out_package} "" PARENT_SCOPE)
  if(chosen)
    _openclkit_check_asked_version(problem ${chosen})
    _openclkit_recall(${chosen} root library)
    if(library AND EXISTS "${root}/share/cmake/OpenCL/OpenCLConfig.cmake")
      set(${out_package} "${root}/share/cmake/OpenCL/OpenCLConfig.cmake" PARENT_SCOPE)
    endif()
  endif()
  set(${out_problem} "${problem}" PARENT_SCOPE)
endfunction()

# _openclkit_set_opencl_results(<out names> <search> <include folders>)
#
# Sets FindOpenCL's variables in the caller, and <out names> to their names.
function(_openclkit_set_opencl_results out search folders)
  _openclkit_recall(${search} chosen)
  _openclkit_recall(${chosen} library version)
  set(OpenCL_FOUND TRUE)
  set(OpenCL_INCLUDE_DIRS "${folders}")
  list(GET folders 0 OpenCL_INCLUDE_DIR)
  set(OpenCL_LIBRARY "${library}")
  if(library STREQUAL "")
    set(OpenCL_LIBRARY OpenCL::OpenCL)
  endif()
  # Projects rely on this being one item, so the target stands in wherever one file is not enough.
  _openclkit_link_items(OpenCL_LIBRARIES ${search})
  if(NOT OpenCL_LIBRARIES STREQUAL OpenCL_LIBRARY)
    set(OpenCL_LIBRARIES OpenCL::OpenCL)
  endif()
  set(OpenCL_VERSION ${version})
  set(OpenCL_VERSION_STRING ${version})
  string(SUBSTRING ${version} 0 1 OpenCL_VERSION_MAJOR)
  string(SUBSTRING ${version} 2 1 OpenCL_VERSION_MINOR)

  # Projects that came with a FindOpenCL.cmake of their own mostly read these in capitals.
  set(names "")
  set(
    results
    FOUND
    INCLUDE_DIR
    INCLUDE_DIRS
    LIBRARY
    LIBRARIES
  )
  foreach(name IN LISTS results ITEMS VERSION VERSION_STRING VERSION_MAJOR VERSION_MINOR)
    set(OpenCL_${name} "${OpenCL_${name}}" PARENT_SCOPE)
    set(OPENCL_${name} "${OpenCL_${name}}" PARENT_SCOPE)
    list(APPEND names OpenCL_${name} OPENCL_${name})
  endforeach()
  set(${out} "${names}" PARENT_SCOPE)
  _openclkit_cache_result(OpenCL_INCLUDE_DIR "${OpenCL_INCLUDE_DIR}" PATH)
  _openclkit_cache_result(OpenCL_LIBRARY "${OpenCL_LIBRARY}" FILEPATH)
endfunction()

# _openclkit_opencl_search(<out>)
#
# The search that this directory's targets were made from, or else a new one for the version that is asked for.
function(_openclkit_opencl_search out)
  foreach(target IN ITEMS OpenCLKit::Headers OpenCL::OpenCL)
    if(TARGET ${target})
      _openclkit_get(search TARGET ${target} PROPERTY _OPENCLKIT_CHOICE)
      if(search)
        set(${out} ${search} PARENT_SCOPE)
        return()
      endif()
    endif()
  endforeach()

  _openclkit_declare_inputs()
  _openclkit_new_search(search)
  _openclkit_recall(${search} wanted_version)
  if("${OpenCL_FIND_VERSION}" VERSION_GREATER wanted_version)
    _openclkit_set(${search} wanted_version ${OpenCL_FIND_VERSION_MAJOR}.${OpenCL_FIND_VERSION_MINOR})
  endif()
  _openclkit_read_overrides(${search})
  _openclkit_run_search(${search})
  set(${out} ${search} PARENT_SCOPE)
endfunction()

# _openclkit_check_asked_version(<out problem> <candidate>)
function(_openclkit_check_asked_version out candidate)
  _openclkit_recall(${candidate} sdk version)
  set(fits TRUE)
  if(version VERSION_LESS "${OpenCL_FIND_VERSION}")
    set(fits FALSE)
  elseif(OpenCL_FIND_VERSION_EXACT AND NOT "${version}." MATCHES "^${OpenCL_FIND_VERSION}\\.")
    set(fits FALSE)
  elseif(OpenCL_FIND_VERSION_RANGE AND version VERSION_GREATER OpenCL_FIND_VERSION_MAX)
    set(fits FALSE)
  elseif(OpenCL_FIND_VERSION_RANGE_MAX STREQUAL "EXCLUDE" AND version VERSION_EQUAL OpenCL_FIND_VERSION_MAX)
    set(fits FALSE)
  endif()
  set(problem "")
  if(NOT fits)
    string(
      CONCAT problem
      "OpenCLKit: find_package(OpenCL) asks for version ${OpenCL_FIND_VERSION_COMPLETE}, and the chosen "
      "${sdk} SDK has ${version}. Choose another with OpenCLKit_SDK or OpenCLKit_TARGET_VERSION."
    )
  endif()
  set(${out} "${problem}" PARENT_SCOPE)
endfunction()

# _openclkit_fail_opencl(<problem>)
#
# CMake reports a config file's failure itself, and leaves a find module's to the module.
function(_openclkit_fail_opencl problem)
  set(OpenCL_FOUND FALSE PARENT_SCOPE)
  set(OPENCL_FOUND FALSE PARENT_SCOPE)
  set(OpenCL_NOT_FOUND_MESSAGE "${problem}" PARENT_SCOPE)
  if(DEFINED CMAKE_FIND_PACKAGE_REDIRECTS_DIR)
    return()
  elseif(OpenCL_FIND_REQUIRED)
    message(FATAL_ERROR "${problem}")
  elseif(NOT OpenCL_FIND_QUIETLY)
    message(STATUS "${problem}")
  endif()
endfunction()

# _openclkit_add_opencl_target(<search> <include folder>...)
#
# Like FindOpenCL's target it defines no version macro, since existing code sets its own or expects the newest.
function(_openclkit_add_opencl_target search)
  _openclkit_loads_at_run_time(dynamic ${search})
  if(dynamic)
    _openclkit_add_dynamic_target(OpenCL::OpenCL "")
  else()
    _openclkit_add_linked_target(OpenCL::OpenCL ${search} "")
  endif()
  set_property(TARGET OpenCL::OpenCL APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${ARGN})
  set_property(TARGET OpenCL::OpenCL PROPERTY _OPENCLKIT_CHOICE ${search})
  _openclkit_recall(${search} chosen)
  _openclkit_recall(${chosen} library kind)
  _openclkit_watch_for_static_users(${search} "${kind}" OpenCL::OpenCL ${library})
endfunction()
