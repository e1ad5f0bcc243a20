# Reads the files in cmake/sdks and finds what they describe on disk.
#
#   variables           environment variables that name a root
#   windows_folders     default roots; `*` matches versions, newest first
#   unix_folders
#   apple_folders
#   frameworks          for macOS
#   inner_roots         folders below a root that are SDKs themselves
#   include_folders     below a root: where CL/cl.h can be
#   library_folders     below a root: where the library can be, for any architecture
#   markers             below a root: paths that show whose SDK an unknown folder is
#   debug_folder        below a root: a second tree with a debug library
#   dll_folder          below a root: where an OpenCL.dll is that programs must take with them
#   uses_system_loader  the SDK may come without a library

include_guard(GLOBAL)

# Sets the named keys as variables in the caller.
function(_openclkit_read_layout sdk)
  foreach(key IN LISTS ARGN)
    set(${key} "")
  endforeach()
  include("${kit_root}/cmake/sdks/${sdk}.cmake")
  foreach(key IN LISTS ARGN)
    set(${key} "${${key}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Whose layout a folder has. AMD's SDKs have Intel's lib/x86 and Intel's have CUDA's lib/x64, hence the order.
function(_openclkit_identify_sdk out root)
  foreach(sdk IN ITEMS amd intel cuda)
    _openclkit_read_layout(${sdk} markers)
    _openclkit_glob(found "${root}" ${markers})
    if(found)
      set(${out} ${sdk} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  set(${out} khronos PARENT_SCOPE)
endfunction()

# The folders below a root that hold cl.h, and the files there that are named like the library.
function(_openclkit_scan_root out_headers out_libraries sdk root)
  _openclkit_scan_layout(headers libraries ${sdk} "${root}")
  # A variable's name does not prove the vendor: people point whichever one a build reads at the SDK they
  # have.
  if(libraries STREQUAL "" AND sdk MATCHES "^(cuda|intel|amd)$")
    _openclkit_identify_sdk(other "${root}")
    if(NOT other MATCHES "^(${sdk}|khronos)$")
      _openclkit_scan_layout(headers libraries ${other} "${root}")
    endif()
  endif()
  set(${out_headers} "${headers}" PARENT_SCOPE)
  set(${out_libraries} "${libraries}" PARENT_SCOPE)
endfunction()

function(_openclkit_scan_layout out_headers out_libraries sdk root)
  _openclkit_read_layout(system include_folders library_folders)
  set(common_includes ${include_folders})
  set(common_libraries ${library_folders})
  _openclkit_read_layout(${sdk} include_folders library_folders)
  list(APPEND include_folders ${common_includes} .)
  list(APPEND library_folders ${common_libraries} .)
  list(TRANSFORM library_folders REPLACE "<triplet>" "${target_triplet}")
  list(TRANSFORM library_folders REPLACE "<version>" "${CMAKE_SYSTEM_VERSION}")
  list(REMOVE_DUPLICATES include_folders)
  list(REMOVE_DUPLICATES library_folders)

  _openclkit_match_paths(folders "${root}" ${include_folders})
  _openclkit_header_folders(headers ${folders})
  _openclkit_match_paths(folders "${root}" ${library_folders})
  _openclkit_library_files(libraries ${folders})
  set(${out_headers} "${headers}" PARENT_SCOPE)
  set(${out_libraries} "${libraries}" PARENT_SCOPE)
endfunction()

function(_openclkit_header_folders out)
  set(found "")
  foreach(folder IN LISTS ARGN)
    if(folder IN_LIST ignored_paths)
      continue()
    endif()
    if(EXISTS "${folder}/CL/cl.h" OR IS_SYMLINK "${folder}/CL/cl.h")
      list(APPEND found "${folder}")
    elseif(target_family STREQUAL "apple" AND EXISTS "${folder}/OpenCL/cl.h")
      list(APPEND found "${folder}")
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Other systems' names are listed too, after the target's, so that the report can say what such a file is.
function(_openclkit_library_files out)
  set(unix libOpenCL.so libOpenCL.so.1 libOpenCL.a)
  if(target_family STREQUAL "windows" AND target_is_msvc)
    set(names OpenCL.lib libOpenCL.dll.a ${unix})
  elseif(target_family STREQUAL "windows")
    set(
      names
      libOpenCL.dll.a
      OpenCL.dll.a
      OpenCL.lib
      OpenCL.a
      ${unix}
    )
  elseif(target_family STREQUAL "apple")
    set(names libOpenCL.dylib libOpenCL.1.dylib ${unix})
  else()
    set(names ${unix} OpenCL.lib)
  endif()
  set(found "")
  foreach(folder IN LISTS ARGN)
    if(NOT folder IN_LIST ignored_paths)
      _openclkit_match_paths(files "${folder}" ${names})
      list(APPEND found ${files})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES found)
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# People often give the folder of cl.h or of the library, or the file itself, in place of the root.
function(_openclkit_climb_to_root out path)
  set(${out} "${path}" PARENT_SCOPE)
  if(NOT IS_DIRECTORY "${path}")
    cmake_path(GET path PARENT_PATH path)
  endif()
  _openclkit_library_files(libraries "${path}")
  string(TOLOWER "${path}" lower)
  if(EXISTS "${path}/cl.h" OR EXISTS "${path}/CL/cl.h")
    set(tail "/(include|inc)(/sycl)?(/cl|/opencl)?$")
  elseif(libraries OR (lower MATCHES "/lib(32|64)?$" AND EXISTS "${path}/../include/CL/cl.h"))
    set(tail "/lib(32|64)?(/[^/]+)?(/sdk)?$")
  else()
    return()
  endif()
  if(lower MATCHES "${tail}")
    string(REGEX REPLACE "(/opencl/common|/targets/[^/]+|/debug)?${tail}" "" lower_root "${lower}")
    string(LENGTH "${lower_root}" length)
    string(SUBSTRING "${path}" 0 ${length} path)
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Environment variables that are set, with CUDA_PATH_V<major>_<minor> spelled out, newest first.
function(_openclkit_set_variables out)
  set(found "")
  foreach(name IN LISTS ARGN)
    if(name MATCHES "^(.+)<major>_<minor>$")
      set(stem "${CMAKE_MATCH_1}")
      # CMake cannot list the environment without starting a process.
      foreach(major RANGE 20 8 -1)
        foreach(minor RANGE 9 0 -1)
          if(DEFINED ENV{${stem}${major}_${minor}})
            list(APPEND found ${stem}${major}_${minor})
          endif()
        endforeach()
      endforeach()
    elseif(NOT "$ENV{${name}}" STREQUAL "")
      list(APPEND found ${name})
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# The existing folders that lines of windows_folders or unix_folders stand for.
function(_openclkit_default_roots out)
  set(roots "")
  foreach(pattern IN LISTS ARGN)
    string(REGEX MATCH "^<?([A-Za-z]*)>?/(.*)$" pattern "${pattern}")
    set(below "${CMAKE_MATCH_2}")
    foreach(base IN LISTS search_bases_${CMAKE_MATCH_1})
      _openclkit_match_paths(found "${base}" "${below}")
      list(APPEND roots ${found})
    endforeach()
  endforeach()
  set(${out} "${roots}" PARENT_SCOPE)
endfunction()
