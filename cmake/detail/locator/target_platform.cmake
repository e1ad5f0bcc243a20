# What the build is for, and where it may look. No compiler is run.

include_guard(GLOBAL)

# Sets target_family (windows, apple or unix), target_is_msvc, target_triplet, target_arch, and
# target_machines, all of which a library must have.
function(_openclkit_target_platform)
  set(target_family unix)
  if(CMAKE_SYSTEM_NAME MATCHES "^(Windows|CYGWIN|MSYS)")
    set(target_family windows)
  elseif(CMAKE_SYSTEM_NAME MATCHES "^(Darwin|iOS|tvOS|watchOS|visionOS)$")
    set(target_family apple)
  endif()
  set(target_is_msvc FALSE)
  if(MSVC OR "${CMAKE_C_SIMULATE_ID}${CMAKE_CXX_SIMULATE_ID}" MATCHES "MSVC")
    set(target_is_msvc TRUE)
  endif()
  set(target_triplet "${CMAKE_LIBRARY_ARCHITECTURE}")

  _openclkit_processor_names(names)
  set(target_machines "")
  foreach(name IN LISTS names)
    _openclkit_arch_name(arch "${name}")
    list(APPEND target_machines ${arch})
  endforeach()
  list(GET target_machines 0 target_arch)
  _openclkit_pass_up(target_family target_is_msvc target_triplet target_arch target_machines)
endfunction()

function(_openclkit_arch_name out processor)
  string(TOLOWER "${processor}" name)
  if(name MATCHES "^(x64|x86[_-]64h?|amd64|arm64ec)$")
    set(name x64)
  elseif(name MATCHES "^(x86|win32|i[3-6]86)$")
    set(name x86)
  elseif(name MATCHES "^(arm64|aarch64)")
    set(name arm64)
  elseif(name MATCHES "^(arm|thumb)")
    set(name arm)
  elseif(name STREQUAL "")
    set(name unknown)
  endif()
  set(${out} ${name} PARENT_SCOPE)
endfunction()

# The most trustworthy witness first. CMAKE_SYSTEM_PROCESSOR is last: it is the host's for -A Win32 and -m32.
function(_openclkit_processor_names out)
  set(names "")
  if(target_family STREQUAL "apple" AND CMAKE_OSX_ARCHITECTURES MATCHES "^[a-z]")
    set(${out} "${CMAKE_OSX_ARCHITECTURES}" PARENT_SCOPE)
    return()
  endif()
  set(language CXX)
  if(CMAKE_C_COMPILER_LOADED)
    set(language C)
  endif()
  if(target_is_msvc)
    set(names ${CMAKE_VS_PLATFORM_NAME} ${CMAKE_${language}_COMPILER_ARCHITECTURE_ID} "")
    string(REGEX MATCH "^[^;]+" names "${names}")
  endif()
  if(names STREQUAL "")
    # The program that project() compiled to learn the ABI.
    _openclkit_read_binary("${CMAKE_PLATFORM_INFO_DIR}/CMakeDetermineCompilerABI_${language}.bin")
    set(names "${binary_machines}")
  endif()
  if(names STREQUAL "")
    _openclkit_declared_processor(names ${language})
  endif()
  _openclkit_apply_width_flag(names "${names}" ${language})
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

function(_openclkit_declared_processor out language)
  set(names ${CMAKE_${language}_COMPILER_TARGET} ${CMAKE_LIBRARY_ARCHITECTURE} ${CMAKE_SYSTEM_PROCESSOR})
  string(REGEX MATCH "^[^;-]+" name "${names};unknown")
  _openclkit_arch_name(arch "${name}")
  set(narrow_x64 x86)
  set(narrow_arm64 arm)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND DEFINED narrow_${arch})
    set(arch ${narrow_${arch}})
  elseif(CMAKE_SIZEOF_VOID_P EQUAL 8 AND arch STREQUAL "x86")
    set(arch x64)
  endif()
  set(${out} ${arch} PARENT_SCOPE)
endfunction()

# Projects add -m32 after project(), where CMake no longer notices it.
function(_openclkit_apply_width_flag out name language)
  get_directory_property(options COMPILE_OPTIONS)
  string(REPLACE " " ";" flags "${CMAKE_${language}_FLAGS};${options}")
  list(FILTER flags INCLUDE REGEX "^-m(32|64)$")
  if(name MATCHES "^x(86|64)$" AND flags MATCHES "32$")
    set(name x86)
  elseif(name MATCHES "^x(86|64)$" AND flags MATCHES "64$")
    set(name x64)
  endif()
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# Sets:
#   search_roots     folders that stand for `/` on the target
#   search_host      whether the host's own system and default folders may be searched
#   search_confined  whether the toolchain asks for libraries from below search_roots only
#   ignored_paths    from CMake's CMAKE_IGNORE_PATH and its kin
#   ignore_case      whether names are Windows's on a file system that minds their case
function(_openclkit_search_scope)
  set(search_roots "")
  foreach(root IN LISTS CMAKE_FIND_ROOT_PATH CMAKE_SYSROOT CMAKE_SYSROOT_LINK CMAKE_SYSROOT_COMPILE)
    if(NOT root STREQUAL "")
      _openclkit_clean_path(root "${root}")
      list(APPEND search_roots "${root}")
    endif()
  endforeach()
  set(search_confined FALSE)
  if(search_roots AND (CMAKE_SYSROOT OR CMAKE_FIND_ROOT_PATH_MODE_LIBRARY STREQUAL "ONLY"))
    set(search_confined TRUE)
  endif()
  set(search_host TRUE)
  if(CMAKE_CROSSCOMPILING OR search_confined)
    set(search_host FALSE)
  endif()
  set(
    ignored_paths
    ${CMAKE_IGNORE_PATH}
    ${CMAKE_IGNORE_PREFIX_PATH}
    ${CMAKE_SYSTEM_IGNORE_PATH}
    ${CMAKE_SYSTEM_IGNORE_PREFIX_PATH}
    ""
  )
  set(ignore_case FALSE)
  if(target_family STREQUAL "windows" AND NOT CMAKE_HOST_WIN32)
    set(ignore_case TRUE)
  endif()
  _openclkit_pass_up(search_roots search_host search_confined ignored_paths ignore_case)
endfunction()

# Sets search_bases_<name> to the folders that <name> stands for in cmake/sdks, and search_bases_ to those for
# `/`.
function(_openclkit_search_bases)
  set(
    ProgramFiles
    ProgramW6432
    ProgramFiles
    PROGRAMFILES
    "ProgramFiles(x86)"
    "PROGRAMFILES(X86)"
  )
  set(ProgramData ProgramData PROGRAMDATA)
  set(SystemDrive SystemDrive SYSTEMDRIVE)
  set(Home "")
  set(search_bases_ "${search_roots}")
  if(search_host)
    set(Home HOME)
    list(APPEND search_bases_ /)
  endif()
  _openclkit_pass_up(search_bases_)
  foreach(placeholder IN ITEMS ProgramFiles ProgramData SystemDrive Home)
    set(bases "")
    foreach(name IN LISTS ${placeholder})
      if(NOT "$ENV{${name}}" STREQUAL "")
        _openclkit_clean_path(base "$ENV{${name}}/")
        list(APPEND bases "${base}")
      endif()
    endforeach()
    list(REMOVE_DUPLICATES bases)
    set(search_bases_${placeholder} "${bases}" PARENT_SCOPE)
  endforeach()
endfunction()
