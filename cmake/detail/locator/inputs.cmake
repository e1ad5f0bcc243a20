include_guard(GLOBAL)

function(_openclkit_opencl_versions out)
  set(
    ${out}
    1.0
    1.1
    1.2
    2.0
    2.1
    2.2
    3.0
    3.1
    PARENT_SCOPE
  )
endfunction()

function(_openclkit_declare_inputs)
  set(OpenCLKit_SDK auto CACHE STRING "auto, or a list out of cuda, intel, amd, khronos, system and builtin")
  set(OpenCLKit_SDK_ROOT "" CACHE STRING "The one folder to take OpenCL from")
  set(OpenCLKit_TARGET_VERSION 1.2 CACHE STRING "The OpenCL version to compile for")
  set(OpenCLKit_LINK library CACHE STRING "library, or dynamic to load OpenCL at run time")
  set_property(CACHE OpenCLKit_LINK PROPERTY STRINGS library dynamic)
  if(kit_from_source)
    option(OpenCLKit_FETCH "Download Khronos's headers if this machine lacks them" ON)
  endif()
  if(WIN32)
    option(OpenCLKit_COPY_DLL "Copy the SDK's own OpenCL.dll beside the programs that need it" ON)
  endif()
endfunction()

# Sets wanted_sdks, wanted_root, wanted_root_origin, wanted_version and wanted_link; or input_problem.
function(_openclkit_read_inputs)
  set(input_problem "")
  _openclkit_read_choice(wanted_sdks OpenCLKit_SDK auto cuda intel amd khronos system builtin)
  _openclkit_read_choice(wanted_link OpenCLKit_LINK library dynamic)
  if(wanted_link MATCHES ";")
    set(input_problem "OpenCLKit_LINK is \"${OpenCLKit_LINK}\", and takes one of library, dynamic.")
  endif()
  _openclkit_read_version()

  set(wanted_root "${OpenCLKit_SDK_ROOT}")
  set(wanted_root_origin OpenCLKit_SDK_ROOT)
  if(wanted_root STREQUAL "")
    set(wanted_root "$ENV{OpenCLKit_SDK_ROOT}")
    set(wanted_root_origin "the environment's OpenCLKit_SDK_ROOT")
  endif()
  if(wanted_root MATCHES ";")
    set(input_problem "${wanted_root_origin} is \"${wanted_root}\", and takes one folder with no `;` in it.")
  elseif(NOT wanted_root STREQUAL "" AND wanted_sdks STREQUAL "builtin")
    set(
      input_problem
      "OpenCLKit_SDK is builtin, but ${wanted_root_origin} names ${wanted_root}. Clear one of them."
    )
  endif()
  _openclkit_pass_up(wanted_sdks wanted_root wanted_root_origin wanted_version wanted_link input_problem)
endfunction()

# The first choice is the default.
function(_openclkit_read_choice out variable)
  string(TOLOWER "${${variable}}" text)
  string(REGEX MATCHALL "[^;, ]+" values "${text}")
  if(values STREQUAL "")
    set(values ${ARGV2})
  endif()
  foreach(value IN LISTS values)
    if(NOT value IN_LIST ARGN)
      list(JOIN ARGN ", " choices)
      set(input_problem "${variable} has \"${value}\", which is not one of ${choices}." PARENT_SCOPE)
    endif()
  endforeach()
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

function(_openclkit_read_version)
  _openclkit_opencl_versions(known)
  set(wanted_version "${OpenCLKit_TARGET_VERSION}")
  if(wanted_version STREQUAL "")
    set(wanted_version 1.2)
  elseif(wanted_version MATCHES "^([0-9])([0-9])0$")
    set(wanted_version ${CMAKE_MATCH_1}.${CMAKE_MATCH_2})
  elseif(wanted_version MATCHES "^[0-9]$")
    string(APPEND wanted_version .0)
  endif()
  if(NOT wanted_version IN_LIST known)
    list(JOIN known ", " choices)
    set(input_problem "OpenCLKit_TARGET_VERSION is \"${wanted_version}\", which is not one of ${choices}.")
  endif()
  _openclkit_pass_up(wanted_version input_problem)
endfunction()
