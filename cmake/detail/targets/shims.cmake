# The include folders with the headers of include/openclkit/detail/shims/CL, which stand before or in for an SDK's.

include_guard(GLOBAL)

# _openclkit_shims_before(<out> <search> <include folder with opencl.hpp>)
#
# The folder that goes before it.
function(_openclkit_shims_before out search bindings)
  _openclkit_recall(${search} target_is_msvc)
  _openclkit_get(kit_root GLOBAL PROPERTY _openclkit_root)
  set(folder "${kit_root}/include/openclkit/detail/shims")
  # MSVC has no #include_next, so it is given the path. The mark makes it read that as UTF-8.
  if(target_is_msvc)
    _openclkit_copy_shims(folder "${bindings}" cl.hpp cl2.hpp)
    string(ASCII 239 187 191 byte_order_mark)
    file(
      CONFIGURE
      OUTPUT "${folder}/CL/opencl.hpp"
      CONTENT
        [[@byte_order_mark@#include <openclkit/detail/shims/own_versions.hpp>
#include "@bindings@/CL/opencl.hpp"
]]
      @ONLY
    )
  endif()
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()

# _openclkit_missing_bindings(<out> <search>)
#
# A folder with those of cl.hpp, cl2.hpp and opencl.hpp that the compiler would not find; or nothing.
function(_openclkit_missing_bindings out search)
  _openclkit_recall(${search} chosen compiler_includes)
  _openclkit_recall(${chosen} include bindings)
  set(${out} "" PARENT_SCOPE)
  set(missing cl.hpp cl2.hpp opencl.hpp)
  foreach(folder IN LISTS include compiler_includes)
    foreach(name IN LISTS missing)
      _openclkit_has_usable_header(is_there "${folder}" ${name})
      if(is_there)
        list(REMOVE_ITEM missing ${name})
      endif()
    endforeach()
  endforeach()
  if(missing AND bindings)
    _openclkit_copy_shims(folder "${include}" ${missing})
    if("opencl.hpp" IN_LIST missing)
      configure_file("${bindings}/CL/opencl.hpp" "${folder}/CL/opencl.hpp" COPYONLY NO_SOURCE_PERMISSIONS)
    endif()
    set(${out} "${folder}" PARENT_SCOPE)
  endif()
endfunction()

# _openclkit_has_usable_header(<out> <include folder> <name>)
#
# CUDA's cl.hpp names a class that MSVC 14.51 took out of its library.
function(_openclkit_has_usable_header out include name)
  set(lines "")
  if(name STREQUAL "cl.hpp" AND MSVC_VERSION GREATER_EQUAL 1951 AND EXISTS "${include}/CL/cl.hpp")
    file(STRINGS "${include}/CL/cl.hpp" lines REGEX "stdext::checked_array_iterator" LIMIT_COUNT 1)
  endif()
  set(${out} FALSE PARENT_SCOPE)
  if(EXISTS "${include}/CL/${name}" AND lines STREQUAL "")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# _openclkit_copy_shims(<out> <an SDK's include folder> <name>...)
#
# A folder in the build tree with those of the named shims for retired headers that the SDK does not have.
function(_openclkit_copy_shims out include)
  _openclkit_get(kit_root GLOBAL PROPERTY _openclkit_root)
  string(MD5 key "${include};${ARGN}")
  string(SUBSTRING ${key} 0 8 key)
  set(folder "${CMAKE_BINARY_DIR}/_openclkit/shims-${key}")
  set(shims "${kit_root}/include/openclkit/detail/shims")
  foreach(name IN ITEMS cl.hpp cl2.hpp)
    _openclkit_has_usable_header(is_there "${include}" ${name})
    if(name IN_LIST ARGN AND NOT is_there)
      configure_file("${shims}/CL/${name}" "${folder}/CL/${name}" COPYONLY NO_SOURCE_PERMISSIONS)
    endif()
  endforeach()
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()
