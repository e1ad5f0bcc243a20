# The kit's own pair of Khronos's C headers and opencl.hpp. An install carries it. The source tree does not,
# so there it is gathered from this machine's packages, or downloaded.

include_guard(GLOBAL)

# Sets <out> to an include folder that holds nothing else, or <out_problem> to why there is none.
function(_openclkit_khronos_headers out out_problem)
  get_property(kit_root GLOBAL PROPERTY _openclkit_root)
  get_property(from_source GLOBAL PROPERTY _openclkit_from_source)
  set(folder "${kit_root}/khronos")
  set(problem "")
  if(from_source AND NOT EXISTS "${folder}/CL/opencl.hpp")
    _openclkit_recall(_openclkit_khronos folder problem)
    if(folder STREQUAL "" AND problem STREQUAL "")
      _openclkit_gather_khronos_headers()
      _openclkit_store(_openclkit_khronos folder problem)
    endif()
  elseif(NOT EXISTS "${folder}/CL/opencl.hpp")
    set(problem "the kit's headers are missing from ${folder} (install the kit again)")
    set(folder "")
  endif()
  set(${out} "${folder}" PARENT_SCOPE)
  set(${out_problem} "${problem}" PARENT_SCOPE)
endfunction()

# The copy keeps the rest of the host's /usr/include out of a cross build.
function(_openclkit_gather_khronos_headers)
  set(folder "")
  set(problem "")
  _openclkit_find_khronos_headers()
  if(c_headers STREQUAL "" AND OpenCLKit_FETCH AND NOT FETCHCONTENT_FULLY_DISCONNECTED)
    _openclkit_fetch_khronos_headers()
  elseif(c_headers STREQUAL "")
    string(
      CONCAT problem
      "this machine lacks Khronos's headers and downloads are off (install opencl-c-headers and "
      "opencl-clhpp-headers, or configure with -DOpenCLKit_FETCH=ON)"
    )
  endif()
  if(c_headers)
    set(folder "${CMAKE_BINARY_DIR}/_openclkit/khronos")
    _openclkit_glob(files "${c_headers}/CL" "*.h")
    _openclkit_match_paths(bindings "${cpp_headers}/CL" opencl.hpp cl2.hpp)
    foreach(file IN LISTS files bindings)
      cmake_path(GET file FILENAME name)
      configure_file("${file}" "${folder}/CL/${name}" COPYONLY NO_SOURCE_PERMISSIONS)
    endforeach()
    _openclkit_store(_openclkit_khronos c_headers cpp_headers)
  endif()
  _openclkit_pass_up(folder problem)
endfunction()

# Sets c_headers and cpp_headers to two include folders, or both to nothing. Headers suit every target, so the
# host's will do.
function(_openclkit_find_khronos_headers)
  set(where NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  if(CMAKE_HOST_UNIX AND (NOT DEFINED CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OR CMAKE_FIND_USE_CMAKE_SYSTEM_PATH))
    list(APPEND where PATHS /usr/local/include /usr/include /opt/homebrew/include)
  endif()
  set(cpp_headers cpp_headers-NOTFOUND)
  set(c_headers c_headers-NOTFOUND)
  find_path(cpp_headers CL/opencl.hpp ${where})
  if(EXISTS "${cpp_headers}/CL/cl_version.h")
    set(c_headers "${cpp_headers}")
  else()
    find_path(c_headers CL/cl_version.h ${where})
  endif()
  if(NOT c_headers OR NOT cpp_headers)
    set(c_headers "")
    set(cpp_headers "")
  endif()
  _openclkit_pass_up(c_headers cpp_headers)
endfunction()

function(_openclkit_fetch_khronos_headers)
  set(tag v2026.05.29)
  set(downloads "${CMAKE_BINARY_DIR}/_openclkit/${tag}")
  _openclkit_clone_khronos(OpenCL-Headers ${tag} "${downloads}")
  if(problem STREQUAL "")
    _openclkit_clone_khronos(OpenCL-CLHPP ${tag} "${downloads}")
  endif()
  if(problem STREQUAL "")
    set(c_headers "${downloads}/OpenCL-Headers")
    set(cpp_headers "${downloads}/OpenCL-CLHPP/include")
  endif()
  _openclkit_pass_up(c_headers cpp_headers problem)
endfunction()

# Not FetchContent, whose failure ends the configure: a project in C may well do without this download.
function(_openclkit_clone_khronos name tag downloads)
  if(IS_DIRECTORY "${downloads}/${name}")
    return()
  endif()
  set(url "https://github.com/KhronosGroup/${name}.git")
  set(partial "${downloads}/${name}.partial")
  message(STATUS "OpenCLKit: downloading ${name} ${tag}")
  file(REMOVE_RECURSE "${partial}")
  execute_process(
    COMMAND git -c advice.detachedHead=false clone --quiet --depth 1 --branch ${tag} ${url} "${partial}"
    RESULT_VARIABLE status
    ERROR_VARIABLE errors
    TIMEOUT 300
  )
  if(status EQUAL 0)
    file(RENAME "${partial}" "${downloads}/${name}")
    return()
  endif()
  string(REGEX MATCH "[^\n;]+" cause "${errors}\n${status}")
  string(
    CONCAT problem
    "git could not download ${url} (${cause}), so install Khronos's headers (opencl-c-headers and "
    "opencl-clhpp-headers) or name their prefix in CMAKE_PREFIX_PATH"
  )
  _openclkit_pass_up(problem)
endfunction()
