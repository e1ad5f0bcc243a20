# The source tree carries none of Khronos's headers, so it gathers them from this machine's packages or downloads them.

include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/third_party.cmake")

# _openclkit_gather_khronos_headers(<out folder> <out problem>)
#
# Copies the headers into the build tree, once for each configure. The copy keeps the rest of the host's /usr/include
# out of a cross build. The global property _openclkit_khronos_origin names the folder that the C headers came from.
function(_openclkit_gather_khronos_headers out_folder out_problem)
  set(folder "${CMAKE_BINARY_DIR}/_openclkit/khronos")
  get_property(has_tried GLOBAL PROPERTY _openclkit_khronos_problem SET)
  if(NOT has_tried)
    _openclkit_find_khronos_headers(c_headers cpp_headers)
    set(problem "")
    if(c_headers STREQUAL "")
      _openclkit_download_khronos_headers(c_headers cpp_headers problem)
    endif()
    if(problem STREQUAL "")
      _openclkit_copy_khronos_headers("${c_headers}" "${cpp_headers}" "${folder}")
    endif()
    set_property(GLOBAL PROPERTY _openclkit_khronos_origin "${c_headers}")
    set_property(GLOBAL PROPERTY _openclkit_khronos_problem "${problem}")
  endif()
  get_property(problem GLOBAL PROPERTY _openclkit_khronos_problem)
  if(problem)
    set(folder "")
  endif()
  set(${out_folder} "${folder}" PARENT_SCOPE)
  set(${out_problem} "${problem}" PARENT_SCOPE)
endfunction()

# _openclkit_find_khronos_headers(<out C folder> <out C++ folder>)
#
# Sets both or neither. cl_icd.h tells Khronos's whole set from the part of it that NVIDIA's SDK has.
function(_openclkit_find_khronos_headers out_c out_cpp)
  _openclkit_find_host_header(cpp_headers CL/opencl.hpp)
  set(c_headers "${cpp_headers}")
  if(NOT EXISTS "${c_headers}/CL/cl_icd.h")
    _openclkit_find_host_header(c_headers CL/cl_icd.h)
  endif()
  if(c_headers STREQUAL "" OR cpp_headers STREQUAL "")
    set(c_headers "")
    set(cpp_headers "")
  endif()
  set(${out_c} "${c_headers}" PARENT_SCOPE)
  set(${out_cpp} "${cpp_headers}" PARENT_SCOPE)
endfunction()

# _openclkit_download_khronos_headers(<out C folder> <out C++ folder> <out problem>)
function(_openclkit_download_khronos_headers out_c out_cpp out_problem)
  set(packages "opencl-c-headers and opencl-clhpp-headers")
  _openclkit_may_download(allowed OpenCL-CLHPP)
  if(NOT allowed)
    set(advice "install ${packages}, or configure with -DOpenCLKit_FETCH=ON")
    set(${out_problem} "this machine lacks Khronos's headers and downloads are off (${advice})" PARENT_SCOPE)
    return()
  endif()
  _openclkit_download(OpenCL-Headers c_headers problem)
  if(problem STREQUAL "")
    _openclkit_download(OpenCL-CLHPP bindings problem)
  endif()
  if(problem STREQUAL "")
    set(${out_c} "${c_headers}" PARENT_SCOPE)
    set(${out_cpp} "${bindings}/include" PARENT_SCOPE)
  else()
    string(
      APPEND problem
      ", so install Khronos's headers (${packages}) or name their prefix in CMAKE_PREFIX_PATH"
    )
  endif()
  set(${out_problem} "${problem}" PARENT_SCOPE)
endfunction()

# _openclkit_copy_khronos_headers(<C folder> <C++ folder> <destination>)
function(_openclkit_copy_khronos_headers c_headers cpp_headers destination)
  string(REGEX REPLACE "[][]" "?" c_pattern "${c_headers}")
  file(GLOB names RELATIVE "${c_headers}" "${c_pattern}/CL/*.h")
  foreach(name IN LISTS names)
    configure_file("${c_headers}/${name}" "${destination}/${name}" COPYONLY NO_SOURCE_PERMISSIONS)
  endforeach()
  foreach(name IN ITEMS CL/opencl.hpp CL/cl2.hpp)
    if(EXISTS "${cpp_headers}/${name}")
      _openclkit_copy_bindings("${cpp_headers}/${name}" "${destination}/${name}")
    endif()
  endforeach()
endfunction()

# _openclkit_copy_bindings(<C++ header> <destination>)
#
# Older releases, such as Debian 12's, wrap one pointer in an iterator that MSVC 14.51 has removed. The copy has the plain
# pointer that other compilers get, so that an install serves Windows whichever machine made it.
function(_openclkit_copy_bindings header destination)
  file(READ "${header}" text)
  string(
    REGEX REPLACE "stdext::checked_array_iterator<DataType *\\*>\\([ \t\r\n]*pointer, *length\\)"
    "pointer /* Changed by OpenCLKit: not a checked iterator, which newer MSVC lacks. */"
    text
    "${text}"
  )
  file(CONFIGURE OUTPUT "${destination}" CONTENT "@text@" @ONLY NEWLINE_STYLE UNIX)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
endfunction()
